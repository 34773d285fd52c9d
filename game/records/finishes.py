"""Finished holes and rounds, and how many of them are remembered."""

from collections.abc import Sequence
from typing import NamedTuple

from ..encoding.routes import game_along, route_of
from ..engine.history import Game
from ..engine.layouts import GOLF
from ..engine.rules import Rules

HOLES_KEPT = 20
ROUNDS_KEPT = 10


class Finish(NamedTuple):
    score: int
    assisted: bool = False
    mulligan: bool = False
    linked: bool = False
    """It reached the table already finished, as from a link, and stays out of the records."""
    route: int | None = None
    """Its moves, if they are still known."""

    @classmethod
    def of(
        cls, game: Game, assisted: bool = False, mulligan: bool = False, linked: bool = False
    ) -> "Finish":
        return cls(game.position.score, assisted, mulligan, linked, route_of(game))

    def game(self, deal: int, rules: Rules) -> Game | None:
        return None if self.route is None else game_along(self.route, deal, rules)

    def without_moves(self) -> "Finish":
        return self._replace(route=None)


class PastHole(NamedTuple):
    serial: int
    """Of the match that it was part of."""
    deal: int
    rules: Rules
    finish: Finish
    """The first."""
    casual: bool = False
    """It was a single deal, where a setting can show a cleared table as 0."""
    lower: Finish | None = None
    """The lowest of the later finishes, if that is lower."""
    when: int = 0
    """In milliseconds since 1970, or 0 where that is not known."""

    @property
    def identity(self) -> tuple[int, int]:
        return self.serial, self.deal

    @property
    def lowest(self) -> Finish:
        return self.lower or self.finish

    @property
    def game(self) -> Game | None:
        return self.finish.game(self.deal, self.rules)

    @property
    def counts_for_handicap(self) -> bool:
        return self.rules.layout == GOLF and not (self.rules.friendly or self.finish.assisted)


class PastRound(NamedTuple):
    serial: int
    number: int
    rules: Rules
    total: int
    assisted: bool
    holes: tuple[Finish, ...] = ()
    """None were kept of a round from a version 1 save."""
    when: int = 0

    @property
    def identity(self) -> tuple[int, int]:
        return self.serial, self.number


def handicap_holes(recent: Sequence[PastHole]) -> list[PastHole]:
    return [hole for hole in recent if hole.counts_for_handicap][-HOLES_KEPT:]


def worth_remembering(holes: Sequence[PastHole]) -> list[PastHole]:
    """The last twenty holes, and the last twenty that count for a handicap, oldest first."""
    kept = {*holes[-HOLES_KEPT:], *handicap_holes(holes)}
    return [hole for hole in holes if hole in kept]


def remember_round(rounds: list[PastRound], played: PastRound) -> None:
    others = (old for old in rounds if old.identity != played.identity)
    rounds[:] = [*others, played][-ROUNDS_KEPT:]
