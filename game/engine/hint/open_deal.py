"""The hint where nothing is hidden: it follows the best line that the solver can find."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from ..history import Game
from ..position import Position
from ..sight import Sight
from ..solver import Bounds, Solution, narrowing
from .search import Prospect


class Outlook(NamedTuple):
    line: str
    """To the end of the deal. Where none clears the table, the one that leaves the fewest cards."""
    clears: bool | None
    """Whether any line clears the table, or None if that is not known."""


class LastChance(NamedTuple):
    step: int
    """How many of the game's moves lead to the last position that is known to be clearable."""
    line: str
    """How to clear it."""
    certain: bool
    """False if a later position might be clearable too."""


def outlook(sight: Sight) -> Outlook:
    bounds = _best(sight)
    return Outlook(bounds.found.moves, bounds.clears)


def prospects(sight: Sight) -> tuple[Prospect, ...]:
    """The best score found after each legal move, starting with the hint's. A search for each."""
    position = _position(sight)
    score, line = _best(sight).found
    others = (move for move in sight.plays if move != line[0])
    found = [Prospect(move, score) for move in line[:1]]
    found += (Prospect(move, _best(position.after(move).sight).found.score) for move in others)
    return tuple(sorted(found, key=lambda prospect: prospect.score))


def last_chance(game: Game) -> LastChance | None:
    """None if no position of the game is known to be clearable, not even its opening."""
    sights = [position.sight for position in game.positions()]
    lost = bisect_left(sights, True, key=lambda sight: not _verdict(sight).clears)
    if not lost:
        return None
    certain = all(_verdict(sight).clears is False for sight in sights[lost : lost + 1])
    return LastChance(lost - 1, _verdict(sights[lost - 1]).found.moves, certain)


def best_lines(game: Game) -> tuple[Solution, ...]:
    """The best score and line found at the opening and after each move.

    A best score never falls as a game goes on, so a stretch whose ends agree needs no search.
    """
    sights = [position.sight for position in game.positions()]
    lines = [_best(sights[-1]).found]
    while (step := len(sights) - len(lines)) > 0:
        score, line = lines[-1]
        first = bisect_left(sights, score, hi=step, key=lambda sight: _best(sight).found.score)
        lines += (Solution(score, game.moves[i:step] + line) for i in reversed(range(first, step)))
        if first:
            lines.append(_best(sights[first - 1]).found)
    return tuple(reversed(lines))


def _position(sight: Sight) -> Position:
    return Position(sight.rules, sight.columns, sight.waste, stock=())


@lru_cache(maxsize=64)
def _best(sight: Sight) -> Bounds:
    *_, last = narrowing(_position(sight))
    return last


@lru_cache(maxsize=64)
def _verdict(sight: Sight) -> Bounds:
    """Searches only until it is known whether the table can be cleared."""
    for bounds in narrowing(_position(sight)):
        if bounds.clears is not None:
            break
    return bounds
