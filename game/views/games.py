"""The addresses of games, and the list of those that are started."""

from datetime import date

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.parsing import RULE_FIELDS, parse_number, parse_rules
from ..engine.deals import FIRST_DAILY
from ..engine.rules import RELATIVES, KingRule, Rules
from ..play import actions, days, fresh, links
from ..play.kinds import REPLAY, ROUND, SINGLE, Kind
from ..play.matches import Key
from ..players import matches, tables
from ..players.sessions import Session
from ..presenters.records.games import game_row, offers
from ..presenters.results.result import earned_notice
from ..presenters.words import day_name, joined
from .decorators import get_or_post, with_session
from .errors import Refusal, refuse
from .messages import tell_table
from .requests import Request, visit_of
from .responses import go, page
from .table import serve


@get_or_post
@with_session
def home(request: Request, session: Session) -> HttpResponse:
    if "seed" in request.GET:
        return _numbered_deal(request, session)
    player = session.player
    if request.GET.keys() & RULE_FIELDS:
        return _own(request, session, None)
    address = links.address(matches.latest_key(player, visit_of(request).today))
    tell_table(request, address, latest=True)
    return go(request, address)


@get_or_post
@with_session
def single_deal(request: Request, session: Session) -> HttpResponse:
    return (
        _numbered_deal(request, session)
        if "seed" in request.GET
        else _own(request, session, SINGLE)
    )


@get_or_post
@with_session
def a_round(request: Request, session: Session, number: str | None = None) -> HttpResponse:
    number = request.GET.get("seed") if number is None else number
    if number is None:
        return _own(request, session, ROUND)
    number_played, rules = parse_number(number, "round"), _named_rules(request, session)
    key = Key(ROUND, number_played, rules or matches.round_rules(session.player, number_played))
    return serve(request, session, key)


@get_or_post
@with_session
def daily(request: Request, session: Session, day: str = "") -> HttpResponse:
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
    return serve(request, session, fresh.daily_key(wanted), settle_address=bool(day))


@require_safe
@with_session
def guide(request: Request, session: Session) -> HttpResponse:
    key = fresh.fresh_key(SINGLE, Rules(), session.player.settings)
    return go(request, links.adding(links.address(key), {"guide": "1"}))


@get_or_post
@with_session
def started_games(request: Request, session: Session) -> HttpResponse:
    plain = session.player.settings.plain
    rows = {match.key: game_row(match, plain) for match in matches.under_way(session.player)}
    if request.method != "POST":
        return page(request, "records/games", section="games", rows=rows.values(), offers=offers())
    key = next((key for key, row in rows.items() if row.field == request.POST.get("give_up")), None)
    if not key:
        return go(request, links.path("games"))
    if "confirm" not in request.POST:
        return page(request, "records/give_up", rows[key], section="games")
    with session.change() as player:
        table = tables.table_at(player, key)
        actions.give_up(table)
        earned = tables.save_table(player, table).achievements
    notice = _("You gave up this game: %(game)s.") % {"game": rows[key].name}
    return go(request, links.path("games"), notice=joined(notice, earned_notice(earned, plain)))


def _named_rules(request: Request, session: Session) -> Rules | None:
    """House rules come from the link alone, so that it deals everyone the same cards."""
    named = {name: request.GET[name] for name in request.GET if name in RULE_FIELDS}
    if named.get("rule") in list(KingRule) or named.get("game") in RELATIVES:
        return parse_rules(named, Rules())
    return parse_rules(named, Rules(session.player.settings.rules.king)) if named else None


def _numbered_deal(request: Request, session: Session) -> HttpResponse:
    number = parse_number(request.GET.get("seed", ""))
    rules = _named_rules(request, session) or Rules(session.player.settings.rules.king)
    return serve(
        request, session, Key(REPLAY if "replay" in request.GET else SINGLE, number, rules)
    )


def _own(request: Request, session: Session, kind: Kind | None) -> HttpResponse:
    """A link that names only Golf leaves its rules to the player."""
    names_only_golf = [request.GET[name] for name in RULE_FIELDS if name in request.GET] == ["golf"]
    rules = None if names_only_golf else _named_rules(request, session)
    return go(request, links.address(matches.own_or_fresh(session.player, kind, rules)))
