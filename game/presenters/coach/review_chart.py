"""The review's chart: the expected score, with the mistakes on it and each turn's luck below."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.figures import Assessment
from .. import charts
from ..charts import Line, Point
from ..words import signed

_LUCK_BASE, _LUCK_REACH = 116, 20
_LEAST_SCALE = 2
"""In strokes, so that slight luck is drawn as slight."""


class Rise(NamedTuple):
    start: Point
    end: Point


class Bar(NamedTuple):
    x: str
    y: str
    height: str
    good: bool


class ReviewChart(NamedTuple):
    line: Line
    mistakes: list[Rise]
    luck: list[Bar]
    cursor: str
    label: str


def review_chart(found: Assessment, step: int | None) -> ReviewChart:
    """A move spans the gap between two points, and the cursor stands on the move being shown."""
    expected, moves = found.expected, len(found.steps)
    line = charts.line(expected)
    ends = {"start": signed(expected[0], 1), "end": signed(expected[-1])}
    return ReviewChart(
        line,
        [Rise(*line.points[index : index + 2]) for index in found.mistakes],
        _luck(found),
        "" if step is None else charts.across(min(step + 0.5, moves), moves),
        _("Your expected score began at %(start)s and ended at %(end)s.") % ends,
    )


def _luck(found: Assessment) -> list[Bar]:
    scale = _LUCK_REACH / max(_LEAST_SCALE, *(abs(step.luck) for step in found.steps))
    return [
        Bar(
            charts.across(index + 0.5, len(found.steps)),
            f"{_LUCK_BASE - max(step.luck, 0) * scale:.1f}",
            f"{abs(step.luck) * scale:.1f}",
            step.luck < 0,
        )
        for index, step in enumerate(found.steps)
        if step.luck
    ]
