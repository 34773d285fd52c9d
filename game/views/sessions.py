"""The cookies that follow a session: its key, and the language that its player has chosen."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpResponse

from ..players.cookies import set_cookie
from ..players.limits import network_of
from ..players.sessions import KEY, Session, new_key
from ..upgrade.browsers import expire_cookies
from .requests import Request

_HAS_ROW = ".1"
"""Follows the key once it has opened a stored player, so that a missing one is noticed."""


def session_middleware(
    get_response: Callable[[Request], HttpResponse],
) -> Callable[[Request], HttpResponse]:
    def middleware(request: Request) -> HttpResponse:
        sent = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        key = sent.removesuffix(_HAS_ROW)
        is_key = bool(KEY.fullmatch(key))
        session = request.player_session = Session(
            key if is_key else new_key(),
            has_row=is_key and key != sent,
            browser=request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""),
            network=network_of(request),
        )
        response = get_response(request)
        value = session.key + _HAS_ROW * session.has_row
        # Every page renews the cookie. Another site's form comes without it, and must not bring
        # a new key in its place.
        is_page = session.opened and request.method == "GET" and not request.htmx
        if is_page or (value != sent and (is_key or session.has_row)):
            set_cookie(response, settings.SESSION_COOKIE_NAME, value, settings.SESSION_COOKIE_AGE)
        if session.opened:
            _tell_language(request, response, session.opened.settings.language)
            expire_cookies(request, response, session)
        return response

    return middleware


def _tell_language(request: Request, response: HttpResponse, language: str) -> None:
    """Django reads the chosen language from a cookie of its own."""
    if request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "") != language:
        seconds = settings.SESSION_COOKIE_AGE if language else 0
        set_cookie(response, settings.LANGUAGE_COOKIE_NAME, language, seconds)
