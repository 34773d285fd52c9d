"""The coach's part of the records: skill, the handicap, the next lesson, and the recent holes."""

from statistics import mean
from typing import NamedTuple

from ...engine.coach.figures import PERFECT, skill
from ...records.grades import FEWEST_HOLES, Grades, costliest_lesson, handicap, handicap_grades
from ...save.formats.coach import PRACTICE
from ...save.model import Save
from .. import charts
from .figures import Tenths, tenths
from .lessons import NextLesson, next_lesson
from .recent import RecentHole, recent_holes


class SkillChart(NamedTuple):
    line: charts.Line
    skills: list[int]
    average: int


class Coaching(NamedTuple):
    skill: SkillChart | None
    handicap: Tenths | None
    needed: int
    """Holes to play before there is a handicap."""
    waiting: int
    """Holes that are not graded yet."""
    lesson: NextLesson
    holes: list[RecentHole]


def coaching(save: Save, grades: Grades, waiting: int) -> Coaching:
    counted = handicap_grades(save.recent, grades)
    skills = [skill(grade.cost) for grade in counted if grade]
    strokes = handicap(save.recent, grades) if all(counted) else None
    return Coaching(
        skill=_skill_chart(skills) if skills else None,
        handicap=None if strokes is None else tenths(round(strokes * 10)),
        needed=max(FEWEST_HOLES - len(counted), 0),
        waiting=waiting,
        lesson=next_lesson(save.peek(PRACTICE), costliest_lesson(save.recent, grades)),
        holes=recent_holes(save, grades),
    )


def _skill_chart(skills: list[int]) -> SkillChart:
    scale = charts.Scale(0, PERFECT, steps=max(len(skills), FEWEST_HOLES) - 1)
    return SkillChart(scale.line(skills), skills, round(mean(skills)))
