"""The coach's part of the records: the handicap, its trend, a habit, and the recent holes."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from ...engine.coach.habits import Habit
from ...play.player import Player
from ...records.grades import (
    FEWEST_HOLES,
    Grade,
    Grades,
    costliest_habit,
    handicap_grades,
    strokes_a_round,
    trend,
)
from .. import charts
from ..words import signed
from .figures import Figure, figure
from .recent import RecentHole, recent_holes

_HABITS = {
    Habit.EARLY_TURN: gettext_noop("You turn the stock too early, while a good card fits."),
    Habit.NEEDLESS_PLAY: gettext_noop("You play a card that you will need later."),
    Habit.WRONG_TWIN: gettext_noop("When two cards of a rank fit, you take the wrong one."),
    Habit.GREEDY_RUN: gettext_noop("You take the longer run, and it spends cards that you need."),
    Habit.SHORT_RUN: gettext_noop("You miss the longer run."),
}


class Handicap(NamedTuple):
    strokes: Figure
    trend: charts.Line
    trend_label: str
    habit: str
    habit_cost: str


class Coaching(NamedTuple):
    handicap: Handicap | None
    needed: int
    """Holes to play before there is a handicap."""
    waiting: int
    """Holes that are not graded yet."""
    holes: list[RecentHole]


def coaching(player: Player, grades: Grades, waiting: int) -> Coaching:
    counted = handicap_grades(player.recent, grades)
    needed = max(FEWEST_HOLES - len(counted), 0)
    ready = not needed and all(counted)
    handicap = _handicap(list(filter(None, counted))) if ready else None
    return Coaching(handicap, needed, waiting, recent_holes(player, grades))


def _handicap(grades: list[Grade]) -> Handicap:
    values, costly = trend(grades), costliest_habit(grades)
    ends = {"start": signed(values[0], 1), "end": signed(values[-1], 1)}
    return Handicap(
        figure(round(strokes_a_round(grades) * 10)),
        charts.line(values),
        _("Your trend began at %(start)s and is now %(end)s.") % ends,
        _(_HABITS[costly.habit]) if costly else "",
        signed(costly.strokes) if costly else "",
    )
