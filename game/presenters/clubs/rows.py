"""The rows of a club's tables."""

from collections import Counter
from typing import NamedTuple

from ...clubs.days import DayLeaders, DayTable
from ...clubs.models import Member
from ...clubs.periods import PeriodTable
from .. import words


class ScoreRow(NamedTuple):
    nickname: str
    own: bool
    rank: int
    ascii_score: int
    score: str
    net: str
    """Empty where it is the same as the score."""
    assisted: bool
    beside: str
    """The address of their hole beside the reader's, if the reader may see it."""


class AbsentRow(NamedTuple):
    nickname: str
    own: bool
    first_day: str
    """If that is still to come on this day."""


class AverageRow(NamedTuple):
    nickname: str
    own: bool
    rank: int
    played: int
    wins: int
    score: str
    net: str
    ascii_net: str
    latecomer: bool


def score_rows(table: DayTable, reader: Member, beside: str) -> list[ScoreRow]:
    rows = []
    for rank, score in table.scores:
        own = score.member.pk == reader.pk
        row = ScoreRow(
            score.member.nickname,
            own,
            rank,
            score.score,
            words.signed(score.score),
            _tenths(score.net) if score.allowance else "",
            score.assisted,
            f"{beside}{score.member.pk}/" if beside and not own else "",
        )
        rows.append(row)
    return rows


def absent_rows(table: DayTable, reader: Member) -> list[AbsentRow]:
    """A member to the east may have joined on the next day, but is in the club already."""
    later = table.later if table.is_open else []
    return [AbsentRow(one.nickname, one == reader, "") for one in table.absent] + [
        AbsentRow(one.nickname, one == reader, words.short_day_name(one.joined_on)) for one in later
    ]


def average_rows(table: PeriodTable, days: list[DayLeaders], reader: Member) -> list[AverageRow]:
    first, last = table.period
    won = (day for day in days if day.decided and first <= day.day <= last)
    wins = Counter(member.pk for day in won for member in day.members)
    return [
        AverageRow(
            average.member.nickname,
            average.member.pk == reader.pk,
            rank,
            average.played,
            wins[average.member.pk],
            _tenths(average.score),
            _tenths(average.net) if average.net != average.score else "",
            f"{average.net / 10:.1f}",
            average.latecomer,
        )
        for rank, average in table.averages
    ]


def _tenths(tenths: int) -> str:
    return words.signed(tenths / 10, 1)
