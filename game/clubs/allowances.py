"""What comes off a member's score: a ninth of the handicap that they had when they played."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from statistics import median

from django.db import OperationalError
from django.db.models import OuterRef, QuerySet, Subquery

from ..engine.rounds import HOLES
from ..players.grading import Grader
from ..players.models import Player
from ..players.records import first_daily_finish, handicap_holes
from ..players.transactions import writing
from ..records.facts import Outcome
from ..records.grades import FEWEST_HOLES, handicap, ungraded
from .models import Club, ClubResult, Member, lock_clubs

MOST_AT_ONCE = 10
"""The results that one request tries to settle."""


def holes_before(player: Player, finish: Outcome) -> list[Outcome]:
    # A finish from an earlier release may have no time, and must not count towards itself.
    return [hole for hole in handicap_holes(player, before=finish.at) if hole != finish]


def allowance_fields(holes: Sequence[Outcome]) -> dict[str, int]:
    """The fields of a ClubResult that follow from a handicap's holes."""
    strokes = handicap(holes)
    return {
        "allowance": round((strokes or 0) * 10 / HOLES),
        "has_handicap": strokes is not None,
        "provisional": len(holes) >= FEWEST_HOLES and bool(ungraded(holes)),
    }


def lend(club: Club, day: date) -> None:
    """Give the day's members who have no handicap their last allowance, or the club's median.

    Call it after each change to the day, so that it does not matter who played first.
    """
    if borrowers := list(ClubResult.objects.filter(club=club, day=day, has_handicap=False)):
        own = ClubResult.objects.filter(member=OuterRef("pk"), day__lte=day, has_handicap=True)
        latest = Subquery(own.order_by("-day").values("allowance")[:1])
        members = Member.objects.filter(club=club).values_list("pk", latest)
        known = {member: tenths for member, tenths in members if tenths is not None}
        usual = round(median(known.values() or [0]))
        for result in borrowers:
            result.allowance = known.get(result.member_id, usual)
        ClubResult.objects.bulk_update(borrowers, ["allowance"])


def settle(results: QuerySet[ClubResult], searches: int) -> bool:
    """Grade the holes that these results wait for, and say whether any may still be waiting.

    It waits for up to so many searches, so it must not be called in a transaction.
    """
    waiting = results.filter(provisional=True, club__handicaps=True)
    batch = waiting.select_related("club", "member__player").order_by("pk")[:MOST_AT_ONCE]
    for result in batch:
        player = result.member.player
        finish = first_daily_finish(player, result.day)
        # Once the finish is erased, or is another player's, the allowance stays as it is.
        fields: dict[str, int] = {"provisional": False}
        if finish and finish.moves == result.moves:
            grader = Grader(player, searches)
            fields = allowance_fields(grader.graded(holes_before(player, finish)))
            searches = grader.searches
        if not fields["provisional"]:
            # A database that is full or locked can still be read.
            with suppress(OperationalError), writing():
                lock_clubs(also=result.club)
                waiting.filter(pk=result.pk).update(**fields)
                lend(result.club, result.day)
    return bool(batch) and waiting.exists()
