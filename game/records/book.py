"""The record book. A hole enters it once, and no later finish takes anything away."""

from __future__ import annotations

from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from ..engine.rules import KingRule, Rules
from ..engine.scoring import is_cleared
from .dailies import Dailies
from .streaks import LOSS, Streak

GOLF_RULES = tuple(Rules(king) for king in KingRule)


class Outcome(NamedTuple):
    score: int
    assisted: bool


UNKNOWN_ORIGIN = 0
"""Among the origins of a save that is older than they are."""
ORIGIN_BITS = 24
ORIGINS_KEPT = 8

Bests = dict[tuple[Rules, bool], int]
"""The lowest score under some rules, assisted or not."""


class OpenResult(NamedTuple):
    """The lowest finish so far of a hole that can still be undone or restarted."""

    rules: Rules
    hole: Outcome
    longest_run: int
    round: Outcome | None = None
    """The round's total, if this is its last hole."""


@dataclass
class Tally:
    scores: Counter[int] = field(default_factory=Counter)
    given_up: int = 0
    longest_run: int = 0
    streak: Streak = field(default_factory=Streak)
    rounds: int = 0

    @property
    def played(self) -> int:
        return self.scores.total() + self.given_up

    def improve(self, counted: int, lower: int) -> None:
        """A hole that was counted has been finished again, with a lower score."""
        if self.scores[counted]:
            self.scores = self.scores - Counter([counted]) + Counter([lower])

    def won(self, par: int) -> int:
        return sum(count for score, count in self.scores.items() if score <= par)

    @property
    def cleared(self) -> int:
        return sum(count for score, count in self.scores.items() if is_cleared(score))

    @property
    def average(self) -> float | None:
        """Over the games that were finished."""
        if not self.scores:
            return None
        return sum(score * count for score, count in self.scores.items()) / self.scores.total()


@dataclass
class Records:
    tallies: defaultdict[Rules, Tally] = field(default_factory=lambda: defaultdict(Tally))
    streak: Streak = field(default_factory=Streak)
    """Over Golf's three King rules together."""
    best_deals: Bests = field(default_factory=dict)
    best_rounds: Bests = field(default_factory=dict)
    dailies: Dailies = field(default_factory=Dailies)
    achievements: set[int] = field(default_factory=set)
    open_results: dict[int, OpenResult] = field(default_factory=dict)
    """By the serial of a match on the shelf, like the next."""
    holes_closed: dict[int, int] = field(default_factory=dict)
    old_deals: list[int] = field(default_factory=list)
    """The last deals finished under a version 1 save, which kept only their numbers."""
    origins: list[int] = field(default_factory=list)
    """A check value of the first game of each save that has gone into this one."""

    @property
    def golf(self) -> Tally:
        tallies = [self.tallies[rules] for rules in GOLF_RULES]
        return Tally(
            sum((tally.scores for tally in tallies), Counter()),
            sum(tally.given_up for tally in tallies),
            max(tally.longest_run for tally in tallies),
            self.streak,
            sum(tally.rounds for tally in tallies),
        )

    def enter(self, serial: int, result: OpenResult) -> None:
        """Enter a finish. Of the same hole's, the totals take the lowest."""
        if earlier := self.open_results.get(serial):
            self.credit(earlier)
            lowest = min(earlier.hole, result.hole)
            longest_run = max(earlier.longest_run, result.longest_run)
            self.open_results[serial] = result._replace(hole=lowest, longest_run=longest_run)
        else:
            for streak in self._streaks(result.rules):
                streak.add(-serial)
            self.open_results[serial] = result
        self.credit(result)

    def credit(self, result: OpenResult) -> None:
        """Note the bests that a finish sets, whatever becomes of it."""
        tally = self.tallies[result.rules]
        tally.longest_run = max(tally.longest_run, result.longest_run)
        _lower(self.best_deals, result.rules, result.hole)
        if result.round:
            _lower(self.best_rounds, result.rules, result.round)

    def close(self, serial: int) -> None:
        """Make a match's open result final."""
        if result := self.open_results.pop(serial, None):
            self.credit(result)
            tally, score = self.tallies[result.rules], result.hole.score
            tally.scores[score] += 1
            tally.rounds += bool(result.round)
            for streak in self._streaks(result.rules):
                streak.close(serial, won=score <= result.rules.layout.par)

    def count_round(self, rules: Rules, total: Outcome) -> None:
        """One whose last hole is not the player's own."""
        self.tallies[rules].rounds += 1
        _lower(self.best_rounds, rules, total)

    def give_up(self, rules: Rules, longest_run: int) -> None:
        tally = self.tallies[rules]
        tally.given_up += 1
        tally.longest_run = max(tally.longest_run, longest_run)
        for streak in self._streaks(rules):
            streak.add(LOSS)

    def take_back_give_up(self, rules: Rules) -> None:
        tally = self.tallies[rules]
        tally.given_up = max(tally.given_up - 1, 0)

    def mark_as_older(self, text: str) -> None:
        """Give origins to records that were stored, as this text, before there were any."""
        if any(tally.played for tally in self.tallies.values()) or self.open_results:
            self.origins = [UNKNOWN_ORIGIN, origin_of(text)]

    def as_they_stand(self) -> Records:
        """A copy to read from, in which the open results count."""
        shared = (self.dailies, *self.tallies, *self.best_deals, *self.best_rounds)
        records = deepcopy(self, {id(value): value for value in shared})
        for serial in self.open_results:
            records.close(serial)
        return records

    def _streaks(self, rules: Rules) -> list[Streak]:
        own = self.tallies[rules].streak
        return [own, self.streak] if rules in GOLF_RULES else [own]


def origin_of(beginning: object) -> int:
    return 1 + crc32(repr(beginning).encode()) % ((1 << ORIGIN_BITS) - 1)


def _lower(bests: Bests, rules: Rules, result: Outcome) -> None:
    key = rules, result.assisted
    bests[key] = min(result.score, bests.get(key, result.score))
