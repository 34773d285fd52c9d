"""A finished game, looked back on: its expected score move by move, and its costliest decisions."""

from typing import NamedTuple

from .hint import expected_scores, follow
from .history import Game
from .notation import Move
from .solver import solve

MOST_SLIPS = 3
NOISE = 0.5
"""Two moves closer than this, in strokes, may well be ranked the wrong way round."""


class Slip(NamedTuple):
    step: int
    """The costly move's index in the game's moves."""
    better: Move
    cost: float
    """Expected strokes lost, judged only by what could be seen then."""


class Review(NamedTuple):
    expected: tuple[float, ...]
    """At the opening and after each move. The last is the final score."""
    slips: tuple[Slip, ...]
    """The costliest few, worst first."""
    hint_moves: str
    best_moves: str | None
    """None when the table is too large to solve."""


def review(game: Game) -> Review:
    """Look back on a finished game."""
    if not game.position.over:
        raise ValueError("a review would give away the stock of an unfinished game")
    expected, slips = [], []
    for step, (move, position) in enumerate(zip(game.moves, game.positions(), strict=False)):
        scores = expected_scores(position.sight)
        better = min(scores, key=scores.__getitem__)
        expected.append(scores[better])
        if (cost := scores[move] - scores[better]) > NOISE:
            slips.append(Slip(step, better, cost))
    slips.sort(key=lambda slip: -slip.cost)
    opening = game.restart()
    return Review(
        expected=(*expected, float(game.position.score)),
        slips=tuple(slips[:MOST_SLIPS]),
        hint_moves=follow(opening).moves,
        best_moves=solve(opening.position).moves if game.rules.layout.solvable else None,
    )
