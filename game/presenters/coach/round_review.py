"""The review of a round: each hole's figures, and the worst decisions of them all."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.coach.figures import Assessment, Figures
from ...engine.history import Game
from ...engine.review import MOST_SLIPS
from ...play import links
from ...play.kinds import ROUND
from ...play.matches import Key
from .. import words
from . import figures
from .review import mistake_words, rules_line
from .review_links import review_address


class Hole(NamedTuple):
    number: int
    score: str
    figures: figures.Shown | None
    review: str


class Decision(NamedTuple):
    hole: int
    words: str
    address: str


class RoundReview(NamedTuple):
    name: str
    rules: str
    holes: list[Hole]
    score: str
    summary: str
    total: figures.Shown | None
    worst: list[Decision]
    waiting: int


def round_review(
    number: int,
    games: Sequence[Game],
    graded: Sequence[Figures | None],
    assessed: Sequence[Assessment | None],
) -> RoundReview:
    known, waiting = list(filter(None, graded)), assessed.count(None)
    whole = len(known) == len(games)
    return RoundReview(
        name=words.name_of(Key(ROUND, number, games[0].rules)),
        rules=rules_line(games[0]),
        holes=[
            Hole(
                hole,
                words.signed(game.position.score),
                figures.shown(found) if found else None,
                review_address(game),
            )
            for hole, (game, found) in enumerate(zip(games, graded, strict=True), 1)
        ],
        score=words.signed(sum(game.position.score for game in games)),
        summary=figures.round_line(known) if whole else "",
        total=figures.shown(Figures.total(known)) if whole else None,
        worst=[] if waiting else _worst(list(filter(None, assessed))),
        waiting=waiting,
    )


def _worst(holes: Sequence[Assessment]) -> list[Decision]:
    by_cost = sorted(
        (-found.steps[step].cost, hole, step)
        for hole, found in enumerate(holes)
        for step in found.mistakes
    )
    return [
        Decision(
            hole + 1,
            mistake_words(holes[hole], step),
            links.adding(review_address(holes[hole].game), {"view": "own", "step": str(step)}),
        )
        for _cost, hole, step in by_cost[:MOST_SLIPS]
    ]
