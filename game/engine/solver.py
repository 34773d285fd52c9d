"""The best score of a position whose stock order is known, and a line that reaches it."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from .notation import PLAYS, TURN
from .position import Position
from .rules import Rules
from .scoring import final_score, is_cleared


class Solution(NamedTuple):
    score: int
    moves: str
    """From the position to the end of the deal, trailing stock turns included."""


def solve(position: Position) -> Solution:
    """Raises ValueError if the layout is too large to search."""
    rules = position.rules
    if not rules.layout.solvable:
        raise ValueError("two decks are too large to solve exactly")
    columns = [[card.rank for card in reversed(column)] for column in position.columns]
    tops = [position.sight.top, *(card.rank for card in position.stock)]
    strides = [prod(len(c) + 1 for c in columns[:i]) for i in range(len(columns) + 1)]
    size = strides[-1]
    cards: dict[int, list[tuple[int, int]]] = {}
    for column, stride, period in zip(columns, strides, strides[1:], strict=False):
        mask, width = (1 << stride) - 1, period
        while width < size:
            mask, width = mask | mask << width, 2 * width
        for taken, rank in enumerate(column):
            cards.setdefault(rank, []).append((mask << taken * stride, stride))
    fitting = {on: [rank for rank in cards if rules.fits(rank, on)] for on in {*tops, *cards}}
    reached, history = 1, []
    for top in tops:
        history.append(reached)
        runs = {top: reached}
        while runs:
            longer: dict[int | None, int] = {}
            for on, tables in runs.items():
                for rank in fitting[on]:
                    for mask, stride in cards[rank]:
                        if found := tables & mask:
                            longer[rank] = longer.get(rank, 0) | found << stride
            runs = longer
            for tables in runs.values():
                reached |= tables
        if reached >> size - 1:
            break
    layers = [1]
    for column, stride in zip(columns, strides, strict=False):
        wider = [0] * (len(layers) + len(column))
        for total, layer in enumerate(layers):
            for taken in range(len(column) + 1):
                wider[total + taken] |= layer << taken * stride
        layers = wider
    played = max(total for total, layer in enumerate(layers) if layer & reached)
    table = (layers[played] & reached).bit_length() - 1

    def run_to(table: int, then: int | None, turns: int) -> tuple[int, str] | None:
        if (then is None or rules.fits(then, tops[turns])) and history[turns] >> table & 1:
            return table, ""
        for move, column, stride in zip(PLAYS, columns, strides, strict=False):
            taken = table // stride % (len(column) + 1)
            if taken and (then is None or rules.fits(then, column[taken - 1])):
                if run := run_to(table - stride, column[taken - 1], turns):
                    return run[0], run[1] + move
        return None

    line = []
    for turns in reversed(range(len(history))):
        run = run_to(table, None, turns)
        assert run
        table = run[0]
        line.append(run[1])
    return Solution(
        final_score(position.left - played, len(tops) - len(history)), TURN.join(reversed(line))
    )


def first_clearable(numbers: Iterable[int], rules: Rules) -> int | None:
    """The first of these deals that can be cleared."""
    return next((n for n in numbers if is_cleared(solve(Position.opening(n, rules)).score)), None)
