"""The King rules, the house rules, and the one function that says whether a card fits."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from .cards import ACE, DECK, JOKER, JOKERS, KING, Card
from .layouts import FANS, GOLF, PEAKS, Columns, Layout
from .notation import PLAYS, Move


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

    def fitting(self, top: int | None) -> frozenset[int]:
        """The ranks that fit on this one."""
        return _fitting(self, top)

    def plays(self, columns: Columns, waste: tuple[Card, ...]) -> tuple[Move, ...]:
        """The places whose front card is uncovered and fits."""
        fitting, layout = self.fitting(waste[-1].rank if waste else None), self.layout
        return tuple(
            PLAYS[index]
            for index, column in enumerate(columns)
            if column
            and column[-1].rank in fitting
            and not (layout.covers and layout.is_covered(index, columns))
        )

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card of the game, in order, before the shuffle."""
        return DECK * self.layout.decks + JOKERS[: self.jokers]

    @property
    def friendly(self) -> bool:
        """Whether any house rule is in play."""
        return self != Rules(self.king) and not self.relative

    @property
    def relative(self) -> bool:
        """Whether this is one of Golf's relatives, which take no King rule or house rule."""
        return self.layout.name in RELATIVES

    @property
    def has_stock(self) -> bool:
        return len(self.deck) > self.layout.size + 1

    @property
    def hides_cards(self) -> bool:
        """Whether luck has a part once the cards are dealt."""
        return self.has_stock or bool(self.layout.covers)


TRIPEAKS = Rules(KingRule.WRAP, layout=PEAKS)
BLACK_HOLE = Rules(KingRule.WRAP, layout=FANS)
RELATIVES = {rules.layout.name: rules for rules in (TRIPEAKS, BLACK_HOLE)}


@cache
def _fitting(rules: Rules, top: int | None) -> frozenset[int]:
    return frozenset(rank for rank in range(ACE, JOKER + 1) if rules.fits(rank, top))
