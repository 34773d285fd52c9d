"""Django's settings, driven by the GOLF_* variables that docs/hosting.md lists."""

from golfsite import database, datadir, environment, logs

_host = environment.read()

DATA_DIR = _host.data_dir
WORKERS = _host.workers
# In each worker. A request that waits for a search holds one, and 64 may be waiting.
THREADS = 128
CLUBS = _host.clubs
DEBUG = _host.debug
SECRET_KEY = _host.secret_key or datadir.secret_key(DATA_DIR)
SECRET_KEY_FALLBACKS = _host.old_secret_keys

INSTALLED_APPS = [
    "game",
    "game.players",
    "game.clubs",
    "game.upgrade",
    "django_htmx",
    "template_partials",
    "golfsite.static.StaticFilesConfig",
]
MIDDLEWARE = [
    "golfsite.middleware.health_check",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "game.views.language.LanguageMiddleware",
    "golfsite.middleware.content_security_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "game.views.sessions.session_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "golfsite.middleware.readable_body",
    "game.views.crawlers.indexing",
    "django.middleware.csrf.CsrfViewMiddleware",
]
ROOT_URLCONF = "golfsite.urls"
WSGI_APPLICATION = "golfsite.wsgi.application"
# Django wraps these loaders in its cached loader.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {"context_processors": ["game.views.frame.frame"]},
    }
]
MESSAGE_STORAGE = "game.views.messages.Storage"
USE_I18N = True
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
TIME_ZONE = _host.time_zone

# Addresses

# Any name by default, so that a phone can reach a laptop: no reply is cached or mailed by host.
ALLOWED_HOSTS = _host.allowed_hosts
CSRF_TRUSTED_ORIGINS = _host.trusted_origins
FORCE_SCRIPT_NAME = _host.path_prefix or None
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _host.behind_proxy else None

# Safety

DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024
# An upload stays in memory, since no folder but the data folder need be writable.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
FILE_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024 + DATA_UPLOAD_MAX_MEMORY_SIZE
CSRF_FAILURE_VIEW = "game.views.errors.csrf_failure"
SECURE_SSL_REDIRECT = _host.https
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _host.https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _host.hsts_subdomains
# Over plain HTTP browsers ignore this header, and log an error on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _host.https else None

# Cookies ignore ports, so ours have names of their own. Browsers keep none beyond 400 days.

COOKIE_PREFIX = _host.cookie_prefix
LANGUAGE_COOKIE_NAME = f"{COOKIE_PREFIX}_language"
SESSION_COOKIE_NAME = f"{COOKIE_PREFIX}_session"
CSRF_COOKIE_NAME = f"{COOKIE_PREFIX}_csrf"
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = 400 * 24 * 60 * 60
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{_host.path_prefix}/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _host.https
SESSION_COOKIE_HTTPONLY = CSRF_COOKIE_HTTPONLY = True
SESSION_COOKIE_SAMESITE = CSRF_COOKIE_SAMESITE = "Lax"

# The database

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": database.chosen_by(_host)}

# Static files

STATIC_URL = f"{_host.path_prefix}/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "golfsite.static.Storage"}}
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

# The log

# Django's default prints nothing with debug off, not even for a 500.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s"}},
    "filters": {
        "no_retries": {"()": lambda: logs.is_not_a_retry},
        "short_refusals": {"()": lambda: logs.shorten_refusals},
        "no_keys": {"()": lambda: logs.hide_keys},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["short_refusals", "no_keys"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # runserver's lines, which would otherwise have a handler of their own.
        "django.server": {"handlers": [], "propagate": True},
        # In an outage these two would repeat, for every request, what the game says once.
        "django.request": {"filters": ["no_retries"]},
        "psycopg.pool": {"level": "ERROR"},
    },
}
