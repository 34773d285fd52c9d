"""The hint: the move with the best expected score, judged only by what a player can see."""

from typing import NamedTuple

from .cards import Card
from .history import Game
from .notation import TURN, Move, column_of
from .position import IllegalMove, Position
from .sight import Sight

PLAYS_PER_TURN = 1.6


class Advice(NamedTuple):
    move: Move
    run: tuple[Card, ...]
    """The cards the hint means to play before the next turn, in order."""


def advise(sight: Sight) -> Advice:
    if not sight.legal_moves:
        raise IllegalMove("the deal is over")
    scores = expected_scores(sight)
    move = min(scores, key=scores.__getitem__)
    if move == TURN:
        return Advice(move, ())
    after = _after(sight, move)
    return Advice(move, after.waste[-1:] + (advise(after).run if after.plays else ()))


def expected_scores(sight: Sight) -> dict[Move, float]:
    """The expected final score after each legal move."""
    return {
        move: _estimate(sight) if move == TURN else _best(_after(sight, move))
        for move in sight.legal_moves
    }


def follow(game: Game) -> Game:
    """Follow every hint to the end of the deal."""
    while not game.position.over:
        game = game.after(advise(game.position.sight).move)
    return game


def _after(sight: Sight, move: Move) -> Sight:
    return Position(*sight).play(column_of(move)).sight


def _best(sight: Sight) -> float:
    return min(expected_scores(sight).values(), default=Position(*sight).score)


def _estimate(sight: Sight) -> float:
    return sight.left * sight.left / (sight.left + PLAYS_PER_TURN * len(sight.unseen))
