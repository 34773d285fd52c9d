"""The lines of a daily's result that say where the player stands in their clubs."""

from datetime import date
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...clubs import days, results, sending
from ...clubs.courier import lookout
from ...play import links
from ...play.matches import Match
from ...save.model import Save


class Place(NamedTuple):
    club: str
    address: str
    text: str


class Standing(NamedTuple):
    address: str
    """Where the page can ask, if the places are not known yet."""
    places: list[Place] | None = None
    waited: bool = False
    """The database has been asked, and did not answer."""


def in_result(save: Save, match: Match, whole_page: bool) -> Standing | None:
    """A move's reply never asks the database. A whole page may have no script to ask for it."""
    if match.late or not (match.kind.dated and match.hole.over and sending.is_member(save)):
        return None
    day = match.key.day
    if not whole_page:
        return Standing(_address(day))
    return standing(day, lookout.glance(question(save, day)))


def question(save: Save, day: date) -> partial[list[days.Standing]]:
    """What to ask the database, on any thread."""
    entry, unsent = sending.entry(save, day), None
    if entry and (score := results.score_of(entry)) is not None:
        unsent = days.Score(0, score, results.allowance(entry.handicap()), entry.assisted)
    return partial(days.standings, sending.player_of(save), day, unsent)


def standing(day: date, found: list[days.Standing] | None) -> Standing:
    if found is None:
        return Standing(_address(day), waited=True)
    return Standing(_address(day), [_place(day, one) for one in found])


def _address(day: date) -> str:
    return links.path("standing", day.isoformat())


def _place(day: date, standing: days.Standing) -> Place:
    club, place, played, members = standing
    facts = {"place": place, "played": played, "waiting": members - played}
    if played == 1:
        text = _("You are the first to play.")
    elif played < members:
        # Translators: a place in a club's table for the day.
        text = _("Place %(place)d of %(played)d, with %(waiting)d still to play.") % facts
    else:
        # Translators: a place in a club's table for the day.
        text = _("Place %(place)d of %(played)d.") % facts
    return Place(club.name, f"{links.path('club', club.key)}?day={day.isoformat()}", text)
