"""A club's days, which are the same for every member. Net scores are in tenths of a stroke."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Case, Count, F, Min, Q, When

from ..play.days import too_late_to_begin
from .models import ClubResult, Member
from .ranking import ranked
from .roster import Roster

# DayScore.order as one number, for the database to compare.
_ORDER = Case(When(assisted=True, then=10_000), default=0) + F("score") * 10 - F("allowance")


class DayScore(NamedTuple):
    member: Member
    score: int
    allowance: int
    assisted: bool
    provisional: bool
    on_its_way: bool = False
    """Only the reader's save has it yet."""

    @property
    def net(self) -> int:
        return self.score * 10 - self.allowance

    @property
    def order(self) -> tuple[int, ...]:
        return self.assisted, self.net


class DayTable(NamedTuple):
    day: date
    scores: list[tuple[int, DayScore]]
    absent: list[Member]
    """They are still to play while the day is open, and afterwards they have missed it."""
    later: list[Member]
    """Their first day comes after this one."""

    @property
    def is_open(self) -> bool:
        return not too_late_to_begin(self.day)

    @property
    def leaders(self) -> list[DayScore]:
        return [score for rank, score in self.scores if rank == 1]

    @property
    def decided(self) -> bool:
        final = sum(not score.provisional for _rank, score in self.scores)
        return _is_decided(self.day, final, len(self.scores) + len(self.absent))

    def of(self, member: Member) -> tuple[int, DayScore] | None:
        return next((row for row in self.scores if row[1].member == member), None)


class DayLeaders(NamedTuple):
    day: date
    members: list[Member]
    decided: bool
    """They have won it."""


def table(roster: Roster, day: date, unsent: DayScore | None = None) -> DayTable:
    """With a finish that is still on its way, unless the club has one from that member."""
    results = ClubResult.objects.filter(club=roster.club, day=day).order_by("member_id")
    rows = results.values_list("member_id", "score", "allowance", "assisted", "provisional")
    scores = {
        member: DayScore(roster.members[member], score, allowance, assisted, provisional)
        for member, score, allowance, assisted, provisional in rows
        if member in roster.members  # Someone may have joined since the roster was read.
    }
    if unsent and unsent.member.joined_on <= day:
        scores.setdefault(unsent.member.pk, unsent)
    others = [member for member in roster.members.values() if member.pk not in scores]
    return DayTable(
        day,
        ranked(scores.values(), lambda score: score.order),
        absent=[member for member in others if member.joined_on <= day],
        later=[member for member in others if member.joined_on > day],
    )


def on_its_way(member: Member, result: ClubResult | None) -> DayScore | None:
    if result is None:
        return None
    return DayScore(
        member, result.score, result.allowance, result.assisted, result.provisional, on_its_way=True
    )


def leaders(roster: Roster, first: date, last: date) -> list[DayLeaders]:
    """Of each of these days on which anyone played, latest first."""
    results = ClubResult.objects.filter(club=roster.club, day__range=(first, last))
    days = results.values_list("day").annotate(
        best=Min(_ORDER), final=Count("day", filter=Q(provisional=False))
    )
    likely = results.annotate(order=_ORDER).filter(order__in=[best for _day, best, _final in days])
    ahead: dict[tuple[date, int], list[Member]] = {}
    for member, day, order in sorted(likely.values_list("member_id", "day", "order")):
        if member in roster.members:
            ahead.setdefault((day, order), []).append(roster.members[member])
    return [
        DayLeaders(day, ahead[day, best], _is_decided(day, final, _expected(roster, day)))
        for day, best, final in sorted(days, reverse=True)
        if (day, best) in ahead
    ]


def own_scores(member: Member, on: Iterable[date]) -> dict[date, int]:
    return dict(ClubResult.objects.filter(member=member, day__in=on).values_list("day", "score"))


def _expected(roster: Roster, day: date) -> int:
    return sum(member.joined_on <= day for member in roster.members.values())


def _is_decided(day: date, final_results: int, expected: int) -> bool:
    """Someone who is alone in a club may yet be joined that day."""
    return too_late_to_begin(day) or final_results == expected > 1
