"""How often each score has come up, as the bars of a chart."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import ngettext

from ...engine.rules import Rules
from .. import words

BAR_STEP, BAR_HEIGHT = 5, 60


class ScoreBar(NamedTuple):
    x: int
    y: int
    height: int
    won: bool
    label: str


class Histogram(NamedTuple):
    bars: list[ScoreBar]
    ticks: list[tuple[int, str]]
    most: int
    own: int | None
    """Where the player's own score lies."""


def histogram(counts: Counter[int], rules: Rules, own: int | None = None) -> Histogram:
    """Every game has 52 possible scores, from a whole stock to spare up to a whole table left."""
    size, most = rules.layout.size, max(counts.values())
    scores = range(size - len(rules.deck) + 1, size + 1)

    def bar(score: int, count: int) -> ScoreBar:
        height = max(1, round(count / most * BAR_HEIGHT))
        label = ngettext(
            "Score %(score)s: %(count)d game.", "Score %(score)s: %(count)d games.", count
        )
        facts = {"score": words.signed(score), "count": count}
        x = (score - scores.start) * BAR_STEP
        return ScoreBar(x, BAR_HEIGHT - height, height, score <= rules.layout.par, label % facts)

    bars = [bar(score, count) for score, count in sorted(counts.items())]
    ticks = [(i * BAR_STEP + 2, words.signed(s)) for i, s in enumerate(scores) if s % 10 == 0]
    return Histogram(
        bars, ticks, most, None if own is None else (own - scores.start) * BAR_STEP + 2
    )
