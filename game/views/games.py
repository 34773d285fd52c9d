"""The addresses of games, and the shelf that they wait on."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.parsing import RULE_FIELDS, parse_number, parse_rules
from ..engine.deals import FIRST_DAILY
from ..engine.rules import Rules
from ..play import actions, days, fresh, links
from ..play.kinds import REPLAY, ROUND, SINGLE, Kind
from ..play.matches import Key
from ..play.opening import round_key
from ..presenters.records.shelf import shelf_view
from ..presenters.results.result import earned_notice
from ..presenters.words import day_name
from ..save.model import Save
from .decorators import get_or_post, with_save
from .errors import Refusal, refuse
from .responses import go, page, visit_of
from .table import serve


@get_or_post
@with_save
def home(request: HttpRequest, save: Save) -> HttpResponse:
    if "seed" in request.GET:
        return _numbered_deal(request, save)
    if rules := _named_rules(request, save):
        return go(request, links.address(fresh.own_or_fresh(save, save.settings.kind, rules)))
    return go(request, links.address(fresh.latest_key(save, visit_of(request).today)), latest=True)


@get_or_post
@with_save
def single_deal(request: HttpRequest, save: Save) -> HttpResponse:
    return _numbered_deal(request, save) if "seed" in request.GET else _own(request, save, SINGLE)


@get_or_post
@with_save
def a_round(request: HttpRequest, save: Save, number: str | None = None) -> HttpResponse:
    number = request.GET.get("seed") if number is None else number
    if number is None:
        return _own(request, save, ROUND)
    key = round_key(save, parse_number(number, "round"), _named_rules(request, save))
    return serve(request, save, key)


@get_or_post
@with_save
def daily(request: HttpRequest, save: Save, day: str = "") -> HttpResponse:
    visit = visit_of(request)
    try:
        wanted = date.fromisoformat(day) if day else visit.today
    except ValueError:
        cause = _("That is not a date on the calendar. A day is written like 2026-12-25.")
        return refuse(request, 404, Refusal(_("No such day"), cause, daily=True))
    if wanted < FIRST_DAILY:
        cause = _("The daily deals begin on %(day)s.") % {"day": day_name(FIRST_DAILY)}
        return refuse(request, 404, Refusal(_("Before the first daily"), cause, daily=True))
    if wanted > days.latest_day_anywhere():
        cause = _("%(day)s has not begun yet. Come back on the day for its deal.")
        refusal = Refusal(_("Not dealt yet"), cause % {"day": day_name(wanted)}, daily=True)
        return refuse(request, 404, refusal, visit.today.isoformat())
    return serve(request, save, fresh.daily_key(wanted), settle_address=bool(day))


@require_safe
@with_save
def guide(request: HttpRequest, save: Save) -> HttpResponse:
    key = fresh.fresh_key(SINGLE, Rules(), save.settings)
    return go(request, links.adding(links.address(key), {"guide": "1"}))


@get_or_post
@with_save
def shelf(request: HttpRequest, save: Save) -> HttpResponse:
    if request.method != "POST":
        return page(request, "records/shelf", shelf_view(save), section="games")
    serial = request.POST.get("give_up", "")
    rows = [row for row in shelf_view(save).rows if str(row.serial) == serial]
    if not rows:
        return go(request, links.path("games"))
    if "confirm" not in request.POST:
        return page(request, "records/give_up", rows[0], section="games")
    earned = actions.give_up(save, serial)
    notice = _("You gave up this game: %(game)s.") % {"game": rows[0].name}
    return go(request, links.path("games"), notice=f"{notice} {earned_notice(earned)}".rstrip())


def _named_rules(request: HttpRequest, save: Save) -> Rules | None:
    """House rules come from the link alone, so that it deals everyone the same cards."""
    named = {name: request.GET[name] for name in request.GET if name in RULE_FIELDS}
    return parse_rules(named, Rules(save.settings.rules.king)) if named else None


def _numbered_deal(request: HttpRequest, save: Save) -> HttpResponse:
    number = parse_number(request.GET.get("seed", ""))
    rules = _named_rules(request, save) or Rules(save.settings.rules.king)
    return serve(request, save, Key(REPLAY if "replay" in request.GET else SINGLE, number, rules))


def _own(request: HttpRequest, save: Save, kind: Kind) -> HttpResponse:
    return go(request, links.address(fresh.own_or_fresh(save, kind, _named_rules(request, save))))
