"""Whether a player is getting better: their latest holes against their first."""

from collections.abc import Sequence
from math import sqrt
from statistics import mean, variance
from typing import NamedTuple

from ..engine.coach.figures import PERFECT, skill
from ..engine.coach.lessons import Lesson
from .facts import Grade

FEWEST_COMPARED = 10
MOST_COMPARED = 100
_STANDARD_ERRORS = 2.1
"""With ten holes on each side, chance alone gives a wider gap one time in twenty."""


class Trend(NamedTuple):
    first: Sequence[Grade]
    latest: Sequence[Grade]
    """As many as the first, and none of the same."""

    @property
    def cards_gained(self) -> int:
        """How many fewer a hole the player's choices leave now. It is 0 within the noise.

        This is a two-sample t-test on the holes' costs, from which the deals' luck is already gone.
        As for the handicap, a hole counts at most 10.
        """
        if len(self.first) < FEWEST_COMPARED:
            return 0
        then, now = ([(PERFECT - skill(grade.cost)) / 10 for grade in side] for side in self)
        gain = mean(then) - mean(now)
        noise = _STANDARD_ERRORS * sqrt((variance(then) + variance(now)) / len(then))
        return round(gain) if abs(gain) > noise else 0

    def cost_in_ten_holes(self, lesson: Lesson) -> tuple[float, float]:
        """In cards, at first and now."""
        then, now = (10 * mean(grade.lessons[lesson - 1] for grade in side) for side in self)
        return then, now
