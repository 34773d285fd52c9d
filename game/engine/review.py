"""A finished game, looked back on: its expected score move by move, and its costliest decisions."""

from typing import NamedTuple

from .coach.figures import assess
from .hint import follow
from .history import Game
from .notation import Move
from .solver import best

MOST_SLIPS = 3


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
    """None when the best score is not known."""


def review(game: Game) -> Review:
    """Look back on a finished game."""
    found, opening = assess(game), game.restart()
    slips = (Slip(at, found.steps[at].best, found.steps[at].cost) for at in found.mistakes)
    solution = best(opening.position)
    return Review(
        expected=found.expected,
        slips=tuple(slips)[:MOST_SLIPS],
        hint_moves=follow(opening).moves,
        best_moves=solution.moves if solution else None,
    )
