"""The best score that a finished hole or round allowed."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.history import Game
from ...engine.scoring import is_cleared, shown
from ..words import signed

_NOT_KNOWN = "?"


class HoleBest(NamedTuple):
    score: str
    """Empty if it is not known."""
    matched: bool = False
    unclearable: bool = False
    """Said only where clearing the table is the whole aim, and nothing is hidden."""


class RoundBest(NamedTuple):
    holes: list[str]
    total: str


def best_of_hole(game: Game, best: int | None, as_zero: bool) -> HoleBest:
    if best is None:
        return HoleBest("")
    score = shown(best, as_zero)
    unclearable = not (game.rules.hides_cards or is_cleared(best))
    return HoleBest(signed(score), score >= game.position.score, unclearable)


def best_of_round(bests: Sequence[int | None]) -> RoundBest:
    total = _NOT_KNOWN if None in bests else signed(sum(filter(None, bests)))
    return RoundBest([_NOT_KNOWN if best is None else signed(best) for best in bests], total)
