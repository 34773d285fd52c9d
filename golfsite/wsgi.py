"""The site as a WSGI application. Importing this does all the set-up that it needs."""

import logging
import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.core.signals import request_started

from golfsite import database, datadir, environment, logs, static
from golfsite.backups import snapshots


class _Request(WSGIRequest):
    def __init__(self, environ: WSGIEnvironment) -> None:
        # Django parses Content-Type before anything could turn an error into a page.
        try:
            super().__init__(environ)
        except (LookupError, TypeError, ValueError):
            from golfsite.middleware import UNREADABLE_TYPE  # It needs Django to be set up.

            super().__init__(environ | {"CONTENT_TYPE": UNREADABLE_TYPE})


class _Handler(WSGIHandler):
    request_class = _Request


def _start() -> WSGIApplication:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
    django.setup(set_prefix=False)
    # Named in LOGGING, it would lose the handler that gunicorn has given it.
    logging.getLogger("gunicorn.error").addFilter(logs.hide_keys)
    # Not an error: Kubernetes and Docker set GOLF_* variables for any service named golf.
    for stray, nearest in environment.strays().items():
        logging.getLogger(__name__).warning("%s is not a setting. Is it %s?", stray, nearest)
    with datadir.locked(settings.DATA_DIR):
        datadir.mark_in_use(settings.DATA_DIR)
        static.collect()
        database.prepare(lambda: snapshots.before_migrating(environment.read()))
    request_started.connect(lambda **_: snapshots.start_daily(), weak=False)
    site = _Handler()
    return _under(settings.FORCE_SCRIPT_NAME, site) if settings.FORCE_SCRIPT_NAME else site


def _under(prefix: str, site: WSGIApplication) -> WSGIApplication:
    """Take the sub-path off each address, which Django expects the server to have done."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if path == prefix:
            # Browsers send our cookies only to addresses with the slash.
            query = environ.get("QUERY_STRING")
            location = f"{prefix}/?{query}" if query else f"{prefix}/"
            start_response("302 Found", [("Location", location), ("Content-Length", "0")])
            return []
        if path.startswith(f"{prefix}/"):
            environ["PATH_INFO"] = path.removeprefix(prefix)
        return site(environ, start_response)

    return application


application = _start()
