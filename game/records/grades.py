"""What the coach has made of the recent holes: the handicap, and the lesson that is needed most."""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple
from zlib import crc32

from ..encoding.parsing import rules_query
from ..engine.coach.figures import PERFECT, Assessment, Figures, skill
from ..engine.coach.lessons import Lesson
from ..engine.history import Game
from ..engine.rounds import HOLES
from .finishes import PastHole, handicap_holes

FEWEST_HOLES = 5
LATELY = 10
"""The holes from which the costliest lesson is found."""
FINGERPRINT_BITS = 18
"""With forty grades kept, about one hole in 6,500 is taken for another."""


class Grade(NamedTuple):
    worth: int
    """In tenths of a stroke, like the cost."""
    cost: int
    worst: int | None
    """The step of the costliest mistake."""
    lessons: tuple[int, ...] = (0,) * len(Lesson)
    """The whole strokes that went against each Lesson."""

    @classmethod
    def of(cls, assessment: Assessment) -> "Grade":
        worth, cost, _luck = assessment.figures
        lessons = tuple(
            round(sum(step.cost for step in assessment.steps if step.lesson is lesson))
            for lesson in Lesson
        )
        return cls(worth, cost, next(iter(assessment.mistakes), None), lessons)

    def figures(self, score: int) -> Figures:
        return Figures.of(score, self.worth, self.cost)


Grades = Mapping[int, Grade]
"""By the fingerprint of the hole."""


class CostlyLesson(NamedTuple):
    lesson: Lesson
    strokes: int


def fingerprint(game: Game) -> int:
    text = f"{game.number} {rules_query(game.rules)} {game.moves}"
    return crc32(text.encode()) % (1 << FINGERPRINT_BITS)


def gradable(holes: Sequence[PastHole]) -> list[Game]:
    """Luck needs hidden cards, and a grade needs the moves."""
    return [game for hole in holes if hole.rules.hides_cards and (game := hole.game)]


def handicap_grades(recent: Sequence[PastHole], grades: Grades) -> list[Grade | None]:
    """Oldest first, with None for a hole that is not graded yet."""
    return [grades.get(fingerprint(game)) for game in gradable(handicap_holes(recent))]


def handicap(recent: Sequence[PastHole], grades: Grades) -> float | None:
    """From the holes graded so far. It starts no search.

    A hole counts no more than its skill can lose, so one disaster does not swamp the rest.
    """
    costs = [PERFECT - skill(grade.cost) for grade in handicap_grades(recent, grades) if grade]
    return round(HOLES * mean(costs) / 10, 1) if len(costs) >= FEWEST_HOLES else None


def costliest_lesson(recent: Sequence[PastHole], grades: Grades) -> CostlyLesson | None:
    """It starts no search."""
    lately = [grades.get(fingerprint(game)) for game in gradable(recent[-LATELY:])]
    costs = (
        CostlyLesson(lesson, sum(grade.lessons[lesson - 1] for grade in lately if grade))
        for lesson in Lesson
    )
    costliest = max(costs, key=lambda costly: costly.strokes)
    return costliest if costliest.strokes else None
