"""What a page shows of a position, for comparing a reply with the engine."""

import re
from typing import NamedTuple, Self

from game.engine.notation import TURN, Move
from game.engine.position import Position
from tests.support.client import tags


class ShownTable(NamedTuple):
    columns: tuple[tuple[str, ...], ...]
    top: str
    left: int
    stock: int
    score: int | None

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(
            tuple(tuple(map(str, column)) for column in position.columns),
            str(position.waste[-1]),
            position.left,
            len(position.stock),
            position.score if position.over else None,
        )

    @classmethod
    def shown(cls, page: str) -> Self:
        (table,) = tags(page, 'id="table"')
        _, *piles = re.split(r'(data-column=|id="waste")', page)
        columns = []
        waste: tuple[str, ...] = ()
        for kind, markup in zip(piles[::2], piles[1::2], strict=True):
            cards = tuple(re.findall(r'data-card="(\w+)"', markup))
            if kind == "data-column=":
                columns.append(cards)
            else:
                waste = cards
        return cls(
            tuple(columns),
            waste[-1],
            int(table["data-left"]),
            int(table["data-stock"]),
            int(table["data-score"]) if "data-score" in table else None,
        )


def button(move: Move) -> str:
    """The value of the button that makes a move."""
    return "stock" if move == TURN else move


def played(records_page: str) -> int:
    (count,) = re.findall(r'data-stat="played"[^>]*>([0-9]+)<', records_page)
    return int(count)
