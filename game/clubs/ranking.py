"""The order of a club's members over a day, a week or a month. Every member sees the same."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ..play.days import too_late_to_begin
from .models import Member
from .periods import Period
from .roster import Roster

MISSED_DAY = 15
"""What a missed or assisted day counts. No day counts more, so playing never hurts."""


class Row(NamedTuple):
    member: Member
    score: int
    """In tenths of a stroke, like `net`. Over several days both are averages."""
    net: int
    comes_last: bool
    """It is an assisted result, or a latecomer's average."""
    provisional: bool
    assisted: int
    capped: int
    """The unaided days whose scores were above MISSED_DAY."""
    played: int = 1
    missed: int = 0

    def order(self) -> tuple[int, ...]:
        return self.comes_last, self.net, self.assisted - self.played


class Ranking(NamedTuple):
    period: Period
    rows: list[tuple[int, Row]]
    """Those who have played, best first, each with a rank that equals share."""
    winners: set[int]
    """The ids of the members who had won it before its order changed."""

    @classmethod
    def of(cls, roster: Roster, period: Period, rows: Iterable[Row]) -> "Ranking":
        ranked: list[tuple[int, Row]] = []
        for _order, equals in groupby(sorted(rows, key=Row.order), key=Row.order):
            rank = len(ranked) + 1
            ranked += [(rank, row) for row in equals]
        return cls(period, ranked, roster.wins[period])

    @property
    def is_open(self) -> bool:
        return not too_late_to_begin(self.period.last)

    @property
    def leaders(self) -> list[Row]:
        won = [row for _rank, row in self.rows if row.member.pk in self.winners]
        return won or [row for rank, row in self.rows if rank == 1]

    @property
    def decided(self) -> bool:
        """The leaders have won. While it is open, someone may yet join and play."""
        waiting = self.is_open or any(row.provisional for _rank, row in self.rows)
        return bool(self.winners) or not waiting

    def still_to_play(self, roster: Roster) -> list[Member]:
        played = {row.member.pk for _rank, row in self.rows}
        due = (one for one in roster.members.values() if one.joined_on <= self.period.last)
        return [one for one in due if one.pk not in played] if self.is_open else []

    def place_of(self, member: Member) -> tuple[int, Row] | None:
        return next((place for place in self.rows if place[1].member == member), None)
