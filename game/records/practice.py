"""How a player is getting on at practice, and which position comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.coach.practice import practice_positions
from ..engine.history import Game
from .finishes import PastHole
from .grades import Grades, fingerprint, gradable

MISTAKES_KEPT = 10
MISTAKE_BITS = 12
OWN_ONE_IN = 3


class Exercise(NamedTuple):
    game: Game
    """As far as the position to be solved."""
    number: int
    made: str = ""
    """If it is one of the player's own mistakes, the move they made."""


class Progress(NamedTuple):
    tried: int = 0
    solved: int = 0
    streak: int = 0
    answered: frozenset[int] = frozenset()
    """The numbered positions."""
    mistakes: tuple[int, ...] = ()
    """The last of the player's own mistakes that were answered."""

    def has_answered(self, exercise: Exercise) -> bool:
        return exercise.number in (self.mistakes if exercise.made else self.answered)

    def after(self, exercise: Exercise, right: bool) -> "Progress":
        """Only a position's first answer counts."""
        if self.has_answered(exercise):
            return self
        streak = self.streak + 1 if right else 0
        return self._noting(exercise)._replace(
            tried=self.tried + 1, solved=self.solved + right, streak=streak
        )

    def merged(self, other: "Progress") -> "Progress":
        """Counts add up only where no position is shared, so that none is counted twice."""
        unrelated = self.answered and other.answered and self.answered.isdisjoint(other.answered)
        combine = sum if unrelated else max
        only_ours = (mistake for mistake in self.mistakes if mistake not in other.mistakes)
        return Progress(
            tried=combine((self.tried, other.tried)),
            solved=combine((self.solved, other.solved)),
            streak=max(self.streak, other.streak),
            answered=self.answered | other.answered,
            mistakes=(*only_ours, *other.mistakes)[-MISTAKES_KEPT:],
        )

    def _noting(self, exercise: Exercise) -> "Progress":
        if exercise.made:
            return self._replace(mistakes=(*self.mistakes, exercise.number)[-MISTAKES_KEPT:])
        return self._replace(answered=self.answered | {exercise.number})


def numbered(number: int) -> Exercise | None:
    positions = practice_positions()
    return Exercise(positions[number - 1], number) if 1 <= number <= len(positions) else None


def own_mistakes(recent: Sequence[PastHole], grades: Grades) -> list[Exercise]:
    """The costliest of each of the last ten holes, oldest first. It starts no search."""
    graded = ((game, grades.get(fingerprint(game))) for game in gradable(recent[-MISTAKES_KEPT:]))
    return [
        Exercise(
            game._replace(moves=game.moves[: grade.worst]),
            fingerprint(game) % 2**MISTAKE_BITS,
            game.moves[grade.worst],
        )
        for game, grade in graded
        if grade and grade.worst is not None and grade.worst < len(game.moves)
    ]


def next_exercise(progress: Progress, mistakes: Sequence[Exercise]) -> Exercise:
    """Every third is one of the player's own, while there are any."""
    waiting = [mistake for mistake in mistakes if not progress.has_answered(mistake)]
    if waiting and progress.tried % OWN_ONE_IN == 1:
        return waiting[0]
    numbers = range(1, len(practice_positions()) + 1)
    number = next((n for n in numbers if n not in progress.answered), 1)
    return Exercise(practice_positions()[number - 1], number)
