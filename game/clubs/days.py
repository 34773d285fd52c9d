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
    winners: list[Member]
    """They had won it before a result came late."""

    @property
    def is_open(self) -> bool:
        return not too_late_to_begin(self.day)

    @property
    def leaders(self) -> list[DayScore]:
        if self.winners:
            return [score for _rank, score in self.scores if score.member in self.winners]
        return [score for rank, score in self.scores if rank == 1]

    @property
    def decided(self) -> bool:
        settled = not any(score.provisional for _rank, score in self.scores)
        over = _is_over(self.day, len(self.scores), len(self.scores) + len(self.absent))
        return bool(self.winners) or (settled and over)

    def of(self, member: Member) -> tuple[int, DayScore] | None:
        return next((row for row in self.scores if row[1].member == member), None)


class DayLeaders(NamedTuple):
    day: date
    members: list[Member]
    decided: bool
    """They have won it."""


def table(roster: Roster, day: date) -> DayTable:
    results = ClubResult.objects.filter(club=roster.club, day=day).order_by("member_id")
    rows = results.values_list("member_id", "score", "allowance", "assisted", "provisional")
    scores = {
        member: DayScore(roster.members[member], score, allowance, assisted, provisional)
        for member, score, allowance, assisted, provisional in rows
        if member in roster.members  # Someone may have joined since the roster was read.
    }
    others = [member for member in roster.members.values() if member.pk not in scores]
    return DayTable(
        day,
        ranked(scores.values(), lambda score: score.order),
        absent=[member for member in others if member.joined_on <= day],
        later=[member for member in others if member.joined_on > day],
        winners=roster.winners(day, day),
    )


def leaders(roster: Roster, first: date, last: date) -> list[DayLeaders]:
    """Of each of these days on which anyone played, latest first."""
    results = ClubResult.objects.filter(club=roster.club, day__range=(first, last))
    days = results.values_list("day").annotate(
        best=Min(_ORDER), played=Count("day"), unsettled=Count("day", filter=Q(provisional=True))
    )
    likely = results.annotate(order=_ORDER).filter(order__in=[row[1] for row in days])
    ahead: dict[tuple[date, int], list[Member]] = {}
    for member, day, order in sorted(likely.values_list("member_id", "day", "order")):
        if member in roster.members:
            ahead.setdefault((day, order), []).append(roster.members[member])
    found = []
    for day, best, played, unsettled in sorted(days, reverse=True):
        if winners := roster.winners(day, day):
            found.append(DayLeaders(day, winners, decided=True))
        elif (day, best) in ahead:
            decided = not unsettled and _is_over(day, played, _expected(roster, day))
            found.append(DayLeaders(day, ahead[day, best], decided))
    return found


def own_scores(member: Member, on: Iterable[date]) -> dict[date, int]:
    return dict(ClubResult.objects.filter(member=member, day__in=on).values_list("day", "score"))


def _expected(roster: Roster, day: date) -> int:
    return sum(member.joined_on <= day for member in roster.members.values())


def _is_over(day: date, played: int, expected: int) -> bool:
    """Someone who is alone in a club may yet be joined that day."""
    return too_late_to_begin(day) or played == expected > 1
