"""The review of a round: each hole's skill, and the worst decisions of them all."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.coach.figures import Assessment, Figures, skill
from ...engine.history import Game
from ...engine.review import MOST_SLIPS
from ...play import links
from ...play.matches import Key
from .. import words
from .figures import Account, account, luck_in_a_word
from .review import Mistake, mistake
from .review_links import review_address, which_attempt


class ReviewedHole(NamedTuple):
    number: int
    score: str
    review: str
    skill: int | None
    luck: str


class Decision(NamedTuple):
    hole: int
    mistake: Mistake


class RoundReview(NamedTuple):
    name: str
    details: str
    back: str
    holes: list[ReviewedHole]
    score: str
    account: Account | None
    worst: list[Decision]
    waiting: int


def round_review(
    key: Key,
    games: Sequence[Game],
    graded: Sequence[Figures | None],
    assessed: Sequence[Assessment | None],
    first: bool | None,
) -> RoundReview:
    known, waiting = list(filter(None, graded)), assessed.count(None)
    return RoundReview(
        name=words.name_of(key),
        details=words.dotted(which_attempt(first), words.rules_line(key.rules)),
        back=links.address(key),
        holes=[
            ReviewedHole(
                number=hole,
                score=words.signed(game.position.score),
                review=review_address(game, key=key),
                skill=skill(found.cost) if found else None,
                luck=luck_in_a_word(found) if found else "",
            )
            for hole, (game, found) in enumerate(zip(games, graded, strict=True), 1)
        ],
        score=words.signed(sum(game.position.score for game in games)),
        account=account(known) if len(known) == len(games) else None,
        worst=[] if waiting else _worst(key, list(filter(None, assessed))),
        waiting=waiting,
    )


def _worst(key: Key, holes: Sequence[Assessment]) -> list[Decision]:
    by_cost = sorted(
        (-found.steps[step].cost, hole, step)
        for hole, found in enumerate(holes)
        for step in found.mistakes
    )
    return [
        Decision(hole + 1, mistake(holes[hole], step, review_address(holes[hole].game, key=key)))
        for _cost, hole, step in by_cost[:MOST_SLIPS]
    ]
