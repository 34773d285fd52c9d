"""For each lesson, the fact that shows it at work between two runs, if the position has one."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from ..cards import Card
from ..hint.runs import FURTHEST, after, cards_of, front, longest_run, turning
from ..notation import column_of
from ..sight import Sight
from . import reasons
from .lessons import Lesson, chances, shortages, takers
from .reasons import Reason


class Fork(NamedTuple):
    """Two ways to play until the next turn of the stock. An empty run turns it at once."""

    sight: Sight
    run: str
    rival: str

    @property
    def ours(self) -> Sight:
        return after(self.sight, self.run)

    @property
    def theirs(self) -> Sight:
        return after(self.sight, self.rival)

    @property
    def taken(self) -> list[Card]:
        """The cards that the run plays and the rival leaves."""
        return self._only_in(self.run, self.rival)

    @property
    def kept(self) -> list[Card]:
        """The cards that the rival plays and the run leaves."""
        return self._only_in(self.rival, self.run)

    def gain(self, lesson: Lesson) -> float:
        return round(lesson.points(self.theirs) - lesson.points(self.ours), 6)

    def fact(self, lesson: Lesson) -> Reason | None:
        return _FACTS[lesson](self)

    def _only_in(self, plays: str, others: str) -> list[Card]:
        extra = Counter(cards_of(self.sight, plays)) - Counter(cards_of(self.sight, others))
        return list(extra)


def _long_run(fork: Fork) -> Reason | None:
    sight, run, rival = fork
    if len(run) <= len(rival):
        return None
    rank = front(sight, run[0]).rank
    twins = {play for play in sight.plays if front(sight, play).rank == rank}
    if rival and twins == {run[0], rival[0]} and run[:2] == run[0] * 2:
        return reasons.Frees(rank, cards_of(sight, run)[1], len(run), len(rival))
    return reasons.LongerRun(len(run), len(rival))


def _level_columns(fork: Fork) -> Reason | None:
    sight, run, rival = fork

    def height(play: str) -> int:
        return len(sight.columns[column_of(play)])

    if fork.gain(Lesson.LEVEL_COLUMNS) <= 0:
        return None
    tall = max(Counter(run) - Counter(rival), key=height, default=None)
    short = min(Counter(rival) - Counter(run), key=height, default=None)
    if tall and short and height(tall) > height(short):
        return reasons.Digs(height(tall), height(short))
    pairs = zip(fork.ours.columns, fork.theirs.columns, strict=True)
    last = next((ours[0] for ours, theirs in pairs if ours and not theirs), None)
    fewer_open = sum(map(bool, fork.theirs.columns)) < sum(map(bool, fork.ours.columns))
    return reasons.Empties(last) if last and fewer_open else None


def _open_fronts(fork: Fork) -> Reason | None:
    ours, theirs = chances(fork.ours), chances(fork.theirs)
    return reasons.MoreChances(ours, theirs) if ours > theirs else None


def _next_run(fork: Fork) -> Reason | None:
    """The turn that would gain most, provided that the next run is longer on average too."""
    copies = Counter(card.rank for card in fork.sight.unseen)
    gains: dict[reasons.SetsUp, int] = {}
    for card in {card.rank: card for card in fork.sight.unseen}.values():
        ours = turning(fork.ours, card)
        run, rival = longest_run(ours), longest_run(turning(fork.theirs, card))
        fact = reasons.SetsUp(card, cards_of(ours, run), len(rival))
        gains[fact] = (len(run) - len(rival)) * copies[card.rank]
    real = (fact for fact, gain in gains.items() if gain > 0 and 1 < len(fact.next_run) < FURTHEST)
    return max(real, key=gains.__getitem__, default=None) if sum(gains.values()) > 0 else None


def _last_chance(fork: Fork) -> Reason | None:
    """A card that is harder for the stock to help than any that the rival plays in its place."""

    def help_for(card: Card) -> int:
        return takers(fork.sight, card.rank, fork.sight.unseen)

    hardest = min(fork.taken, key=help_for, default=None)
    if hardest is None or (count := help_for(hardest)) > 1:
        return None
    harder = all(help_for(card) > count for card in fork.kept)
    return reasons.Sheds(hardest, count) if harder else None


def _strand_nothing(fork: Fork) -> Reason | None:
    """Cards that are lost for good count first, then those with none to spare, then with one."""
    for spare in (-1, 0, 1):
        ours, theirs = shortages(fork.ours, spare), shortages(fork.theirs, spare)
        if gain := sum(theirs.values()) - sum(ours.values()):
            break
    if gain <= 0:
        return None
    rank = max(
        (rank for rank in theirs if theirs[rank] > ours.get(rank, 0)), key=theirs.__getitem__
    )
    left = [*chain(*fork.theirs.columns)]
    waiting = sum(card.rank == rank for card in left)
    kept = None
    if waiting <= sum(card.rank == rank for card in chain(*fork.ours.columns)):
        kept = next(card for card in fork.kept if takers(fork.sight, rank, [card]))
    remaining = [*left, *fork.sight.unseen]
    return reasons.Strands(rank, waiting, takers(fork.sight, rank, remaining), kept)


_FACTS: dict[Lesson, Callable[[Fork], Reason | None]] = {
    Lesson.LONG_RUN: _long_run,
    Lesson.LEVEL_COLUMNS: _level_columns,
    Lesson.OPEN_FRONTS: _open_fronts,
    Lesson.NEXT_RUN: _next_run,
    Lesson.LAST_CHANCE: _last_chance,
    Lesson.STRAND_NOTHING: _strand_nothing,
}
