"""How a player is getting on with the lessons and at practice, and which position comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.coach.lessons import Lesson
from ..engine.coach.practice import LEVELS, practice_positions
from ..engine.history import Game
from .finishes import PastHole
from .grades import Grades, fingerprint, gradable

MISTAKES_KEPT = 10
MISTAKE_BITS = 12
OWN_ONE_IN = 3
OTHER_LESSON_ONE_IN = 4
ANSWERS_A_LEVEL = 3
BEST_FORM = ANSWERS_A_LEVEL * len(LEVELS) - 1


class OwnMistake(NamedTuple):
    game: Game
    """The finished hole."""
    step: int

    @property
    def mark(self) -> int:
        """What the save knows it by."""
        return int(fingerprint(self.game) % 2**MISTAKE_BITS)


class Progress(NamedTuple):
    tried: int = 0
    solved: int = 0
    streak: int = 0
    answered: frozenset[int] = frozenset()
    """The numbered positions."""
    mistakes: tuple[int, ...] = ()
    """The marks of the last of the player's own mistakes that were answered."""
    form: int = 0
    """Up by one for a right answer, and down for a wrong one."""
    lessons: tuple[int, ...] = (0,) * len(Lesson)
    """How many of each Lesson's positions have been played."""

    @property
    def level(self) -> int:
        return LEVELS[self.form // ANSWERS_A_LEVEL]

    @property
    def lessons_taken(self) -> int:
        return sum(map(self.has_taken, Lesson))

    def played_in(self, lesson: Lesson) -> int:
        return self.lessons[lesson - 1]

    def has_taken(self, lesson: Lesson) -> bool:
        return self.played_in(lesson) == len(LEVELS)

    def first_not_taken(self) -> Lesson | None:
        return next((lesson for lesson in Lesson if not self.has_taken(lesson)), None)

    def after_lesson(self, lesson: Lesson, level: int) -> "Progress":
        played = (max(self.played_in(each), level if each is lesson else 0) for each in Lesson)
        return self._replace(lessons=tuple(played))

    def after_position(self, number: int, right: bool) -> "Progress":
        """Only a position's first answer counts."""
        if number in self.answered:
            return self
        return self._counting(right)._replace(answered=self.answered | {number})

    def after_mistake(self, mistake: OwnMistake, right: bool) -> "Progress":
        if mistake.mark in self.mistakes:
            return self
        mistakes = (*self.mistakes, mistake.mark)[-MISTAKES_KEPT:]
        return self._counting(right)._replace(mistakes=mistakes)

    def merged(self, other: "Progress") -> "Progress":
        """Counts add up only where no position is shared, so that none is counted twice."""
        unrelated = self.answered and other.answered and self.answered.isdisjoint(other.answered)
        combine = sum if unrelated else max
        only_ours = (mark for mark in self.mistakes if mark not in other.mistakes)
        return Progress(
            tried=combine((self.tried, other.tried)),
            solved=combine((self.solved, other.solved)),
            streak=max(self.streak, other.streak),
            answered=self.answered | other.answered,
            mistakes=(*only_ours, *other.mistakes)[-MISTAKES_KEPT:],
            form=max(self.form, other.form),
            lessons=tuple(map(max, self.lessons, other.lessons)),
        )

    def _counting(self, right: bool) -> "Progress":
        return self._replace(
            tried=self.tried + 1,
            solved=self.solved + right,
            streak=self.streak + 1 if right else 0,
            form=min(self.form + 1, BEST_FORM) if right else max(self.form - 1, 0),
        )


def own_mistakes(recent: Sequence[PastHole], grades: Grades) -> list[OwnMistake]:
    """The costliest of each of the last ten holes, oldest first. It starts no search."""
    graded = ((game, grades.get(fingerprint(game))) for game in gradable(recent[-MISTAKES_KEPT:]))
    return [
        OwnMistake(game, grade.worst)
        for game, grade in graded
        if grade and grade.worst is not None and grade.worst < len(game.moves)
    ]


def mistake_due(progress: Progress, mistakes: Sequence[OwnMistake]) -> OwnMistake | None:
    """Every third position is one of the player's own, while there are any."""
    waiting = (mistake for mistake in mistakes if mistake.mark not in progress.mistakes)
    return next(waiting, None) if progress.tried % OWN_ONE_IN == OWN_ONE_IN - 1 else None


def lesson_due(progress: Progress, costliest: Lesson | None) -> Lesson:
    """Mostly the costliest. Otherwise each has its turn."""
    turn, beat = divmod(progress.tried, OTHER_LESSON_ONE_IN if costliest else 1)
    if costliest and beat < OTHER_LESSON_ONE_IN - 1:
        return costliest
    return Lesson(turn % len(Lesson) + 1)


def next_number(progress: Progress, lesson: Lesson) -> int:
    """The lesson's first new position at the nearest level. With none left, they come round."""
    levels = {
        number: puzzle.level
        for number, puzzle in enumerate(practice_positions(), 1)
        if puzzle.lesson is lesson
    }
    new = (number for number in levels if number not in progress.answered)
    again = list(levels)[progress.tried % len(levels)]
    return min(new, key=lambda number: abs(levels[number] - progress.level), default=again)
