"""A request, with what the middleware has added to it."""

from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from ..play.days import zone_named
from ..players.sessions import Session
from ..presenters.visit import Visit

ZONE_COOKIE = "golf_zone"


class Request(HttpRequest):
    htmx: HtmxDetails
    player_session: Session


def public_origin(request: HttpRequest) -> str:
    """What a shared link starts with, such as https://golf.example.com. A proxy may hide it."""
    own = f"{request.scheme}://{request.get_host()}"
    trusted: list[str] = [origin for origin in settings.CSRF_TRUSTED_ORIGINS if "*" not in origin]
    return trusted[0] if trusted and own not in trusted else own


def visit_of(request: HttpRequest) -> Visit:
    zone = zone_named(unquote(request.COOKIES.get(ZONE_COOKIE, "")))
    return Visit(public_origin(request), zone)
