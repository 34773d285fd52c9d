"""Where the marks of the coach's charts go. Every number is ASCII text, for an SVG attribute."""

from collections.abc import Sequence
from itertools import chain
from math import ceil, floor
from typing import NamedTuple

from .words import signed

WIDTH, HEIGHT = 236, 80


class Point(NamedTuple):
    x: str
    y: str


class Tick(NamedTuple):
    y: str
    label: str


class Line(NamedTuple):
    points: list[Point]
    ticks: list[Tick]

    @property
    def path(self) -> str:
        return " ".join(map(",".join, self.points))


class Scale(NamedTuple):
    low: int
    high: int
    steps: int
    """The gaps from left to right."""

    @classmethod
    def holding(cls, *lines: Sequence[float]) -> "Scale":
        """Its middle is a whole number too."""
        low = floor(min(chain(*lines)))
        high = low + 2 * max(ceil((max(chain(*lines)) - low) / 2), 1)
        return cls(low, high, max(*map(len, lines), 2) - 1)

    def x(self, step: float) -> str:
        return f"{step / self.steps * WIDTH:.1f}"

    def y(self, value: float) -> str:
        return f"{(self.high - value) / (self.high - self.low) * HEIGHT:.1f}"

    def line(self, values: Sequence[float]) -> Line:
        marked = self.low, (self.low + self.high) // 2, self.high
        return Line(
            [Point(self.x(step), self.y(value)) for step, value in enumerate(values)],
            [Tick(self.y(value), signed(value)) for value in marked],
        )
