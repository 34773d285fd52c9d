"""The yardstick: a Django project with no middleware that returns "ok", under our gunicorn."""

import sys

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path

from golfsite.server import Gunicorn

urlpatterns = [path("healthz", lambda request: HttpResponse("ok"))]

if __name__ == "__main__":
    settings.configure(ROOT_URLCONF=__name__, MIDDLEWARE=[], ALLOWED_HOSTS=["*"])
    Gunicorn(get_wsgi_application(), bind=sys.argv[1], workers=2, threads=128).run()
