"""A match: a round, a single deal or a daily, as far as one player has got with it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from operator import attrgetter
from typing import NamedTuple

from ..engine.deals import daily_day
from ..engine.history import Game
from ..engine.rounds import round_deals
from ..engine.rules import Rules
from .kinds import Kind


class Key(NamedTuple):
    """What a match is known by. A player has one match for each key."""

    kind: Kind
    number: int
    rules: Rules

    @property
    def deals(self) -> tuple[int, ...]:
        return round_deals(self.number) if self.kind.has_card else (self.number,)

    @property
    def day(self) -> date:
        """The date of a daily."""
        return daily_day(self.number)


class Finish(NamedTuple):
    score: int
    moves: str = ""
    """Empty where an earlier release had forgotten them."""
    assisted: bool = False
    mulligan: bool = False
    linked: bool = False
    """It reached the table already finished, as from a link, and stays out of the records."""
    late: bool = False
    """A daily that was not on time."""

    @classmethod
    def of(cls, game: Game, *marks: bool) -> Finish:
        return cls(game.position.score, game.moves, *marks)

    def game(self, deal: int, rules: Rules) -> Game | None:
        """None unless the moves lead to this score. Those from a file are first replayed here."""
        game = Game(deal, rules, self.moves)
        try:
            return game if game.position.over and game.position.score == self.score else None
        except ValueError:
            return None


class News(NamedTuple):
    """What a finish brought, kept so that a repeated request announces it too."""

    achievements: tuple[int, ...] = ()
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
    news: News = News()

    @property
    def over(self) -> bool:
        return self.game.position.over

    @property
    def score(self) -> int:
        return self.game.position.score

    @property
    def has_told(self) -> bool:
        """Whether the player knows more of these cards than their opening shows."""
        return self.assisted or self.game.has_revealed


class Challenge(NamedTuple):
    holes: tuple[Finish, ...]
    cleared_as_zero: bool = False

    @property
    def total(self) -> int:
        return sum(hole.score for hole in self.holes)

    @property
    def assisted(self) -> bool:
        return any(hole.assisted for hole in self.holes)


OwnFinishes = Mapping[int, tuple[Finish, ...]]
"""All that a player has made in one match, by the hole's number, earliest first."""


@dataclass(frozen=True)
class Match:
    key: Key
    hole: Hole
    earlier: tuple[Finish, ...] = ()
    """The holes of a round that are behind the player."""
    challenge: Challenge | None = None
    begun_late: bool = False
    given_up: bool = False
    guided: bool = False
    """The player had never finished a hole of this game when it was dealt."""
    played_at: datetime | None = None
    revision: int = 0
    """Changes with the table, so that a form can say which table it showed."""
    request: int = 0
    """A check value of the request that changed it last."""
    made: Mapping[str, int] = field(default_factory=dict)
    """The number of the last press that was taken from each tab."""
    own_finishes: OwnFinishes = field(default_factory=dict)

    @classmethod
    def fresh(cls, key: Key) -> Match:
        return cls(key, Hole(Game(key.deals[0], key.rules)))

    def from_the_start(self) -> Match:
        """The same game, dealt again. What its first hole has shown is not forgotten."""
        hole = Hole(
            Game(self.key.deals[0], self.rules), assisted=self.hole.has_told and not self.earlier
        )
        return replace(self, hole=hole, earlier=(), begun_late=False, given_up=False)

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
    def attempts(self) -> tuple[Finish, ...]:
        """The player's own finishes of the hole on the table, earliest first."""
        return self.own_finishes.get(self.hole_number, ())

    @property
    def ending(self) -> Finish:
        """How the hole on the table has ended. The same moves again are the same finish."""
        hole, attempts = self.hole, self.attempts
        finish = Finish.of(hole.game, hole.assisted, hole.mulligan, hole.linked, self.begun_late)
        if same := next((one for one in attempts if one.moves == finish.moves), None):
            return finish._replace(assisted=same.assisted, late=same.late)
        told = any(one.assisted or self.rules.hides_cards for one in attempts)
        return finish._replace(assisted=finish.assisted or told)

    @property
    def counted(self) -> Finish | None:
        """The finish that is the score of the hole on the table, if it has one."""
        if self.attempts and self.kind.stands == "first":
            return self.attempts[0]
        if self.attempts and self.kind.stands == "lowest":
            return min(self.attempts, key=attrgetter("score"))
        return self.ending if self.hole.over else None

    @property
    def late(self) -> bool:
        return self.attempts[0].late if self.attempts else self.begun_late

    @property
    def finishes(self) -> tuple[Finish, ...]:
        """All that count so far."""
        return (*self.earlier, self.counted) if self.counted else self.earlier

    @property
    def card(self) -> tuple[Finish, ...]:
        """The finishes on the scorecard."""
        return self.finishes if self.hole.over else self.earlier

    @property
    def total(self) -> int:
        return sum(finish.score for finish in self.card)

    @property
    def complete(self) -> bool:
        return self.hole_number == self.kind.holes and self.hole.over

    @property
    def decided(self) -> bool:
        """Whether every hole has a finish that counts, whatever is on the table now."""
        return len(self.finishes) == self.kind.holes

    @property
    def untouched(self) -> bool:
        return not (self.earlier or self.hole.started or self.attempts)

    @property
    def unsettled(self) -> bool:
        """Whether giving up would count as a game played and not won."""
        hole = self.hole
        counts = self.kind.counts and not (self.rules.friendly or hole.linked)
        return counts and hole.started and not self.attempts

    @property
    def under_way(self) -> bool:
        """Whether it is begun, and waits to be finished."""
        kind = self.kind
        if self.given_up or not kind.counts or (kind.first_finish_counts and self.attempts):
            return False
        return bool(self.earlier or self.hole.started) and not self.complete
