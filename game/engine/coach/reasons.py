"""Why one run beats another. Each is a fact that a player can check, and is false of the rival."""

from dataclasses import dataclass

from ..cards import Card


@dataclass(frozen=True)
class NothingFits:
    pass


@dataclass(frozen=True)
class OnlyMove:
    """The stock is gone, and one card fits."""


@dataclass(frozen=True)
class Clears:
    """The run takes every card that is left, and the rival does not."""


@dataclass(frozen=True)
class LongerRun:
    length: int
    rival_length: int


@dataclass(frozen=True)
class Digs:
    """The run takes a card from a taller column than one that the rival takes from."""

    height: int
    rival_height: int


@dataclass(frozen=True)
class Empties:
    """The rival plays the last card of a column that the run leaves open."""

    last: Card


@dataclass(frozen=True)
class MoreChances:
    """More of the unseen cards would give a play than after the rival."""

    chances: int
    rival_chances: int


@dataclass(frozen=True)
class SetsUp:
    """If this card is turned after the run, it starts a longer one than after the rival."""

    turned: Card
    next_run: tuple[Card, ...]
    rival_length: int


@dataclass(frozen=True)
class Sheds:
    """The run plays a card that the rival leaves, and that fits on one unseen card or none."""

    card: Card
    takers: int


@dataclass(frozen=True)
class Strands:
    """The rival leaves a rank, or two that share cards to go on, with at most one to spare."""

    ranks: tuple[int, ...]
    waiting: int
    takers: int
    card: Card
    """One of them that only the run plays, or one for them to go on that only the rival plays."""
    kept_for: tuple[int, ...]
    """Those of the ranks that go on that card."""


@dataclass(frozen=True)
class TurnsUp:
    """The run turns up more face-down cards than the rival."""

    count: int


@dataclass(frozen=True)
class AsGood:
    """The rival is too close to call."""


@dataclass(frozen=True)
class Ahead:
    """No one fact tells the runs apart, but the search does."""


@dataclass(frozen=True)
class Prospects:
    """Where nothing is hidden: whether the table can still be cleared, or None if not known."""

    clears: bool | None


Reason = (
    NothingFits
    | OnlyMove
    | Clears
    | LongerRun
    | Digs
    | Empties
    | MoreChances
    | SetsUp
    | Sheds
    | Strands
    | TurnsUp
    | AsGood
    | Ahead
    | Prospects
)
