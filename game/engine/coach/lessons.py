"""The ideas that the coach teaches, and a player who follows them and nothing else.

Each lesson gives points for what a run leaves behind, and fewer is better. The weights were tuned
on deals above 100,000, and rounded.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from enum import IntEnum
from itertools import chain

from ..cards import RANKS, Card
from ..hint.runs import after, every_run, front, longest_runs
from ..history import Game
from ..notation import TURN
from ..rules import KingRule, Rules
from ..sight import Sight

EACH_RANK: list[tuple[int, ...]] = [(rank,) for rank in range(len(RANKS))]


class Lesson(IntEnum):
    """Links and saves hold these numbers."""

    LONG_RUN = 1
    LEVEL_COLUMNS = 2
    OPEN_FRONTS = 3
    NEXT_RUN = 4
    LAST_CHANCE = 5
    STRAND_NOTHING = 6

    def points(self, sight: Sight) -> float:
        return _POINTS[self](sight)


def taught(rules: Rules) -> bool:
    """Whether the lessons were measured: in Golf under any King rule, with no house rule."""
    return rules == Rules(rules.king)


def helpful(king: KingRule) -> list[Lesson]:
    """Those that save strokes under this rule, by `python -m benchmarks.lessons worth`."""
    return [one for one in Lesson if (king, one) != (KingRule.WRAP, Lesson.LAST_CHANCE)]


def follow(game: Game, lessons: Collection[Lesson] = tuple(Lesson)) -> Game:
    """Play to the end of the deal."""
    while not (position := game.position).over:
        run = best_run(position.sight, lessons)
        turns = position.stock and len(run) < position.left
        game = game._replace(moves=game.moves + run + (TURN if turns else ""))
    return game


def best_run(sight: Sight, lessons: Collection[Lesson] = tuple(Lesson)) -> str:
    """Of every run in sight, every part of one, and none. A tie goes to the longest."""

    def points(run: str) -> tuple[bool, float, int]:
        then = after(sight, run)
        total = sum(lesson.points(then) for lesson in lessons) if then.left and sight.stock else 0
        return bool(then.left), round(total, 6), then.left

    return min(every_run(sight), key=points)


def takers(sight: Sight, rank: int, cards: Collection[Card]) -> int:
    """How many of these cards a card of the rank can go on."""
    return sum(sight.rules.fits(rank, on=card.rank) for card in cards)


def chances(sight: Sight) -> int:
    """How many of the unseen cards would give a play, if they were turned."""
    fronts = {front(sight, play).rank for play in sight._replace(waste=()).plays}
    return sum(not fronts.isdisjoint(sight.rules.fitting(card.rank)) for card in sight.unseen)


def spares(sight: Sight, groups: Iterable[tuple[int, ...]]) -> dict[tuple[int, ...], int]:
    """For each group of ranks in the columns, the cards that they can go on, less their own."""
    waiting = Counter(card.rank for card in chain(*sight.columns))
    remaining = waiting + Counter(card.rank for card in sight.unseen)
    takes = [(sight.rules.fitting(rank), count) for rank, count in remaining.items()]
    return {
        ranks: sum(count for fitting, count in takes if not fitting.isdisjoint(ranks)) - cards
        for ranks in groups
        if (cards := sum(waiting[rank] for rank in ranks))
    }


def _cards_left(sight: Sight) -> float:
    return 1.5 * sight.left


def _uneven_columns(sight: Sight) -> float:
    level = sight.left / len(sight.columns)
    return 0.15 * sum((len(column) - level) ** 2 for column in sight.columns)


def _wasted_turns(sight: Sight) -> float:
    return 5 * (1 - chances(sight) / len(sight.unseen))


def _runs_lined_up(sight: Sight) -> float:
    """For each front card, the one or two cards that could follow it."""
    runs = longest_runs(sight._replace(waste=()), furthest=3).values()
    return -0.5 * sum(len(run) - 1 for run in runs)


def _cards_past_help(sight: Sight) -> float:
    """Those that no unseen card can take, and a little for each card behind them."""
    ranks = {card.rank for card in chain(*sight.columns)}
    helpless = {rank for rank in ranks if not takers(sight, rank, sight.unseen)}
    return sum(1 + 0.2 * behind for behind in _behind_each(sight, helpless))


def _stranded_cards(sight: Sight) -> float:
    short = {rank: 1 - spare for (rank,), spare in spares(sight, EACH_RANK).items() if spare < 1}
    return sum(short.values()) + 0.2 * sum(_behind_each(sight, short))


def _behind_each(sight: Sight, ranks: Collection[int]) -> list[int]:
    cards = chain.from_iterable(map(enumerate, sight.columns))
    return [behind for behind, card in cards if card.rank in ranks]


_POINTS: dict[Lesson, Callable[[Sight], float]] = {
    Lesson.LONG_RUN: _cards_left,
    Lesson.LEVEL_COLUMNS: _uneven_columns,
    Lesson.OPEN_FRONTS: _wasted_turns,
    Lesson.NEXT_RUN: _runs_lined_up,
    Lesson.LAST_CHANCE: _cards_past_help,
    Lesson.STRAND_NOTHING: _stranded_cards,
}
