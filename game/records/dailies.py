"""The daily deals played, and the streak of days."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from ..engine.deals import daily_day
from ..play import days
from .carried import Carried, groups
from .facts import Outcome


@dataclass
class Dailies:
    firsts: dict[date, Outcome]
    """Each day's first finish."""
    given_up: set[date]
    on_time: set[int]
    """The days, as ordinals, that make streaks."""
    finished: int
    longest: int
    begun: frozenset[date]
    """The days that were begun on time, and wait to be finished."""

    @classmethod
    def of(
        cls, outcomes: Iterable[Outcome], saves: Sequence[Carried], begun: Iterable[date] = ()
    ) -> "Dailies":
        """The outcomes are those of dailies, earliest first."""
        firsts: dict[date, Outcome] = {}
        given_up = set()
        for outcome in outcomes:
            if outcome.given_up:
                given_up.add(daily_day(outcome.number))
            else:
                firsts.setdefault(daily_day(outcome.number), outcome)
        on_time = {day.toordinal() for day, first in firsts.items() if not first.late}
        for last, length in {streak for save in saves for streak in save.daily_streaks}:
            on_time.update(range(last.toordinal(), last.toordinal() - length, -1))
        older = sum(max(save.older_dailies for save in group) for group in groups(saves))
        longest = max([_longest_stretch(on_time), *(save.longest_daily_streak for save in saves)])
        return cls(firsts, given_up, on_time, len(firsts) + older, longest, frozenset(begun))

    def is_open(self, day: date) -> bool:
        """Whether it is unfinished, and can still be played on time."""
        too_late = days.too_late_to_finish if day in self.begun else days.too_late_to_begin
        return day not in self.firsts and not too_late(day)

    @property
    def streak(self) -> int:
        """A day that can still be played on time does not break it."""
        length, day = 0, days.latest_day_anywhere().toordinal()
        while day > 1 and (day in self.on_time or self.is_open(date.fromordinal(day))):
            length, day = length + (day in self.on_time), day - 1
        return length


def _longest_stretch(ordinals: set[int]) -> int:
    stretches = groupby(enumerate(sorted(ordinals)), key=lambda pair: pair[1] - pair[0])
    return max((len(list(stretch)) for _start, stretch in stretches), default=0)
