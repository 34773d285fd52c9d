"""What a player can see. The hint and the templates get nothing more."""

from typing import NamedTuple

from .cards import Card
from .notation import PLAYS, TURN, Move
from .rules import Rules


class Sight(NamedTuple):
    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    waste: tuple[Card, ...]
    unseen: tuple[Card, ...]
    """The stock's cards, sorted, so that their order gives nothing away."""

    @property
    def top(self) -> int | None:
        """The rank on top of the waste."""
        return self.waste[-1].rank if self.waste else None

    @property
    def left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def plays(self) -> tuple[Move, ...]:
        """The columns whose front card fits."""
        top = self.top
        return tuple(
            move
            for move, column in zip(PLAYS, self.columns, strict=False)
            if column and self.rules.fits(column[-1].rank, top)
        )

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return (*self.plays, TURN) if self.unseen and self.left else self.plays
