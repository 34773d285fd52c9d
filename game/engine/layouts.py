"""Layouts: where the cards lie, what covers what, and what is face down."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .cards import Card
from .notation import PLAYS, Move

Columns = tuple[tuple[Card, ...], ...]
"""The cards at each place, from back to front."""


class Spot(NamedTuple):
    row: int
    across: int
    """From the left, in halves of a card's width."""


@dataclass(frozen=True, eq=False, repr=False)
class Layout:
    """Each exists once, so it is compared and hashed by identity, which every move relies on."""

    name: str
    """The game's name in links."""
    spots: tuple[Spot, ...]
    """One for each place."""
    depth: int
    """How many cards are dealt to each place."""
    par: int
    decks: int = 1
    solvable: bool = True
    """Whether a search for the best score is within reach."""
    starter: Card | None = None
    """The card that always starts the waste."""
    deals_clear: bool = False
    """Every fresh deal can be cleared, because the others are stuck within a few moves."""

    @cached_property
    def columns(self) -> int:
        return len(self.spots)

    @cached_property
    def size(self) -> int:
        """The number of cards dealt to the columns."""
        return self.columns * self.depth

    @cached_property
    def places(self) -> tuple[Move, ...]:
        return PLAYS[: self.columns]

    @cached_property
    def covers(self) -> dict[int, tuple[int, ...]]:
        """For each place that others overlap from the row below, those places. All are indexes."""
        overlaps = (
            tuple(i for i, spot in enumerate(self.spots) if _overlaps(spot, under))
            for under in self.spots
        )
        return {index: covers for index, covers in enumerate(overlaps) if covers}

    def is_covered(self, index: int, columns: Columns) -> bool:
        """A covered card lies face down, and cannot be played."""
        return any(map(columns.__getitem__, self.covers.get(index, ())))

    def face_down(self, columns: Columns) -> list[int]:
        pile = columns.__getitem__
        return [index for index, covers in self.covers.items() if any(map(pile, covers))]

    def __repr__(self) -> str:
        return next(name for name, value in globals().items() if value is self)

    def __reduce__(self) -> str:
        """A copy, or a layout sent to another process, is the constant of the same name."""
        return repr(self)


def _overlaps(spot: Spot, under: Spot) -> bool:
    return spot.row == under.row + 1 and abs(spot.across - under.across) == 1


def _rows(*rows: Sequence[int]) -> tuple[Spot, ...]:
    return tuple(Spot(row, across) for row, spots in enumerate(rows) for across in spots)


GOLF = Layout("golf", _rows(range(0, 14, 2)), depth=5, par=5)
DOUBLE_GOLF = Layout("golf", _rows(range(0, 18, 2)), depth=7, par=-3, decks=2, solvable=False)
PEAKS = Layout(
    "tripeaks",
    _rows((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 19, 2), range(0, 20, 2)),
    depth=1,
    par=0,
)
FANS = Layout(
    "blackhole",
    _rows(range(0, 12, 2), range(0, 12, 2), range(0, 10, 2)),
    depth=3,
    par=0,
    starter=Card.parse("AS"),
    deals_clear=True,
)

BY_DECKS = {layout.decks: layout for layout in (GOLF, DOUBLE_GOLF)}
"""Golf's own layouts, between which a house rule chooses."""
