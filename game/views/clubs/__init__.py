"""Founding, joining, reading and running clubs."""

from django.conf import settings
from django.urls import path, re_path

from . import joining, reading, running, standing

_CLUB = r"^clubs/(?P<key>[A-Za-z0-9]+)/"
_OTHER = r"(?P<other>[0-9]{1,18})/$"

_PAGES = [
    path("clubs/", joining.clubs, name="clubs"),
    re_path(r"^clubs/back/(?P<secret>[A-Za-z0-9]+)/$", joining.comeback, name="comeback"),
    re_path(rf"{_CLUB}$", reading.club, name="club"),
    re_path(rf"{_CLUB}beside/(?P<day>[0-9-]+)/{_OTHER}", reading.beside),
    re_path(rf"{_CLUB}settings/$", running.club_settings, name="club-settings"),
    re_path(rf"{_CLUB}link/$", running.private_link, name="club-link"),
    re_path(rf"{_CLUB}leave/$", running.leave, name="club-leave"),
    re_path(rf"{_CLUB}remove/{_OTHER}", running.remove, name="club-remove"),
    re_path(rf"{_CLUB}readmit/{_OTHER}", running.readmit, name="club-readmit"),
    re_path(rf"{_CLUB}replace/$", running.replace, name="club-replace"),
    re_path(rf"{_CLUB}delete/$", running.delete, name="club-delete"),
    path("daily/<str:day>/clubs/", standing.standing, name="standing"),
]
urlpatterns = _PAGES if settings.CLUBS else []
