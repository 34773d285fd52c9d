"""The calendar of daily deals."""

from contextlib import suppress
from datetime import date

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from django.http import HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.http import require_safe

from ..engine.deals import FIRST_DAILY
from ..players import matches
from ..players.records import dailies_of
from ..players.sessions import Session
from ..presenters.records.calendar import month
from .decorators import with_session
from .errors import Refusal, refuse
from .requests import Request, visit_of
from .responses import page


@require_safe
@with_session
def calendar(request: Request, session: Session, name: str = "") -> HttpResponse:
    visit = visit_of(request)
    today = visit.today
    try:
        first = date.fromisoformat(f"{name}-01") if name else today.replace(day=1)
    except ValueError:
        first = date.min
    if not FIRST_DAILY <= first <= today:
        cause = _(
            "The calendar runs from January 2000 to this month. A month is written like 2026-12."
        )
        refusal = Refusal(_("No such month"), cause, daily=True)
        return refuse(request, 404, refusal, today.isoformat())
    player = session.player
    begun = {match.key.day for match in matches.under_way(player) if match.kind.dated}
    first_weekday = _first_weekday(request, player.settings.language)
    view = month(first, dailies_of(player), begun, visit, first_weekday, player.settings.plain)
    return page(request, "records/calendar", view, section="daily", today=today.isoformat())


def _first_weekday(request: Request, chosen: str) -> int:
    """Monday is 0. Britain and the United States share a language, but not a first day."""
    asked = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    for tag in (*(tag for tag, _weight in asked if tag.startswith(chosen)), get_language() or ""):
        with suppress(ValueError, KeyError, UnknownLocaleError):
            language, country, *_rest = parse_locale(tag, sep="-")
            country = country or parse_locale(get_global("likely_subtags")[language])[1]
            return Locale.parse(f"und_{country}").first_week_day
    return 0
