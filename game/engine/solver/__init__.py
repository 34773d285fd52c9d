"""The best score of a position when every card is known, and a line that reaches it."""

from collections.abc import Callable, Iterable, Iterator

from ..layouts import FANS, GOLF, PEAKS, Layout
from ..position import Position
from ..rules import Rules
from ..scoring import is_cleared
from . import black_hole, golf, tripeaks
from .solution import Bounds, Solution

__all__ = ["Bounds", "Solution", "best", "first_clearable", "narrowing", "solve"]

Search = Callable[[Position], Iterator[Bounds]]


def _exact(solve: Callable[[Position], Solution]) -> Search:
    def search(position: Position) -> Iterator[Bounds]:
        found = solve(position)
        yield Bounds(found, found.score)

    return search


_SEARCHES: dict[Layout, Search] = {
    GOLF: _exact(golf.solve),
    PEAKS: _exact(tripeaks.solve),
    FANS: black_hole.narrowing,
}


def narrowing(position: Position) -> Iterator[Bounds]:
    """What is known after each stage of the layout's search, which must be solvable."""
    return _SEARCHES[position.rules.layout](position)


def best(position: Position) -> Solution | None:
    """None when it is not known: with two decks, or in a rare Black Hole position."""
    if not position.rules.layout.solvable:
        return None
    *_, last = narrowing(position)
    return last.found if last.exact else None


def solve(position: Position) -> Solution:
    """Raises ValueError where `best` does not know."""
    _check_solvable(position.rules)
    if (solution := best(position)) is None:
        raise ValueError("the search ran out of work before it settled this position")
    return solution


def first_clearable(numbers: Iterable[int], rules: Rules) -> int | None:
    """The first of these deals that is known to be clearable. Raises ValueError for two decks."""
    _check_solvable(rules)
    for number in numbers:
        solution = best(Position.opening(number, rules))
        if solution and is_cleared(solution.score):
            return number
    return None


def _check_solvable(rules: Rules) -> None:
    if not rules.layout.solvable:
        raise ValueError("two decks are too large to solve exactly")
