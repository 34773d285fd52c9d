"""The piece of a daily's result that says how it stands in the player's clubs."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from ...clubs import membership, sending
from ...clubs.gate import gate
from ...clubs.standings import standings
from ...play.fresh import daily_key
from ...play.matches import Match
from ...presenters.clubs.standing import InClubs, in_clubs
from ...save.model import Save
from ...save.store import Unavailable
from ..decorators import with_save
from .common import day_named


def in_result(save: Save, match: Match, whole_page: bool) -> InClubs | None:
    """A move's reply never asks the database. A whole page may have no script to ask for it."""
    if match.late or not (match.kind.dated and match.hole.over and sending.is_member(save)):
        return None
    day = match.key.day
    return _ask(save, day, match.hole.score) if whole_page else InClubs(day)


@require_safe
@with_save
def standing(request: HttpRequest, save: Save, day: str) -> HttpResponse:
    when = day_named(day)
    match, first = save.find(daily_key(when)), save.first_finish(when)
    shown = match.hole.score if match and match.hole.over else first.score if first else None
    context = {"standing": _ask(save, when, shown)}
    return HttpResponse(render_to_string("game/clubs/standing.html", context))


def _ask(save: Save, day: date, shown: int | None) -> InClubs:
    """The piece asks again by itself, so a fault is not an error page."""
    player = sending.player_of(save)
    try:
        with gate.passage():
            found = standings(player, day, sending.entry(save, day))
            removed_from = [] if found else membership.removed_from(player)
    except Unavailable:
        return InClubs(day, unreachable=True)
    return in_clubs(day, found, removed_from, shown)
