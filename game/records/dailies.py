"""The daily deals played, and the streak of days."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..engine.deals import FIRST_DAILY

DAYS_KEPT = 366


class Day(NamedTuple):
    score: int | None
    """None for a daily that was given up."""
    assisted: bool = False
    late: bool = False


@dataclass
class Dailies:
    days: dict[date, Day] = field(default_factory=dict)
    streak: int = 0
    longest: int = 0
    streak_end: date = FIRST_DAILY

    def result(self, day: date) -> Day | None:
        played = self.days.get(day)
        return played if played and played.score is not None else None

    def current_streak(self, today: date) -> int:
        return self.streak if (today - self.streak_end).days <= 1 else 0

    def add(self, day: date, played: Day) -> None:
        if day not in self.days and len(self.days) >= DAYS_KEPT:
            del self.days[min(self.days)]
        if day < self.streak_end:
            played = played._replace(late=True)
        self.days[day] = played
        if played.score is not None and not played.late:
            self.streak = self.current_streak(day) + 1
            self.longest = max(self.longest, self.streak)
            self.streak_end = day
