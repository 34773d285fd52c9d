"""The shapes a table can have."""

from typing import NamedTuple


class Layout(NamedTuple):
    decks: int
    columns: int
    depth: int
    par: int
    solvable: bool
    """Whether an exhaustive search of the table is within reach."""

    @property
    def size(self) -> int:
        """The number of cards dealt to the columns."""
        return self.columns * self.depth


GOLF = Layout(decks=1, columns=7, depth=5, par=5, solvable=True)
DOUBLE_GOLF = Layout(decks=2, columns=9, depth=7, par=-3, solvable=False)
BY_DECKS = {layout.decks: layout for layout in (GOLF, DOUBLE_GOLF)}
