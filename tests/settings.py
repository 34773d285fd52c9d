"""The real settings, with a throwaway data folder and static files that need no collecting."""

import os
import tempfile

# Servers that the tests start inherit this environment too.
for _name in [name for name in os.environ if name.startswith("GOLF_")]:
    del os.environ[_name]
_data_dir = tempfile.TemporaryDirectory(prefix="golf-tests-")
os.environ["GOLF_DATA_DIR"] = _data_dir.name

from golfsite.settings import *  # noqa: E402, F403

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True

# The tests' database is a real file, which threads can share.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.db")}  # noqa: F405
# For the tables in which earlier releases had their saves.
INSTALLED_APPS = [*INSTALLED_APPS, "django.contrib.sessions"]  # noqa: F405
