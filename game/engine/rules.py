"""The King rules, the house rules, and the one function that says whether a card fits."""

from enum import StrEnum
from typing import NamedTuple

from .cards import ACE, DECK, JOKER, JOKERS, KING, Card
from .layouts import GOLF, Layout


class KingRule(StrEnum):
    STANDARD = "standard"
    QUEEN = "queen"
    WRAP = "wrap"


class Rules(NamedTuple):
    king: KingRule = KingRule.STANDARD
    empty_start: bool = False
    jokers: int = 0
    layout: Layout = GOLF

    def fits(self, rank: int, on: int | None) -> bool:
        """Whether a card of this rank may go on the waste's top rank (None when it is empty)."""
        if on is None or JOKER in (rank, on):
            return True
        if on == KING and self.king is KingRule.STANDARD:
            return False
        gap = abs(rank - on)
        return gap == 1 or (gap == KING - ACE and self.king is KingRule.WRAP)

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card of the game, in order, before the shuffle."""
        return DECK * self.layout.decks + JOKERS[: self.jokers]

    @property
    def friendly(self) -> bool:
        """Whether any house rule is in play."""
        return self != Rules(self.king)
