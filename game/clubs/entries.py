"""A daily's first finish, as it travels to a player's clubs."""

from datetime import date
from typing import NamedTuple

from .. import background
from ..engine.coach.figures import assess
from ..engine.deals import daily_number
from ..engine.history import Game
from ..records.finishes import PastHole, handicap_holes
from ..records.grades import FEWEST_HOLES, Grade, Grades, fingerprint, gradable, handicap

# Grades come from the save, where a transfer code can put anything.
HIGHEST_HANDICAP = 90


class ClubEntry(NamedTuple):
    """It is known to be on time. It has no score: the moves decide that."""

    player: str
    day: date
    moves: str
    assisted: bool
    earlier: list[PastHole]
    """The holes that the player had finished before, which give the handicap."""
    grades: Grades

    def score(self) -> int | None:
        """None unless the moves are a whole game of that day's deal."""
        try:
            position = Game(daily_number(self.day), moves=self.moves).position
        except ValueError:
            return None
        return position.score if position.over else None

    def allowance(self) -> int:
        """In tenths of a stroke, from the holes that are graded so far."""
        strokes = handicap(self.earlier, self.grades) or 0
        return round(min(max(strokes, 0), HIGHEST_HANDICAP) * 10 / 9)

    def ungraded(self) -> list[Game]:
        """The holes that could still change the allowance."""
        games = gradable(handicap_holes(self.earlier))
        if len(games) < FEWEST_HOLES:
            return []
        return [game for game in games if fingerprint(game) not in self.grades]

    def graded(self) -> "ClubEntry":
        """Waits for the searches. Raises Busy."""
        found = {
            fingerprint(game): Grade.of(background.shared(assess, game)) for game in self.ungraded()
        }
        return self._replace(grades={**self.grades, **found})
