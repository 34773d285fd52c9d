"""What the coach's grades add up to: the handicap, and the lesson that is needed most."""

from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from ..encoding.parsing import RULES_BY_QUERY
from ..engine.coach.figures import PERFECT, skill
from ..engine.coach.lessons import Lesson
from ..engine.rounds import HOLES
from .facts import Outcome

HANDICAP_HOLES = 20
FEWEST_HOLES = 5
LATELY = 10
"""The holes from which the costliest lesson and the player's own mistakes are found."""
GRADED_RULES = [
    query for query, rules in RULES_BY_QUERY.items() if rules.hides_cards and rules.layout.solvable
]
"""Luck needs hidden cards, and two decks are too many to search."""


class CostlyLesson(NamedTuple):
    lesson: Lesson
    strokes: int


def ungraded(holes: Sequence[Outcome]) -> list[Outcome]:
    """Those that wait for a grade, which needs the moves."""
    return [hole for hole in holes if not hole.grade and hole.rules in GRADED_RULES and hole.game]


def handicap(holes: Sequence[Outcome]) -> float | None:
    """From those of a handicap's holes that are graded so far.

    A hole counts no more than its skill can lose, so one disaster does not swamp the rest.
    """
    costs = [PERFECT - skill(hole.grade.cost) for hole in holes if hole.grade]
    return round(HOLES * mean(costs) / 10, 1) if len(costs) >= FEWEST_HOLES else None


def costliest_lesson(recent: Sequence[Outcome]) -> CostlyLesson | None:
    grades = [hole.grade for hole in recent[-LATELY:] if hole.grade]
    costs = (
        CostlyLesson(lesson, sum(grade.lessons[lesson - 1] for grade in grades))
        for lesson in Lesson
    )
    costliest = max(costs, key=lambda costly: costly.strokes)
    return costliest if costliest.strokes > 0 else None
