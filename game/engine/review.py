"""A finished game, looked back on: its expected score move by move, and its costliest decisions."""

from typing import NamedTuple

from .hint import expected_scores, follow
from .history import Game
from .notation import Move

MOST_SLIPS = 3
NOISE = 0.25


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
    expected, slips = [], []
    for step, (move, position) in enumerate(zip(game.moves, game.positions(), strict=False)):
        scores = expected_scores(position.sight)
        better = min(scores, key=scores.__getitem__)
        expected.append(scores[better])
        if (cost := scores[move] - scores[better]) > NOISE:
            slips.append(Slip(step, better, cost))
    slips.sort(key=lambda slip: -slip.cost)
    return Review(
        expected=(*expected, float(game.position.score)),
        slips=tuple(slips[:MOST_SLIPS]),
        hint_moves=follow(game.restart()).moves,
        best_moves=_best_moves(game),
    )


def _best_moves(game: Game) -> str | None:
    from .solver import solve

    return solve(game.restart().position).moves if game.rules.layout.solvable else None
