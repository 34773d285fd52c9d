"""What has happened to a player. Each is written once, and every figure is worked out from them.

The exported file holds them in these shapes, so a field keeps its name and its meaning.
"""

from collections.abc import Iterable
from datetime import UTC, datetime
from operator import attrgetter
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from ..encoding.parsing import RULES_BY_QUERY
from ..engine.coach.figures import Assessment, Figures
from ..engine.coach.lessons import Lesson
from ..engine.deals import LAST_NUMBER
from ..engine.history import Game
from ..play.kinds import KINDS
from ..play.matches import Finish, Key

Number = Annotated[int, Meta(ge=1, le=LAST_NUMBER)]
Small = Annotated[int, Meta(ge=-9999, le=9999)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Moves = Annotated[str, Meta(pattern=r"^[1-9a-t]*\Z", max_length=127)]
Moment = Annotated[datetime, Meta(tz=True)]

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


def in_time(at: datetime | None) -> datetime:
    """For sorting. What has no time is earlier than anything that has one."""
    return at or _LONG_AGO


class Grade(NamedTuple):
    worth: Small
    """In tenths of a stroke, like the cost."""
    cost: Annotated[int, Meta(ge=0, le=9999)]
    worst: Count | None
    """The step of the costliest mistake."""
    lessons: tuple[Small, Small, Small, Small, Small, Small] = (0, 0, 0, 0, 0, 0)
    """The whole strokes that went against each Lesson."""

    @classmethod
    def of(cls, assessment: Assessment) -> "Grade":
        worth, cost, _luck = assessment.figures
        lessons = tuple(
            round(sum(step.cost for step in assessment.steps if step.lesson is lesson))
            for lesson in Lesson
        )
        return cls(worth, cost, next(iter(assessment.mistakes), None), lessons)  # type: ignore[arg-type]

    def figures(self, score: int) -> Figures:
        return Figures.of(score, self.worth, self.cost)


class Outcome(Struct, frozen=True, omit_defaults=True):
    """A hole was finished, or given up."""

    kind: Literal["round", "single", "daily"]
    number: Annotated[int, Meta(ge=0, le=LAST_NUMBER)]
    """Of the match. It is 0, like `hole`, where an earlier release had forgotten the round."""
    rules: str
    """As a link names them."""
    hole: Annotated[int, Meta(ge=0, le=9)]
    deal: Number
    score: Small
    """For a give-up, the cards that were left."""
    given_up: bool = False
    assisted: bool = False
    """As it was marked at the table. A merge may show that it was not the hole's first."""
    late: bool = False
    longest_run: Annotated[int, Meta(ge=0, le=127)] = 0
    carried: bool = False
    """It comes from an earlier release's save, whose totals and streaks include it."""
    moves: Moves = ""
    at: Moment | None = None
    imported: bool = False
    """It came in a file or a code, so it is only the player's word."""
    grade: Grade | None = None

    @property
    def which_hole(self) -> tuple[object, ...]:
        return self.kind, self.number, self.rules, self.hole, self.deal

    @property
    def identity(self) -> tuple[object, ...]:
        return *self.which_hole, self.moves, self.score, self.given_up

    @property
    def order(self) -> tuple[object, ...]:
        """The database sorts in the same way: see players/models.py."""
        return in_time(self.at), self.assisted, self.score

    @property
    def key(self) -> Key:
        """Of its match, or of the same cards as a single deal where that is not known."""
        kind = KINDS[self.kind if self.number else "single"]
        return Key(kind, self.number or self.deal, RULES_BY_QUERY[self.rules])

    @property
    def finish(self) -> Finish:
        return Finish(self.score, self.moves, self.assisted, late=self.late)

    @property
    def game(self) -> Game | None:
        return self.finish.game(self.deal, RULES_BY_QUERY[self.rules])

    @property
    def has_told(self) -> bool:
        """Whether it left the player knowing more of these cards than their opening shows."""
        if not self.given_up or self.assisted:
            return True
        try:
            return Game(self.deal, self.key.rules, self.moves).has_revealed
        except ValueError:
            # Moves from a file may not be a game at all.
            return True


def to_share(same_cards: Iterable[Outcome], key: Key) -> Outcome | None:
    """The finish that stands for a player in a challenge, whether they send it or answer it.

    It is the lowest under these rules, from any game, but of a daily only the first is ever shown.
    """
    same = (one for one in same_cards if not one.given_up and one.key.rules == key.rules)
    finishes = sorted(same, key=attrgetter("order"))
    daily = [one for one in finishes if one.key.kind.dated][:1]
    others = [] if key.kind.dated else [one for one in finishes if not one.key.kind.dated]
    return min([*daily, *others], key=attrgetter("score"), default=None)


class Card(Struct, frozen=True, omit_defaults=True):
    """A round was finished."""

    number: Number
    rules: str
    total: Small
    assisted: bool = False
    at: Moment | None = None
    holes: tuple[Finish, ...] = ()
    """Nine, or none for a round from the first release."""

    @property
    def key(self) -> Key:
        return Key(KINDS["round"], self.number, RULES_BY_QUERY[self.rules])


class Answer(Struct, frozen=True, omit_defaults=True):
    """A position was answered for the first time, at practice or in a lesson."""

    question: Annotated[str, Meta(pattern=r"^[a-z0-9 ]{1,30}\Z")]
    """See practice.py for its forms."""
    right: bool | None = None
    """None in a lesson, for a shown answer, and where an earlier release kept only the count."""
    at: Moment | None = None
