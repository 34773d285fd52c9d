"""Achievements, each a figure from the records and a goal for it."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.layouts import GOLF
from ..engine.rounds import HOLES
from ..engine.rules import KingRule
from ..engine.scoring import is_cleared
from .book import Records


class Achievement(NamedTuple):
    name: str
    task: str
    goal: int
    progress: Callable[[Records], int]


def _cleared_unaided(records: Records) -> int:
    best = records.best_deals.get((KingRule.STANDARD, False))
    return int(best is not None and is_cleared(best))


def _rounds_under_par(records: Records) -> int:
    bests = records.best_rounds.items()
    return sum(total < GOLF.par * HOLES for (_, assisted), total in bests if not assisted)


# A save names these by position: add new ones at the end.
ACHIEVEMENTS = (
    Achievement("On the green", "Finish a hole in par or better", 1, lambda r: r.overall.won),
    Achievement("Holed out", "Clear the table", 1, lambda r: r.overall.cleared),
    Achievement("All your own work", "Clear a standard deal unaided", 1, _cleared_unaided),
    Achievement(
        "Clubs to spare",
        "Clear the table with 5 cards still in the stock",
        5,
        lambda r: -min([0, *r.overall.scores]),
    ),
    Achievement("Long drive", "Play a run of 10 cards", 10, lambda r: r.overall.longest_run),
    Achievement("Tee to green", "Play a run of 15 cards", 15, lambda r: r.overall.longest_run),
    Achievement("In the groove", "Win 5 games in a row", 5, lambda r: r.streak.longest),
    Achievement("The full nine", "Finish a round", 1, lambda r: len(r.recent_rounds)),
    Achievement("In the red", "Finish a round under par, unaided", 1, _rounds_under_par),
    Achievement(
        "Three Kings",
        "Clear the table under each King rule",
        len(KingRule),
        lambda r: sum(bool(tally.cleared) for tally in r.tallies.values()),
    ),
    Achievement("Dawn patrol", "Finish the daily 7 days running", 7, lambda r: r.dailies.longest),
    Achievement("Club regular", "Play 100 games", 100, lambda r: r.overall.played),
)


def award(records: Records) -> list[Achievement]:
    """Enter the achievements that have just been earned, and return them."""
    standing = records.as_they_stand()
    earned = {
        index: achievement
        for index, achievement in enumerate(ACHIEVEMENTS)
        if index not in records.achievements and achievement.progress(standing) >= achievement.goal
    }
    records.achievements.update(earned)
    return list(earned.values())
