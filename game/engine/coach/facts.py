"""For each lesson, the fact that shows it at work between two runs, if the position has one."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, product
from typing import NamedTuple

from ..cards import KING, Card
from ..hint.runs import after, cards_of, longest_runs, turning
from ..notation import column_of
from ..sight import Sight
from . import reasons
from .lessons import EACH_RANK, Lesson, chances, spares, takers
from .reasons import Reason

_NEXT_BUT_ONE: list[tuple[int, ...]] = [(rank, rank + 2) for rank in range(KING - 1)]
"""Such ranks compete for the rank between them, as Jacks and Kings do for Queens."""


class NextTurn(NamedTuple):
    """An unseen rank, and the longest run that it would start after each way."""

    card: Card
    copies: int
    run: str
    rival: str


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
        """The cards that only the run plays, of the ranks that it plays more of."""
        return self._only_in(self.run, self.rival)

    @property
    def kept(self) -> list[Card]:
        """Likewise, those that only the rival plays."""
        return self._only_in(self.rival, self.run)

    @property
    def next_turns(self) -> list[NextTurn]:
        """Several ranks start on the same front card, so each front card is traced only once."""
        copies = Counter(card.rank for card in self.sight.unseen)
        ways = [(way, longest_runs(way._replace(waste=()))) for way in (self.ours, self.theirs)]

        def started_by(card: Card) -> Iterator[str]:
            for way, runs in ways:
                yield max((runs[play] for play in turning(way, card).plays), key=len, default="")

        cards = {card.rank: card for card in self.sight.unseen}.values()
        return [NextTurn(card, copies[card.rank], *started_by(card)) for card in cards]

    def gain(self, lesson: Lesson) -> float:
        return round(lesson.points(self.theirs) - lesson.points(self.ours), 6)

    def fact(self, lesson: Lesson) -> Reason | None:
        return _FACTS[lesson](self)

    def _only_in(self, plays: str, others: str) -> list[Card]:
        ours, theirs = cards_of(self.sight, plays), cards_of(self.sight, others)
        ranks = Counter(card.rank for card in ours) - Counter(card.rank for card in theirs)
        return [card for card in Counter(ours) - Counter(theirs) if card.rank in ranks]


def _long_run(fork: Fork) -> Reason | None:
    _sight, run, rival = fork
    return reasons.LongerRun(len(run), len(rival)) if len(run) > len(rival) else None


def _level_columns(fork: Fork) -> Reason | None:
    def heights(plays: str, others: str) -> Counter[int]:
        extra = Counter(plays) - Counter(others)
        return Counter(len(fork.sight.columns[column_of(play)]) for play in extra)

    if fork.gain(Lesson.LEVEL_COLUMNS) <= 0:
        return None
    ours, theirs = fork.ours.columns, fork.theirs.columns
    if sum(map(bool, theirs)) < sum(map(bool, ours)):
        pairs = zip(ours, theirs, strict=True)
        return reasons.Empties(next(kept[0] for kept, emptied in pairs if kept and not emptied))
    dug, spared = heights(fork.run, fork.rival), heights(fork.rival, fork.run)
    tall, short = max(dug - spared, default=0), min(spared - dug, default=0)
    return reasons.Digs(tall, short) if tall > short > 0 else None


def _open_fronts(fork: Fork) -> Reason | None:
    ours, theirs = chances(fork.ours), chances(fork.theirs)
    return reasons.MoreChances(ours, theirs) if ours > theirs else None


def _next_run(fork: Fork) -> Reason | None:
    """The turn that would gain most, provided that the next run is longer on average too."""
    gains = {turn: (len(turn.run) - len(turn.rival)) * turn.copies for turn in fork.next_turns}
    real = [turn for turn, gain in gains.items() if gain > 0 and len(turn.run) > 1]
    if not real or sum(gains.values()) <= 0:
        return None
    card, _copies, run, rival = max(real, key=gains.__getitem__)
    return reasons.SetsUp(card, cards_of(fork.ours, run), len(rival))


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
    ways = fork.ours, fork.theirs
    ours, theirs = (spares(way, [*EACH_RANK, *_NEXT_BUT_ONE]) for way in ways)
    for groups, enough in product((EACH_RANK, _NEXT_BUT_ONE), (0, 1, 2)):
        gains = {
            ranks: min(ours.get(ranks, enough), enough) - min(theirs.get(ranks, enough), enough)
            for ranks in groups
        }
        if sum(gains.values()):
            break
    left = Counter(card.rank for card in chain(*fork.theirs.columns))
    short = [ranks for ranks, gain in gains.items() if gain > 0 and left.keys() >= {*ranks}]
    if not short or sum(gains.values()) <= 0:
        return None
    ranks = min(short, key=theirs.__getitem__)
    waiting = sum(left[rank] for rank in ranks)
    taken = (card for card in fork.taken if card.rank in ranks)
    fitting = fork.sight.rules.fitting
    named = next(chain((card for card in fork.kept if fitting(card.rank) & {*ranks}), taken))
    kept_for = tuple(rank for rank in ranks if rank in fitting(named.rank))
    return reasons.Strands(ranks, waiting, waiting + theirs[ranks], named, kept_for)


_FACTS: dict[Lesson, Callable[[Fork], Reason | None]] = {
    Lesson.LONG_RUN: _long_run,
    Lesson.LEVEL_COLUMNS: _level_columns,
    Lesson.OPEN_FRONTS: _open_fronts,
    Lesson.NEXT_RUN: _next_run,
    Lesson.LAST_CHANCE: _last_chance,
    Lesson.STRAND_NOTHING: _strand_nothing,
}
