"""Where a player is in the review of a hole."""

from typing import NamedTuple

from ..engine.coach.figures import Assessment
from ..engine.hint import follow
from ..engine.history import Game
from ..engine.notation import Move
from ..engine.solver import best

OWN, HINT, BEST, FRIEND = "own", "hint", "best", "friend"


class Reviewing(NamedTuple):
    assessment: Assessment
    lines: dict[str, Game]
    view: str
    step: int
    as_zero: bool
    """A cleared table is shown as 0."""
    address: str = ""

    @property
    def line(self) -> Game:
        return self.lines[self.view]

    @property
    def so_far(self) -> Game:
        return self.line._replace(moves=self.line.moves[: self.step])

    @property
    def move(self) -> Move:
        """Empty at the line's end."""
        return self.line.moves[self.step : self.step + 1]

    @property
    def is_mistake(self) -> bool:
        return self.view == OWN and self.step in self.assessment.mistakes


def other_lines(opening: Game) -> tuple[tuple[str, Game], ...]:
    """The hint's, and the best if it is known. A slow search, and the same for every player."""
    solution, hinted = best(opening.position), (HINT, follow(opening))
    return (hinted, (BEST, opening._replace(moves=solution.moves))) if solution else (hinted,)
