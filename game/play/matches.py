"""A match: a round, a single deal or a daily, as far as one player has got with it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from ..engine.history import Game
from ..engine.rounds import round_deals
from ..engine.rules import Rules
from ..records.finishes import Finish
from .kinds import Kind


class Key(NamedTuple):
    """What a match is known by, on the shelf and in its address."""

    kind: Kind
    number: int
    rules: Rules

    @property
    def deals(self) -> tuple[int, ...]:
        return round_deals(self.number) if self.kind.has_card else (self.number,)

    @property
    def day(self) -> date:
        """The date of a daily."""
        return date(self.number // 10_000, self.number // 100 % 100, self.number % 100)


class News(NamedTuple):
    """What a finish brought, kept so that a repeated request announces it too."""

    achievements: frozenset[int] = frozenset()
    best_hole: bool = False
    best_round: bool = False


class Hole(NamedTuple):
    """The hole on the table."""

    game: Game
    started: bool = False
    assisted: bool = False
    mulligan: bool = False
    linked: bool = False
    """Whatever becomes of it stays out of the records."""
    finish: Finish | None = None
    """The finish that stands, as the kind of game has it. Undo and Restart leave it standing."""
    news: News = News()
    first: Finish | None = None
    """The player's first finish, which is kept for good."""
    recalled: bool = False
    """It comes from the records, not the shelf, and its moves may be forgotten."""

    @classmethod
    def dealt(cls, deal: int, rules: Rules) -> Hole:
        """With no stock, a deal can be over before its first move."""
        game = Game(deal, rules)
        finish = Finish.of(game) if game.position.over else None
        return cls(game, finish=finish, first=finish)

    @property
    def over(self) -> bool:
        return self.finish is not None and (self.recalled or self.game.position.over)

    @property
    def ending(self) -> Finish:
        """How the hole on the table has ended. The same moves again are the same finish."""
        if self.finish and self.recalled:
            return self.finish
        finish = Finish.of(self.game, self.assisted, self.mulligan, self.linked)
        if self.first is None:
            return finish
        same = self.first.route == finish.route
        return finish._replace(assisted=self.first.assisted if same else True)

    @property
    def score(self) -> int:
        """Of the hole on the table, once it is over."""
        return self.finish.score if self.finish and self.recalled else self.game.position.score


class Challenge(NamedTuple):
    holes: tuple[Finish, ...]
    cleared_as_zero: bool = False

    @property
    def total(self) -> int:
        return sum(hole.score for hole in self.holes)

    @property
    def assisted(self) -> bool:
        return any(hole.assisted for hole in self.holes)

    def without_moves(self) -> Challenge:
        return self._replace(holes=tuple(map(Finish.without_moves, self.holes)))


@dataclass(frozen=True)
class Match:
    key: Key
    hole: Hole
    earlier: tuple[Finish, ...] = ()
    """The holes of a round that are behind the player."""
    challenge: Challenge | None = None
    late: bool = False
    """A daily that was not on time."""
    given_up: bool = False
    serial: int = 0
    """Tells it from other matches with the same key. 0 until it is on the shelf."""
    revision: int = 0
    """Rises with every change, and says which match was played last."""
    batch: int = 0
    """A check value of the request that changed it last."""

    @classmethod
    def fresh(cls, key: Key) -> Match:
        return cls(key, Hole.dealt(key.deals[0], key.rules))

    @property
    def kind(self) -> Kind:
        return self.key.kind

    @property
    def rules(self) -> Rules:
        return self.key.rules

    @property
    def hole_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def finishes(self) -> tuple[Finish, ...]:
        """All that count so far, also one that has been undone."""
        return (*self.earlier, self.hole.finish) if self.hole.finish else self.earlier

    @property
    def card(self) -> tuple[Finish, ...]:
        """The finishes on the scorecard."""
        return self.finishes if self.hole.over else self.earlier

    @property
    def total(self) -> int:
        return sum(finish.score for finish in self.card)

    @property
    def games(self) -> list[Game]:
        """Of every hole so far."""
        holes = zip(self.earlier, self.key.deals, strict=False)
        known = (finish.game(deal, self.rules) for finish, deal in holes)
        return [*filter(None, known), self.hole.game]

    @property
    def complete(self) -> bool:
        return self.hole_number == self.kind.holes and self.hole.over

    @property
    def decided(self) -> bool:
        """Whether every hole has a finish that stands, whatever is on the table now."""
        return len(self.finishes) == self.kind.holes

    @property
    def untouched(self) -> bool:
        return not (self.earlier or self.hole.started)

    @property
    def unsettled(self) -> bool:
        """Whether giving up would count as a game played and not won."""
        hole = self.hole
        counts = self.kind.counts and not (self.rules.friendly or hole.linked)
        return counts and hole.started and not (hole.finish or hole.first)

    @cached_property
    def under_way(self) -> bool:
        """Whether losing it would cost the player anything."""
        hole, kind = self.hole, self.kind
        if self.given_up or not kind.counts or (kind.first_finish_counts and hole.finish):
            return False
        begun = self.earlier or hole.game.moves or (hole.started and not hole.finish)
        return bool(begun) and not self.complete
