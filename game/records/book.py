"""The record book. A hole counts once, and no later finish takes anything away."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from heapq import nsmallest

from ..encoding.parsing import RULES_BY_QUERY
from ..engine.layouts import GOLF
from ..engine.rules import KingRule, Rules
from ..engine.scoring import is_cleared
from ..play.kinds import KINDS
from .carried import Carried, Streak, beyond_rows, groups, latest_streak
from .dailies import Dailies
from .facts import Card, Outcome

GOLF_RULES = tuple(Rules(king) for king in KingRule)
_COUNTED_RULES = {query: rules for query, rules in RULES_BY_QUERY.items() if not rules.friendly}


@dataclass
class Bests:
    """Every score that could be a best, with help and without."""

    unaided: list[int] = field(default_factory=list)
    assisted: list[int] = field(default_factory=list)

    def add(self, score: int, assisted: bool) -> None:
        (self.assisted if assisted else self.unaided).append(score)

    def lowest(self, assisted: bool = False) -> int | None:
        return min(self.assisted if assisted else self.unaided, default=None)

    def is_alone_the_lowest(self, score: int) -> bool:
        """Whether this unaided score has beaten others."""
        lowest = nsmallest(2, self.unaided)
        return len(lowest) == 2 and score == lowest[0] < lowest[1]

    def __add__(self, other: Bests) -> Bests:
        return Bests(self.unaided + other.unaided, self.assisted + other.assisted)


@dataclass
class Tally:
    scores: Counter[int] = field(default_factory=Counter)
    given_up: int = 0
    longest_run: int = 0
    streak: Streak = field(default_factory=Streak)
    rounds: int = 0
    best_deals: Bests = field(default_factory=Bests)
    best_rounds: Bests = field(default_factory=Bests)

    @property
    def played(self) -> int:
        return self.scores.total() + self.given_up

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
    tallies: defaultdict[Rules, Tally]
    golf: Tally
    """Golf's three King rules together."""
    dailies: Dailies

    @classmethod
    def of(
        cls,
        outcomes: Sequence[Outcome],
        cards: Iterable[Card],
        saves: Sequence[Carried],
        begun: Iterable[date] = (),
    ) -> Records:
        """The outcomes come earliest first. Games with house rules count for nothing."""
        tallies: defaultdict[Rules, Tally] = defaultdict(Tally)
        holes = _by_hole(outcomes)
        under_rules = defaultdict(list)
        for hole in holes:
            under_rules[hole[0].rules].append(hole)
        for query, rules in _COUNTED_RULES.items():
            tally, own = tallies[rules], under_rules[query]
            _count_holes(tally, own, rules)
            streaks = [(s, s.tallies[query].streak) for s in saves if query in s.tallies]
            tally.streak = _streak(latest_streak(streaks), own, rules.layout.par)
        _count_cards(tallies, cards)
        _count_carried(tallies, saves)
        golf_queries = {query for query, rules in _COUNTED_RULES.items() if rules in GOLF_RULES}
        golf = _together([tallies[rules] for rules in GOLF_RULES])
        golf.streak = _streak(
            latest_streak((save, save.golf_streak) for save in saves),
            [hole for hole in holes if hole[0].rules in golf_queries],
            GOLF.par,
        )
        dailies = Dailies.of((one for one in outcomes if one.kind == "daily"), saves, begun)
        return cls(tallies, golf, dailies)


def _by_hole(outcomes: Iterable[Outcome]) -> list[list[Outcome]]:
    """Each hole's outcomes, in the order of their first."""
    holes = defaultdict(list)
    for outcome in outcomes:
        holes[outcome.which_hole].append(outcome)
    return list(holes.values())


def _count_holes(tally: Tally, holes: list[list[Outcome]], rules: Rules) -> None:
    hides_cards = rules.hides_cards
    for outcomes in holes:
        counted = None
        for outcome in outcomes:
            tally.longest_run = max(tally.longest_run, outcome.longest_run)
            if outcome.given_up:
                continue
            is_later = counted is not None
            tally.best_deals.add(outcome.score, outcome.assisted or (is_later and hides_cards))
            if counted is None or not KINDS[outcome.kind].first_finish_counts:
                counted = outcome.score if counted is None else min(counted, outcome.score)
        if counted is None:
            tally.given_up += 1
        else:
            tally.scores[counted] += 1


def _streak(carried: Streak, holes: list[list[Outcome]], par: int) -> Streak:
    """It follows each hole's first outcome."""
    current, longest = carried
    for first, *_later in holes:
        if not first.carried:
            current = current + 1 if first.score <= par and not first.given_up else 0
            longest = max(longest, current)
    return Streak(current, longest)


def _count_cards(tallies: defaultdict[Rules, Tally], cards: Iterable[Card]) -> None:
    rounds = set()
    for card in cards:
        if rules := _COUNTED_RULES.get(card.rules):
            rounds.add((rules, card.number))
            tallies[rules].best_rounds.add(card.total, card.assisted)
    for rules, _number in rounds:
        tallies[rules].rounds += 1


def _count_carried(tallies: defaultdict[Rules, Tally], saves: Sequence[Carried]) -> None:
    for group in groups(saves):
        for query, rest in beyond_rows(group):
            tally = tallies[RULES_BY_QUERY[query]]
            tally.scores.update(rest.scores)
            tally.given_up += rest.given_up
            tally.rounds += rest.rounds
    for query, carried in (pair for save in saves for pair in save.tallies.items()):
        tally = tallies[RULES_BY_QUERY[query]]
        tally.longest_run = max(tally.longest_run, carried.longest_run)
        for best in carried.best_deals:
            tally.best_deals.add(*best)
        for best in carried.best_rounds:
            tally.best_rounds.add(*best)


def _together(tallies: list[Tally]) -> Tally:
    return Tally(
        sum((tally.scores for tally in tallies), Counter()),
        sum(tally.given_up for tally in tallies),
        max(tally.longest_run for tally in tallies),
        rounds=sum(tally.rounds for tally in tallies),
        best_deals=sum((tally.best_deals for tally in tallies), Bests()),
        best_rounds=sum((tally.best_rounds for tally in tallies), Bests()),
    )
