"""What comes off a member's score: a ninth of the handicap that they had when they played."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from django.db import OperationalError
from django.db.models import QuerySet

from ..engine.rounds import HOLES
from ..players.grading import Grader
from ..players.models import Player
from ..players.records import first_daily_finish, handicap_holes
from ..players.transactions import writing
from ..records.facts import Outcome
from ..records.grades import FEWEST_HOLES, handicap, ungraded
from .models import ClubResult

MOST_AT_ONCE = 10
"""The results that one request tries to settle."""


class Allowance(NamedTuple):
    tenths: int
    provisional: bool
    """Holes that the coach has not graded could still change it."""


def holes_before(player: Player, finish: Outcome) -> list[Outcome]:
    # A finish from an earlier release may have no time, and must not count towards itself.
    return [hole for hole in handicap_holes(player, before=finish.at) if hole != finish]


def allowance(holes: Sequence[Outcome]) -> Allowance:
    tenths = round((handicap(holes) or 0) * 10 / HOLES)
    return Allowance(tenths, len(holes) >= FEWEST_HOLES and bool(ungraded(holes)))


def settle(results: QuerySet[ClubResult], searches: int) -> bool:
    """Grade the holes that these results wait for, and say whether any may still be waiting.

    It waits for up to so many searches, so it must not be called in a transaction.
    """
    waiting = results.filter(provisional=True)
    batch = waiting.select_related("member__player").order_by("pk")[:MOST_AT_ONCE]
    for result in batch:
        player = result.member.player
        finish = first_daily_finish(player, result.day)
        # Once the finish is erased, or is another player's, the allowance stays as it is.
        found = Allowance(result.allowance, provisional=False)
        if finish and finish.moves == result.moves:
            grader = Grader(player, searches)
            found = allowance(grader.graded(holes_before(player, finish)))
            searches = grader.searches
        if not found.provisional:
            # A database that is full or locked can still be read.
            with suppress(OperationalError), writing():
                waiting.filter(pk=result.pk).update(allowance=found.tenths, provisional=False)
    return bool(batch) and waiting.exists()
