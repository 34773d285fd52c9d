"""Refusals that name their cause: a page, or for htmx a dialog over the page that asked."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from django import db
from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, SuspiciousOperation
from django.http import HttpResponse, HttpResponseRedirect, QueryDict
from django.template.loader import render_to_string
from django.urls import Resolver404, get_script_prefix, resolve
from django.utils.http import escape_leading_slashes
from django.utils.translation import gettext as _

from ..encoding.parsing import (
    BadInput,
    parse_number,
    parse_rules,
    rules_fields,
    rules_query,
    without_punctuation,
)
from ..engine.rules import Rules
from ..play import links
from ..players import outages
from .release import HEADER, release
from .requests import Request

_TABLES = {"home", "round", "daily", "day"}


class Refusal(NamedTuple):
    title: str
    cause: str
    again: str = ""
    """An address that is worth trying again."""
    daily: bool = False
    """Offer today's deal."""
    typed: str = ""
    """A deal number to correct."""
    retry_after: int = 0


def refuse(request: Request, status: int, refusal: Refusal, today: str = "") -> HttpResponse:
    rules = _rules_asked_for(request)
    context: dict[str, object] = {
        "view": refusal,
        "back": _way_back(request, rules),
        "rules": rules_fields(rules) if rules else {},
        "today": today,
    }
    response = over_the_page(request, status, "error", context)
    response["Referrer-Policy"] = "strict-origin"  # So that it is nobody's way back.
    if refusal.retry_after:
        response["Retry-After"] = str(refusal.retry_after)
        if request.method == "GET":
            response["Refresh"] = response["Retry-After"]
    return response


def over_the_page(
    request: Request, status: int, name: str, context: dict[str, object]
) -> HttpResponse:
    """A page that needs no player, or for htmx the dialog of the same name."""
    headers = {"Cache-Control": "no-store", "Vary": "HX-Request", HEADER: release()}
    if request.htmx:
        headers |= {"HX-Retarget": "#overlay", "HX-Reswap": "innerHTML", "HX-Reselect": "dialog"}
        name = f"dialogs/{name}"
    html = render_to_string(f"game/{name}.html", {"release": release(), **context})
    return HttpResponse(html, status=status, headers=headers)


def to_bare_address(request: Request) -> HttpResponse | None:
    """Redirect a link that has a sentence's punctuation stuck to it."""
    if request.method == "POST":
        return None
    address = request.get_full_path()
    bare = without_punctuation(address)
    return None if bare == address else HttpResponseRedirect(escape_leading_slashes(bare))


def busy_cause() -> str:
    return _("The site is busy with other players. Try again in a moment.")


def busy(request: Request) -> HttpResponse:
    again = request.get_full_path()
    return refuse(request, 429, Refusal(_("One moment"), busy_cause(), again, retry_after=2))


def unavailable(request: Request, error: db.Error) -> HttpResponse:
    outages.report(error)
    cause = _("The site cannot reach its database just now. Nothing is lost. Try again shortly.")
    again = request.get_full_path()
    return refuse(request, 503, Refusal(_("One moment"), cause, again, retry_after=3))


def bad_request(request: Request, exception: Exception) -> HttpResponse:
    cause = _("The server could not read this request.")
    if isinstance(exception, RequestDataTooBig):
        limit = {"limit": (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 1024}
        cause = _("That was too much to send: the limit is %(limit)d KB.") % limit
    elif isinstance(exception, DisallowedHost):
        cause = _(
            "This site does not answer to that host name. Its host sets which names it takes."
        )
    return refuse(request, 400, Refusal(_("That did not work"), cause))


def forbidden(request: Request, exception: Exception) -> HttpResponse:
    return refuse(request, 403, Refusal(_("Not allowed"), _("The server would not do that.")))


def not_found(request: Request, exception: Exception) -> HttpResponse:
    refusal = Refusal(_("Page not found"), _("There is no page at this address."))
    return to_bare_address(request) or refuse(request, 404, refusal)


def server_error(request: Request) -> HttpResponse:
    return refuse(request, 500, Refusal(_("Our mistake"), _("Something went wrong on the server.")))


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    again = request.get_full_path()
    if not any(name.startswith(settings.COOKIE_PREFIX) for name in request.COOKIES):
        cause = _(
            "The game knows your games by a cookie, and this browser sent none. "
            "If cookies are blocked, allow them for this site. Then reload."
        )
        return refuse(request, 403, Refusal(_("Cookies are needed"), cause, again))
    cause = _("This page had gone out of date, so nothing was changed. Reload it to carry on.")
    return refuse(request, 403, Refusal(_("Please reload"), cause, again))


def _rules_asked_for(request: Request) -> Rules | None:
    """The house rules or the relative that a failed address named, so that they are not lost."""
    try:
        rules = parse_rules(request.GET, Rules())
    except (BadInput, SuspiciousOperation):
        return None
    return rules if rules.friendly or rules.relative else None


def _way_back(request: Request, rules: Rules | None) -> str:
    """To the table that the player came from, which may be a link's that is not saved yet."""
    home = links.path("home")
    with suppress(ValueError, Resolver404):
        came_from = urlsplit(request.headers.get("Referer", ""))
        address = f"{came_from.path}?{came_from.query}".removesuffix("?")
        ours = came_from.netloc == request.headers.get("Host") and address.startswith(home)
        page = resolve(came_from.path.removeprefix(get_script_prefix()[:-1])).url_name
        asked = QueryDict(came_from.query)
        parse_number(asked.get("seed", "1"))  # Or else the player came from another refusal.
        parse_rules(asked, Rules())
        if ours and page in _TABLES and address != request.get_full_path():
            return address
    return f"{home}?{rules_query(rules)}" if rules else home
