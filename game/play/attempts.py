"""A player's attempt to find the best play in a position: in a review, a lesson, or at practice."""

from typing import NamedTuple

from .. import background
from ..engine.coach.explain import Explanation, correct
from ..engine.coach.figures import noise
from ..engine.coach.practice import Puzzle
from ..engine.hint import cost_of
from ..engine.hint.runs import after
from ..engine.notation import TURN, Move
from ..engine.sight import Sight

SHOW = "show"
"""Asks for the answer, in place of a move."""


class Attempt(NamedTuple):
    """`sight` is where the question began, and `move` was tried after the plays `so_far`."""

    sight: Sight
    move: Move = ""
    right: bool = False
    cost: float = 0.0
    answer: Explanation | None = None
    """Given once it is found or asked for."""
    so_far: str = ""

    @property
    def now(self) -> Sight:
        return after(self.sight, self.so_far)

    @property
    def misfit(self) -> bool:
        """The card that was tried does not fit, so it is no answer at all."""
        return bool(self.move) and not self.right and self.move not in self.now.legal_moves


def at_mistake(sight: Sight, played: str, tried: str) -> Attempt:
    """`played` is the game from its mistake on. `tried` is a move, SHOW or nothing. Raises Busy."""
    if tried == SHOW:
        return Attempt(sight, answer=background.run(correct, sight, played))
    if tried == played[0] or tried not in sight.legal_moves:
        return Attempt(sight, tried)
    cost, cost_then = (background.run(cost_of, sight, move) for move in (tried, played[0]))
    if cost > min(noise(sight.rules), cost_then):
        return Attempt(sight, tried, cost=cost)
    return Attempt(sight, tried, True, cost, background.run(correct, sight, played))


def at_puzzle(puzzle: Puzzle, tried: str) -> Attempt:
    """The first move is enough."""
    sight = puzzle.game.position.sight
    if tried == SHOW:
        return Attempt(sight, answer=puzzle.answer)
    if tried == (puzzle.run + TURN)[0]:
        return Attempt(sight, tried, True, answer=puzzle.answer)
    return Attempt(sight, tried)


def at_lesson(puzzle: Puzzle, played: int, tried: str) -> Attempt:
    """The whole run is played, and then the stock is turned if a card would still fit."""
    sight, so_far = puzzle.game.position.sight, puzzle.run[:played]
    if tried == SHOW:
        return Attempt(sight, answer=puzzle.answer)
    if tried != (puzzle.run + TURN)[len(so_far)]:
        return Attempt(sight, tried, so_far=so_far)
    so_far = puzzle.run[: played + 1]
    if tried == TURN or not after(sight, so_far).plays:
        return Attempt(sight, tried, True, answer=puzzle.answer)
    return Attempt(sight, tried, True, so_far=so_far)
