"""What play needs of a player. The save provides it, and notices what has changed."""

from typing import NamedTuple, Protocol

from ..engine.rules import Rules
from ..records.book import Records
from ..records.finishes import PastHole, PastRound
from .matches import Challenge, Key, Match
from .settings import Settings


class KnownDeal(NamedTuple):
    """A deal that the player has had a hint on, or has seen hidden cards of and given up."""

    number: int
    rules: Rules


class OpenedChallenge(NamedTuple):
    """A challenge to a match on the shelf. Only a move may write to the match itself."""

    serial: int
    rules: Rules
    challenge: Challenge


class Player(Protocol):
    @property
    def settings(self) -> Settings: ...

    @settings.setter
    def settings(self, settings: Settings) -> None: ...

    @property
    def known_deals(self) -> tuple[KnownDeal, ...]: ...

    @known_deals.setter
    def known_deals(self, deals: tuple[KnownDeal, ...]) -> None: ...

    @property
    def challenges(self) -> tuple[OpenedChallenge, ...]: ...

    @challenges.setter
    def challenges(self, challenges: tuple[OpenedChallenge, ...]) -> None: ...

    @property
    def records(self) -> Records:
        """To be changed in place, like the next two."""

    @property
    def recent(self) -> list[PastHole]: ...

    @property
    def rounds(self) -> list[PastRound]: ...

    @property
    def standing(self) -> Records:
        """The records with their open results counted. Quick, and only to be read."""

    @property
    def shelf(self) -> list[Match]:
        """The latest first."""

    def find(self, key: Key) -> Match | None: ...

    def keep(self, match: Match) -> None: ...

    def drop(self, key: Key) -> None: ...
