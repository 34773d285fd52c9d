"""A player's attempt to find the best play in a position: in a review, a lesson, or at practice."""

from typing import NamedTuple

from .. import background
from ..engine.coach.explain import Explanation, correct
from ..engine.coach.practice import Puzzle
from ..engine.hint import cost_of
from ..engine.hint.runs import after, longest_runs
from ..engine.history import Game
from ..engine.notation import TURN, Move
from ..engine.sight import Sight

SHOW = "show"
"""Asks for the answer, in place of a move."""


class Attempt(NamedTuple):
    """`game` leads to the question, and `move` was tried after the plays `so_far`."""

    game: Game
    move: Move = ""
    right: bool = False
    cost: float = 0.0
    answer: Explanation | None = None
    """Given once it is found or asked for."""
    refuted: Explanation | None = None
    """Why the move is wrong."""
    so_far: str = ""

    @property
    def now(self) -> Sight:
        return after(self.game.position.sight, self.so_far)

    @property
    def wrong(self) -> bool:
        """A card that does not fit is no answer at all, so it is neither right nor wrong."""
        return not self.right and self.move in self.now.legal_moves


def at_mistake(finished: Game, step: int, tried: str) -> Attempt:
    """Any move is right that beats the one made. `tried` may be SHOW or nothing. Raises Busy."""
    game, played = finished._replace(moves=finished.moves[:step]), finished.moves[step:]
    sight = game.position.sight
    if tried == SHOW:
        return Attempt(game, answer=background.run(correct, sight, played))
    if tried == played[0] or tried not in sight.legal_moves:
        return Attempt(game, tried)
    cost, cost_then = (background.run(cost_of, sight, move) for move in (tried, played[0]))
    if not cost or cost < cost_then:
        return Attempt(game, tried, True, cost, background.run(correct, sight, played))
    if not game.rules.hides_cards:
        return Attempt(game, tried)
    refuted = background.run(correct, sight, longest_runs(sight).get(tried, TURN))
    return Attempt(game, tried, refuted=refuted)


def at_puzzle(puzzle: Puzzle, tried: str, missed: Move, played: int | None = None) -> Attempt:
    """The answer is set against `missed`, the player's last wrong first move, if there is one.

    At practice the first move is enough. A lesson counts the cards `played`: there the whole run
    is played, and then the stock is turned if a card would still fit.
    """
    game, so_far, moves = puzzle.game, puzzle.run[: played or 0], puzzle.run + TURN
    attempt = Attempt(game, tried, so_far=so_far)
    if tried not in (SHOW, moves[len(so_far)]):
        refuted = puzzle.against(tried, len(so_far)) if attempt.wrong else None
        return attempt._replace(refuted=refuted)
    attempt = Attempt(game, tried, True, so_far=puzzle.run[: len(so_far) + 1])
    if played is not None and tried not in (SHOW, TURN) and attempt.now.plays:
        return attempt
    is_rival = missed in game.position.legal_moves and missed != moves[0]
    answer = puzzle.against(missed) if is_rival else puzzle.answer
    return Attempt(game, answer=answer) if tried == SHOW else Attempt(game, tried, True, 0, answer)
