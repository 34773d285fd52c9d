"""The top of the records: skill and the handicap over time, and what each lesson's idea costs."""

from collections.abc import Sequence
from math import ceil
from statistics import mean
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.coach.figures import PERFECT, skill
from ...engine.coach.lessons import Lesson
from ...engine.rounds import HOLES
from ...records.facts import Outcome
from ...records.grades import FEWEST_HOLES, HANDICAP_HOLES, handicap, ungraded
from ...records.trend import FEWEST_COMPARED, Trend
from .. import charts, words
from ..coach.figures import Tenths, tenths
from ..coach.lesson_names import LessonCard, lesson_card

_MOST_DOTS = 30


class SkillChart(NamedTuple):
    dots: charts.Line
    """Each is the skill of one hole, or the average of several in a row."""
    holes_a_dot: int
    line: charts.Line
    """The average of the last twenty holes, which on the other scale is the handicap."""
    handicaps: list[charts.Tick]
    skills: list[int]


class LessonCost(NamedTuple):
    card: LessonCard
    before: str
    now: str


class ProgressView(NamedTuple):
    skill: int | None
    handicap: Tenths | None
    needed: int
    """Holes to play before there is a handicap."""
    sentence: str
    chart: SkillChart | None
    compared: int
    lessons: list[LessonCost]


def progress_view(counted: list[Outcome], costs: Sequence[int], trend: Trend) -> ProgressView:
    """`counted` are the holes of the handicap, and `costs` those of the time in the picture."""
    skills = [skill(hole.grade.cost) for hole in counted if hole.grade]
    strokes = None if ungraded(counted) else handicap(counted)
    compared = len(trend.first)
    return ProgressView(
        skill=round(mean(skills)) if skills else None,
        handicap=None if strokes is None else tenths(round(strokes * 10)),
        needed=max(FEWEST_HOLES - len(counted), 0),
        sentence=_sentence(trend),
        chart=_chart(list(map(skill, costs))) if costs else None,
        compared=compared,
        lessons=_lesson_costs(trend) if compared >= FEWEST_COMPARED else [],
    )


def _sentence(trend: Trend) -> str:
    gained = trend.cards_gained
    if not gained:
        return _("It is too early to tell whether you are getting better.")
    if gained > 0:
        text = ngettext(
            "You lose %(cards)d card fewer a game than in your first %(holes)d games of Golf.",
            "You lose %(cards)d cards fewer a game than in your first %(holes)d games of Golf.",
            gained,
        )
    else:
        text = ngettext(
            "You lose %(cards)d card more a game than in your first %(holes)d games of Golf.",
            "You lose %(cards)d cards more a game than in your first %(holes)d games of Golf.",
            -gained,
        )
    return text % {"cards": abs(gained), "holes": len(trend.first)}


def _chart(skills: list[int]) -> SkillChart:
    """The dots are counted back from the latest hole, so that the last one is whole."""
    size = ceil(len(skills) / _MOST_DOTS)
    ends = range(len(skills), 0, -size)[::-1]

    def averages(holes: int) -> list[float]:
        return [sum(some := skills[max(end - holes, 0) : end]) / len(some) for end in ends]

    scale = charts.Scale(0, PERFECT, steps=max(len(ends), FEWEST_HOLES) - 1)
    handicaps = [
        charts.Tick(scale.y(mark), words.signed(HOLES * (PERFECT - mark) / 10))
        for mark in (0, PERFECT // 2, PERFECT)
    ]
    dots = averages(size)
    line = scale.line(averages(max(HANDICAP_HOLES, size)))
    return SkillChart(scale.line(dots), size, line, handicaps, list(map(round, dots)))


def _lesson_costs(trend: Trend) -> list[LessonCost]:
    return [
        LessonCost(lesson_card(lesson), *map(words.signed, trend.cost_in_ten_holes(lesson)))
        for lesson in Lesson
    ]
