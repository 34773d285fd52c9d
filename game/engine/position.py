"""A position, and the moves that lead from it to the next."""

from __future__ import annotations

from typing import NamedTuple

from .cards import Card
from .deals import deal
from .notation import TURN, Move, column_of
from .rules import Rules
from .scoring import final_score
from .sight import Sight


class IllegalMove(ValueError):
    """A readable move that the rules do not allow here."""


class Position(NamedTuple):
    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    """Each from back to front."""
    waste: tuple[Card, ...]
    stock: tuple[Card, ...]
    """In the order it is turned."""

    @classmethod
    def opening(cls, number: int, rules: Rules) -> Position:
        return cls(rules, *deal(number, rules))

    @property
    def sight(self) -> Sight:
        return Sight(self.rules, self.columns, self.waste, tuple(sorted(self.stock)))

    @property
    def left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def over(self) -> bool:
        return not any(self.columns) or not (self.stock or self.sight.plays)

    @property
    def score(self) -> int:
        """The score if play ended here."""
        return final_score(self.left, len(self.stock))

    def after(self, move: Move) -> Position:
        return self.turn() if move == TURN else self.play(column_of(move))

    def play(self, index: int) -> Position:
        """Move a column's front card to the waste."""
        rules, columns, waste, stock = self
        column = columns[index] if 0 <= index < len(columns) else ()
        if not column or not rules.fits(column[-1].rank, on=waste[-1].rank if waste else None):
            raise IllegalMove(f"column {index + 1} has no card that fits")
        columns = (*columns[:index], column[:-1], *columns[index + 1 :])
        return Position(rules, columns, (*waste, column[-1]), stock)

    def turn(self) -> Position:
        """Turn the next stock card onto the waste."""
        rules, columns, waste, stock = self
        if not stock or not any(columns):
            raise IllegalMove("there is no stock card to turn")
        return Position(rules, columns, (*waste, stock[0]), stock[1:])
