"""The ways to play, and all that differs between them."""

from dataclasses import dataclass
from typing import Literal

from ..engine.rounds import HOLES


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    holes: int = 1
    casual: bool = False
    """The settings for single deals apply: free undo, a cleared table as 0, clearable deals."""
    mulligans: bool = False
    """Restart is marked on the card."""
    stands: Literal["first", "last", "lowest"] = "lowest"
    """Which of a hole's finishes is its score."""
    dated: bool = False
    """Its number is a date, which gives everyone the same deal and rules."""
    counts: bool = True
    """Its holes enter the records."""

    @property
    def first_finish_counts(self) -> bool:
        return self.stands == "first"

    @property
    def has_card(self) -> bool:
        return self.holes > 1


ROUND = Kind("round", holes=HOLES, mulligans=True, stands="last")
SINGLE = Kind("single", casual=True)
DAILY = Kind("daily", stands="first", dated=True)
REPLAY = Kind("replay", casual=True, counts=False)
"""A finished hole, tried again from part-way through."""
KINDS = {kind.name: kind for kind in (ROUND, SINGLE, DAILY, REPLAY)}
