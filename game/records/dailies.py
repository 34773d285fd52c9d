"""The daily deals played, and the streak of days."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

DAYS_KEPT = 366
SPANS_KEPT = 3
"""A day is on time for about three days, so it can only join one of the latest spans."""


class Day(NamedTuple):
    score: int | None
    """None for a daily that was given up."""
    assisted: bool = False
    late: bool = False


class Span(NamedTuple):
    """Days running that were all on time."""

    last: date
    length: int


@dataclass
class Dailies:
    days: dict[date, Day] = field(default_factory=dict)
    """In the order that they were played."""
    spans: list[Span] = field(default_factory=list)
    longest: int = 0
    finished: int = 0
    """Days ever finished, also those no longer kept."""

    def result(self, day: date) -> Day | None:
        played = self.days.get(day)
        return played if played and played.score is not None else None

    def streak(self, first_open_day: date) -> int:
        """The latest span, unless the day after it can no longer be played on time."""
        alive = self.spans and (first_open_day - self.spans[-1].last).days <= 1
        return self.spans[-1].length if alive else 0

    def add(self, day: date, played: Day) -> None:
        self.days.pop(day, None)
        self.days[day] = played
        if len(self.days) > DAYS_KEPT:
            del self.days[next(iter(self.days))]
        if played.score is not None:
            self.finished += 1
            if not played.late:
                self.join(Span(day, 1))

    def days_on_time(self) -> list[Span]:
        days = self.days.items()
        return [
            Span(day, 1) for day, played in days if played.score is not None and not played.late
        ]

    def join(self, *new: Span) -> None:
        joined: list[Span] = []
        for span in sorted([*self.spans, *new]):
            while joined and (gap := (span.last - joined[-1].last).days) <= span.length:
                span = Span(span.last, max(span.length, gap + joined.pop().length))
            joined.append(span)
        self.longest = max([self.longest, *(span.length for span in joined)])
        self.spans = joined[-SPANS_KEPT:]
