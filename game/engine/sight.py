"""What a player can see. The hint and the templates get nothing more."""

from typing import NamedTuple

from .cards import Card
from .layouts import Columns
from .notation import TURN, Move
from .rules import Rules


class Sight(NamedTuple):
    rules: Rules
    columns: Columns
    """With FACE_DOWN for each card that lies face down."""
    waste: tuple[Card, ...]
    unseen: tuple[Card, ...]
    """The stock and the face-down cards together, sorted, so that the order gives nothing away."""

    @property
    def top(self) -> int | None:
        """The rank on top of the waste."""
        return self.waste[-1].rank if self.waste else None

    @property
    def left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def stock(self) -> int:
        """The number of cards in the stock."""
        return len(self.unseen) - len(self.rules.layout.face_down(self.columns))

    @property
    def plays(self) -> tuple[Move, ...]:
        return self.rules.plays(self.columns, self.waste)

    @property
    def reachable(self) -> tuple[Move, ...]:
        """All that a player could try: each front card that is face up, and then the stock."""
        fronts = self._replace(waste=()).plays
        return (*fronts, TURN) if self.stock else fronts

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return (*self.plays, TURN) if self.stock and any(self.columns) else self.plays
