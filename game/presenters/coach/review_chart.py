"""The review's chart: the expected score, with the mistakes on it and each turn's luck below."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.figures import Assessment
from ..charts import Line, Point, Scale
from ..words import signed

_LUCK_BASE, _LUCK_REACH = 116, 20
_LEAST_SCALE = 2
"""In strokes, so that slight luck is drawn as slight."""


class Rise(NamedTuple):
    start: Point
    end: Point


class LuckBar(NamedTuple):
    x: str
    end: str
    good: bool


class ReviewChart(NamedTuple):
    line: Line
    friend: Line | None
    mistakes: list[Rise]
    luck: list[LuckBar]
    cursor: str
    label: str


def review_chart(found: Assessment, friend: Assessment | None, step: int | None) -> ReviewChart:
    """A move spans the gap between two points, and the cursor stands on the move being shown."""
    scale = Scale.holding(found.expected, friend.expected if friend else ())
    line = scale.line(found.expected)
    ends = {"start": signed(found.expected[0], 1), "end": signed(found.expected[-1])}
    return ReviewChart(
        line=line,
        friend=scale.line(friend.expected) if friend else None,
        mistakes=[Rise(line.points[index], line.points[index + 1]) for index in found.mistakes],
        luck=_luck(found, scale),
        cursor="" if step is None else scale.x(min(step + 0.5, scale.steps)),
        label=_("The expected score began at %(start)s and ended at %(end)s.") % ends,
    )


def _luck(found: Assessment, scale: Scale) -> list[LuckBar]:
    height = _LUCK_REACH / max([_LEAST_SCALE, *(abs(step.luck) for step in found.steps)])
    return [
        LuckBar(
            x=scale.x(index + 0.5),
            end=f"{_LUCK_BASE - step.luck * height:.1f}",
            good=step.luck < 0,
        )
        for index, step in enumerate(found.steps)
        if step.luck
    ]
