"""Where a player is in the review of a hole."""

from typing import NamedTuple

from ..engine.coach.figures import Assessment
from ..engine.hint import follow
from ..engine.history import Game
from ..engine.notation import Move
from ..engine.solver import best

OWN, HINT, BEST, FRIEND = "own", "hint", "best", "friend"
SLIPS_ADD_UP = 0.5
"""The strokes from which small slips are worth a word."""


class Reviewing(NamedTuple):
    assessment: Assessment
    lines: dict[str, Game]
    view: str
    step: int
    as_zero: bool
    """A cleared table is shown as 0."""
    friend: Assessment | None = None
    first: bool | None = None
    """Whether this is the reader's first finish of the hole. None if it is not theirs at all."""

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
    def last_step(self) -> int:
        """A friend's line is stepped through beside the player's own."""
        lines = (self.line, self.lines[OWN]) if self.view == FRIEND else (self.line,)
        return max(len(line.moves) for line in lines)

    @property
    def asks(self) -> bool:
        """Whether the player is asked for a better move here."""
        return self.view == OWN and self.step in questions(self.assessment)


def slips_worth_a_word(found: Assessment) -> list[int]:
    return (
        found.slips if sum(found.steps[step].cost for step in found.slips) >= SLIPS_ADD_UP else []
    )


def questions(found: Assessment) -> list[int]:
    """The steps of the mistakes, and then that of the largest slip."""
    return [*found.mistakes, *slips_worth_a_word(found)[:1]]


def parting(one: Game, other: Game) -> int:
    """How many moves two games have in common."""
    return max(n for n in range(len(one.moves) + 1) if other.moves.startswith(one.moves[:n]))


def other_lines(opening: Game) -> tuple[tuple[str, Game], ...]:
    """The hint's, and the best if it is known. A slow search, and the same for every player."""
    solution, hinted = best(opening.position), (HINT, follow(opening))
    return (hinted, (BEST, opening._replace(moves=solution.moves))) if solution else (hinted,)
