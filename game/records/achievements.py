"""Achievements, each a figure from the records and a goal for it."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext_noop as _

from ..engine.layouts import GOLF
from ..engine.rounds import HOLES
from ..engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from ..engine.scoring import is_cleared
from .book import GOLF_RULES, Records, Tally

Measure = Callable[[Records], int]


class Achievement(NamedTuple):
    name: str
    """Untranslated, like the task."""
    task: str
    goal: int
    progress: Measure
    relative: Rules | None = None


def _cleared_unaided(rules: Rules) -> Measure:
    return lambda records: int(any(map(is_cleared, records.tallies[rules].best_deals.unaided)))


def _most_spare_stock(tally: Tally) -> int:
    return -min([0, *tally.scores])


def _rounds_under_par(records: Records) -> int:
    par = GOLF.par * HOLES
    return sum(total < par for total in records.golf.best_rounds.unaided)


def _king_rules_cleared(records: Records) -> int:
    return sum(bool(records.tallies[rules].cleared) for rules in GOLF_RULES)


# The database and the exported file name these by position, so new ones go at the end.
# fmt: off
ACHIEVEMENTS = (
    Achievement(_("On the green"), _("Win a game of Golf: leave 5 cards or fewer"),
                1, lambda r: r.golf.won(GOLF.par)),
    Achievement(_("Holed out"), _("Clear the table in Golf"),
                1, lambda r: r.golf.cleared),
    Achievement(_("All your own work"), _("Clear a standard deal of Golf without help"),
                1, _cleared_unaided(Rules())),
    Achievement(_("Clubs to spare"), _("Clear Golf with 5 cards still in the stock"),
                5, lambda r: _most_spare_stock(r.golf)),
    Achievement(_("Long drive"), _("Play a run of 10 cards in Golf"),
                10, lambda r: r.golf.longest_run),
    Achievement(_("Tee to green"), _("Play a run of 15 cards in Golf"),
                15, lambda r: r.golf.longest_run),
    Achievement(_("In the groove"), _("Win 5 games of Golf in a row"),
                5, lambda r: r.golf.streak.longest),
    Achievement(_("The full nine"), _("Finish a round of Golf"),
                1, lambda r: r.golf.rounds),
    Achievement(_("In the red"), _("Finish a round of Golf under 45, without help"),
                1, _rounds_under_par),
    Achievement(_("Three Kings"), _("Clear Golf under each King rule"),
                len(GOLF_RULES), _king_rules_cleared),
    Achievement(_("Dawn patrol"), _("Finish the daily 7 days running"),
                7, lambda r: r.dailies.longest),
    Achievement(_("Club regular"), _("Play 100 games of Golf"),
                100, lambda r: r.golf.played),
    Achievement(_("Summit"), _("Clear TriPeaks without help"),
                1, _cleared_unaided(TRIPEAKS), TRIPEAKS),
    Achievement(_("Travelling light"), _("Clear TriPeaks with 8 cards still in the stock"),
                8, lambda r: _most_spare_stock(r.tallies[TRIPEAKS]), TRIPEAKS),
    Achievement(_("Ridge walk"), _("Win 5 games of TriPeaks in a row"),
                5, lambda r: r.tallies[TRIPEAKS].streak.longest, TRIPEAKS),
    Achievement(_("Event horizon"), _("Clear Black Hole without help"),
                1, _cleared_unaided(BLACK_HOLE), BLACK_HOLE),
    Achievement(_("Strong pull"), _("Play 40 cards into the Black Hole"),
                40, lambda r: r.tallies[BLACK_HOLE].longest_run, BLACK_HOLE),
    Achievement(_("Nothing escapes"), _("Clear Black Hole 10 times"),
                10, lambda r: r.tallies[BLACK_HOLE].cleared, BLACK_HOLE),
)
# fmt: on


def reached(records: Records) -> set[int]:
    """The positions of the achievements whose goals these records meet."""
    return {
        index
        for index, achievement in enumerate(ACHIEVEMENTS)
        if achievement.progress(records) >= achievement.goal
    }
