"""The piece of a daily's result that gives the player's standing in each of their clubs."""

from datetime import date

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from ...clubs import allowances, membership
from ...clubs.models import ClubResult, Member
from ...clubs.standings import standings
from ...play.fresh import daily_key
from ...play.matches import Match
from ...players import matches
from ...players.models import Player
from ...players.sessions import Session
from ...presenters.clubs.standing import InClubs, in_clubs
from ..decorators import with_session
from ..finished import grader
from ..requests import Request
from .common import day_named


def in_result(player: Player, match: Match) -> InClubs | None:
    """It starts no search, so that a move never waits for one."""
    if match.late or not (settings.CLUBS and match.kind.dated and match.hole.over):
        return None
    return _in_clubs(player, match.key.day, match)


@require_safe
@with_session
def standing(request: Request, session: Session, day: str) -> HttpResponse:
    """A result asks for this for as long as an allowance waits for the coach."""
    player, when = session.player, day_named(day)
    clubs = Member.objects.of(player).values("club")
    of_the_day = ClubResult.objects.filter(club__in=clubs, day=when)
    allowances.settle(of_the_day, grader(request, player).searches)
    context = {"standing": _in_clubs(player, when, matches.find(player, daily_key(when)))}
    return HttpResponse(render_to_string("game/clubs/standing.html", context))


def _in_clubs(player: Player, day: date, match: Match) -> InClubs:
    found = standings(player, day)
    removed_from = [] if found else membership.removed_from(player)
    return in_clubs(day, found, removed_from, match.hole.score if match.hole.over else None)
