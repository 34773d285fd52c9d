"""The site as a WSGI application. Importing this does all the set-up that it needs."""

import os

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from golfsite import datadir, static

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
django.setup(set_prefix=False)
with datadir.locked(settings.DATA_DIR):
    static.collect()

application = WSGIHandler()
