"""The coach's part of the records: skill, the handicap and the next lesson."""

from statistics import mean
from typing import NamedTuple

from ...engine.coach.figures import PERFECT, skill
from ...records.facts import Outcome
from ...records.grades import FEWEST_HOLES, costliest_lesson, handicap, ungraded
from ...records.practice import Progress
from .. import charts
from .figures import Tenths, tenths
from .lessons import NextLesson, next_lesson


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


def coaching(counted: list[Outcome], recent: list[Outcome], progress: Progress) -> Coaching:
    """`counted` are the holes of the handicap."""
    skills = [skill(hole.grade.cost) for hole in counted if hole.grade]
    strokes = None if ungraded(counted) else handicap(counted)
    return Coaching(
        skill=_skill_chart(skills) if skills else None,
        handicap=None if strokes is None else tenths(round(strokes * 10)),
        needed=max(FEWEST_HOLES - len(counted), 0),
        waiting=len({hole.game for hole in ungraded([*counted, *recent])}),
        lesson=next_lesson(progress, costliest_lesson(recent)),
    )


def _skill_chart(skills: list[int]) -> SkillChart:
    scale = charts.Scale(0, PERFECT, steps=max(len(skills), FEWEST_HOLES) - 1)
    return SkillChart(scale.line(skills), skills, round(mean(skills)))
