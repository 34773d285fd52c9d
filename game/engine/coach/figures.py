"""A finished hole in strokes: the deal's worth, each move's cost, and the luck of hidden cards."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from statistics import mean
from typing import NamedTuple

import numpy as np

from .. import hint
from ..hint import open_deal
from ..history import Game
from ..notation import Move
from ..rules import Rules
from ..sight import Sight
from .explain import TOO_CLOSE, correct
from .lessons import Lesson, taught

ERROR = 0.25
"""The usual error of a move's cost, in strokes, against the exact values of the tuning deals."""
NOISE = 3 * ERROR
"""Two moves closer than this may well be ranked the wrong way round."""
SAMPLED_NOISE = 1.0
"""Where cards lie face down the hint samples them, and so is rougher."""
PERFECT = 100


def skill(cost: int) -> int:
    """Of a hole whose moves cost this many tenths of a stroke."""
    return max(PERFECT - cost, 0)


class Figures(NamedTuple):
    """In tenths of a stroke, so that what is shown adds up to the score."""

    worth: int
    cost: int
    luck: int

    @classmethod
    def of(cls, score: int, worth: int, cost: int) -> "Figures":
        return cls(worth, cost, score * 10 - worth - cost)

    @classmethod
    def total(cls, holes: Sequence["Figures"]) -> "Figures":
        return cls(*map(sum, zip(*holes, strict=True)))


class Step(NamedTuple):
    move: Move
    best: Move
    expected: float
    """Before the move."""
    cost: float
    luck: float
    """Of the cards that the move showed. Bad luck is above zero, as a bad score is."""
    lesson: Lesson | None = None
    """The one that explains its cost."""


class Assessment(NamedTuple):
    game: Game
    steps: tuple[Step, ...]

    @property
    def expected(self) -> tuple[float, ...]:
        """At the opening and after each move."""
        return (*(step.expected for step in self.steps), float(self.game.position.score))

    @property
    def figures(self) -> Figures:
        cost = sum(step.cost for step in self.steps)
        return Figures.of(self.game.position.score, round(self.expected[0] * 10), round(cost * 10))

    @property
    def mistakes(self) -> list[int]:
        """The steps whose cost is beyond the error, costliest first.

        Where nothing is hidden, the first of them spoils the deal, and is the only one.
        """
        error = noise(self.game.rules)
        found = [index for index, step in enumerate(self.steps) if step.cost > error]
        if not self.game.rules.hides_cards:
            return found[:1]
        return sorted(found, key=lambda index: -self.steps[index].cost)

    @property
    def slips(self) -> list[int]:
        """The steps that cost something, but too little to call mistakes. Costliest first."""
        error = noise(self.game.rules)
        found = (index for index, step in enumerate(self.steps) if TOO_CLOSE <= step.cost <= error)
        return sorted(found, key=lambda index: -self.steps[index].cost)


def noise(rules: Rules) -> float:
    return SAMPLED_NOISE if rules.layout.covers else NOISE


def assess(game: Game) -> Assessment:
    if not game.position.over:
        raise ValueError("a review would give away the stock of an unfinished game")
    if not game.rules.hides_cards:
        return _assess_open_deal(game)
    sights = [position.sight for position in game.positions()][:-1]
    costs = list(map(hint.cost_of, sights, game.moves))
    expected = _expected(game, sights, costs)
    steps = (
        Step(
            move=game.moves[index],
            best=hint.best_move(sight),
            expected=expected[index],
            cost=cost,
            luck=round(expected[index + 1] - expected[index] - cost, 9),
            lesson=_lesson(sight, game.moves[index:], cost),
        )
        for index, (sight, cost) in enumerate(zip(sights, costs, strict=True))
    )
    return Assessment(game, tuple(steps))


def _lesson(sight: Sight, played: str, cost: float) -> Lesson | None:
    """The study that priced the move has the runs too, so this costs no further search."""
    return correct(sight, played).lesson if cost >= TOO_CLOSE and taught(sight.rules) else None


def _expected(game: Game, sights: list[Sight], costs: list[float]) -> list[float]:
    """Only costs move the expected score until a hidden card shows, so each stretch has one level.

    The first stretch's is the deal's worth, and the last one's follows from the score.
    """
    paid, end = list(accumulate(costs, initial=0.0)), len(sights)
    unseen = [len(sight.unseen) for sight in (*sights, game.position.sight)]
    stretches = [list(steps) for _, steps in groupby(range(end + 1), key=unseen.__getitem__)]
    choices = (step for step, sight in enumerate(sights) if len(sight.legal_moves) > 1)
    asked = sorted({*choices, *(steps[0] for steps in stretches)} - {end})
    estimates = _estimates(game.moves, {step: sights[step] for step in asked})
    estimates[end] = game.position.score
    expected: list[float] = []
    for steps in stretches:
        known = [step for step in (end, 0) if step in steps][:1]
        level = mean(estimates[step] - paid[step] for step in known or estimates.keys() & steps)
        expected += (level + paid[step] for step in steps)
    return expected


def _estimates(moves: str, sights: dict[int, Sight]) -> dict[int, float]:
    """A look errs alike in neighbouring positions, so the studies nearby can correct it."""
    looks = {step: hint.look(sight).prospects[0].score for step, sight in sights.items()}
    closer = {0: hint.survey(sights[0])} | {
        step: hint.study(sight)
        for step, sight in sights.items()
        if step and (hint.look(sight).exact or hint.clear_leader(sight) != moves[step])
    }
    errors = [forecast.prospects[0].score - looks[step] for step, forecast in closer.items()]
    return {
        step: score + float(np.interp(step, list(closer), errors)) for step, score in looks.items()
    }


def _assess_open_deal(game: Game) -> Assessment:
    """With nothing hidden there is no luck, and the expected score is the best that is left."""
    lines = open_deal.best_lines(game)
    steps = (
        Step(move, line.moves[0], line.score, max(then.score - line.score, 0), 0.0)
        for move, line, then in zip(game.moves, lines, lines[1:], strict=False)
    )
    return Assessment(game, tuple(steps))
