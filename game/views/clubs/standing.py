"""The piece of a daily's result that gives the player's standing in each of their clubs."""

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from ...clubs import allowances, days, membership
from ...clubs.models import ClubResult, Member
from ...clubs.roster import Roster
from ...play.fresh import daily_key
from ...play.matches import Match
from ...players import matches
from ...players.models import Player
from ...players.sessions import Session
from ...presenters.clubs.standing import standing as standing_in
from ..decorators import with_session
from ..finished import grader
from ..requests import Request
from .common import day_named


def for_table(player: Player, match: Match) -> dict[str, object]:
    """The context for a daily's table and result. It starts no search for a move to wait for."""
    if not (settings.CLUBS and match.kind.dated):
        return {}
    own = membership.memberships(player)
    return {"memberships": own} | (_standings(player, own, match) if match.hole.over else {})


@require_safe
@with_session
def standing(request: Request, session: Session, day: str) -> HttpResponse:
    """A result asks for this for as long as an allowance waits for the coach."""
    player, when = session.player, day_named(day)
    own = membership.memberships(player)
    results = ClubResult.objects.filter(member__in=own, day=when)
    allowances.settle(results, grader(request, player).searches)
    context = _standings(player, own, matches.find(player, daily_key(when)))
    return HttpResponse(render_to_string("game/clubs/standing.html", context))


def _standings(player: Player, own: list[Member], match: Match) -> dict[str, object]:
    day, shown, found = match.key.day, match.hole.score if match.hole.over else None, []
    for member in own:
        roster = Roster.of(member.club)
        found.append(standing_in(roster, member, days.ranking(roster, day), shown))
    return {
        "standings": found,
        "club_day": day.isoformat(),
        "settling": any(one.settling for one in found),
        "removed_from": [] if own else membership.removed_from(player),
    }
