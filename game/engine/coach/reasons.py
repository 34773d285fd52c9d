"""Why one run beats another. Each reason is a fact about the position that a player can check."""

from dataclasses import dataclass

from ..cards import Card
from .lessons import Lesson


@dataclass(frozen=True)
class NothingFits:
    pass


@dataclass(frozen=True)
class OnlyMove:
    """The stock is gone, and one card fits."""


@dataclass(frozen=True)
class Clears:
    """The run takes every card that is left."""


@dataclass(frozen=True)
class LongerRun:
    length: int
    rival_length: int


@dataclass(frozen=True)
class Frees:
    """Of two cards of one rank, this one has a card behind it that the longer run plays."""

    rank: int
    freed: Card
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
    """The rival leaves cards of a rank with one card to spare to go on, at most."""

    rank: int
    waiting: int
    takers: int
    kept: Card | None
    """One that they can go on, which the rival spends. Otherwise the run plays one of them."""


@dataclass(frozen=True)
class TurnsUp:
    """The run turns up more face-down cards than the rival."""

    count: int


@dataclass(frozen=True)
class AsGood:
    """The rival is too close to call. It is None for a stock turn."""

    rival: Card | None


@dataclass(frozen=True)
class Ahead:
    """No one fact tells the runs apart, but the search does. The rival is None for a turn."""

    rival: Card | None
    strokes: float


@dataclass(frozen=True)
class Prospects:
    """Where nothing is hidden: whether the table can still be cleared, or None if not known."""

    clears: bool | None


Reason = (
    NothingFits
    | OnlyMove
    | Clears
    | LongerRun
    | Frees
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

LESSONS: dict[type[Reason], Lesson] = {
    Clears: Lesson.LONG_RUN,
    LongerRun: Lesson.LONG_RUN,
    Frees: Lesson.LONG_RUN,
    Digs: Lesson.LEVEL_COLUMNS,
    Empties: Lesson.LEVEL_COLUMNS,
    MoreChances: Lesson.OPEN_FRONTS,
    SetsUp: Lesson.NEXT_RUN,
    Sheds: Lesson.LAST_CHANCE,
    Strands: Lesson.STRAND_NOTHING,
}
