"""The best score that a finished hole or round allowed."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.history import Game
from ...engine.scoring import shown
from ..words import aim, signed

_NOT_KNOWN = "?"


class HoleBest(NamedTuple):
    score: str
    """Empty if it is not known."""
    aim: str
    """What would have won, after a deal that was not."""
    matched: bool = False
    unwinnable: bool = False


class RoundBest(NamedTuple):
    holes: list[str]
    total: str


def best_of_hole(game: Game, best: int | None, as_zero: bool) -> HoleBest:
    par, own = game.rules.layout.par, game.position.score
    missed = aim(par) if own > par else ""
    if best is None:
        return HoleBest("", missed)
    score = shown(best, as_zero)
    return HoleBest(signed(score), missed, score >= own, best > par)


def best_of_round(bests: Sequence[int | None]) -> RoundBest:
    total = _NOT_KNOWN if None in bests else signed(sum(filter(None, bests)))
    return RoundBest([_NOT_KNOWN if best is None else signed(best) for best in bests], total)
