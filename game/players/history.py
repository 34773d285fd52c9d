"""All that a player has, as one plain value. A merge, a file and an earlier save each bring one."""

from datetime import UTC, datetime
from operator import attrgetter
from typing import Any, Literal

from django.db.models import F, Max
from django.utils import timezone
from msgspec import Struct, convert

from ..encoding.parsing import RULES_BY_QUERY, rules_query
from ..engine.history import Game
from ..play.kinds import KINDS
from ..play.matches import Challenge, Finish, Hole, Key, Match, News
from ..records.book import Records
from ..records.carried import Carried
from ..records.facts import Answer, Card, Moment, Moves, Number, Outcome, in_time
from ..records.practice import Progress
from .models import (
    AchievementRow,
    AnswerRow,
    CardRow,
    CarriedRow,
    MatchRow,
    OutcomeRow,
    Player,
)

NEVER_PLAYED = datetime(2000, 1, 1, tzinfo=UTC)
# Finishes that have no time were stored in the order in which they were played.
_AS_PLAYED = (F("at").asc(nulls_first=True), "pk")


class SavedMatch(Struct, frozen=True, omit_defaults=True):
    """A Match as plain data, without the player's finishes, which are facts of their own."""

    kind: Literal["round", "single", "daily", "replay"]
    number: Number
    rules: str
    played_at: Moment
    moves: Moves = ""
    undone: Moves = ""
    started: bool = False
    assisted: bool = False
    mulligan: bool = False
    linked: bool = False
    news: News = News()
    earlier: tuple[Finish, ...] = ()
    challenge: Challenge | None = None
    begun_late: bool = False
    given_up: bool = False
    guided: bool = False

    @classmethod
    def of(cls, match: Match) -> "SavedMatch":
        hole = match.hole
        return cls(
            match.kind.name,  # type: ignore[arg-type]
            match.key.number,
            rules_query(match.rules),
            match.played_at or NEVER_PLAYED,
            hole.game.moves,
            hole.game.undone,
            hole.started,
            hole.assisted,
            hole.mulligan,
            hole.linked,
            hole.news,
            match.earlier,
            match.challenge,
            match.begun_late,
            match.given_up,
            match.guided,
        )

    @classmethod
    def in_row(cls, row: MatchRow) -> "SavedMatch":
        columns = {name: getattr(row, name) for name in ("kind", "number", "rules", "played_at")}
        return convert(row.state | columns, cls)

    @property
    def key(self) -> Key:
        return Key(KINDS[self.kind], self.number, RULES_BY_QUERY[self.rules])

    @property
    def match(self) -> Match:
        key = self.key
        game = Game(key.deals[len(self.earlier)], key.rules, self.moves, self.undone)
        return Match(
            key,
            Hole(game, self.started, self.assisted, self.mulligan, self.linked, self.news),
            self.earlier,
            self.challenge,
            self.begun_late,
            self.given_up,
            self.guided,
            self.played_at,
        )


class History(Struct, omit_defaults=True):
    settings: dict[str, Any] = {}
    """Those that the player has changed."""
    matches: list[SavedMatch] = []
    """A finished one may be left out, since its finishes say how it stands."""
    outcomes: list[Outcome] = []
    cards: list[Card] = []
    achievements: list[int] = []
    answers: list[Answer] = []
    carried: list[Carried] = []

    @property
    def records(self) -> Records:
        outcomes = sorted(self.outcomes, key=attrgetter("order"))
        return Records.of(outcomes, self.cards, self.carried)

    @property
    def progress(self) -> Progress:
        return Progress.of(sorted(self.answers, key=lambda one: in_time(one.at)), self.carried)


def history_of(player: Player) -> History:
    rows = MatchRow.objects.of(player).exclude(kind="replay").order_by("played_at")
    # A finished match is worth its room only for the challenge that came with it.
    worth_taking = rows.exclude(stage=MatchRow.Stage.OVER) | rows.filter(state__has_key="challenge")
    return History(
        settings=player.changed_settings,
        matches=list(map(SavedMatch.in_row, worth_taking)),
        outcomes=list(OutcomeRow.objects.of(player).order_by(*_AS_PLAYED).facts(Outcome)),
        cards=list(CardRow.objects.of(player).order_by("pk").facts(Card)),
        achievements=sorted(achievements_of(player)),
        answers=list(AnswerRow.objects.of(player).order_by("at", "pk").facts(Answer)),
        carried=carried_by(player),
    )


def achievements_of(player: Player) -> set[int]:
    return set(AchievementRow.objects.of(player).values_list("position", flat=True))


def carried_by(player: Player) -> list[Carried]:
    stored = CarriedRow.objects.of(player).order_by("name").values_list("totals", flat=True)
    return convert(list(stored), list[Carried], str_keys=True)


def fingerprint(player: Player) -> str:
    """Changes with every move, finish and answer, and so with anything that erasing would cost."""
    latest = MatchRow.objects.of(player).aggregate(latest=Max("revision"))["latest"]
    tables = (OutcomeRow, CardRow, AnswerRow, CarriedRow)
    counts = (table.objects.of(player).count() for table in tables)
    return "-".join(map(str, [latest or 0, *counts]))


def erase(player: Player) -> None:
    """The games and records go. The player stays, with their keys, settings and clubs."""
    for table in (MatchRow, OutcomeRow, CardRow, AnswerRow, AchievementRow, CarriedRow):
        table.objects.of(player).delete()
    player.erased_at = timezone.now()
    player.save(update_fields=["erased_at"])
    player.change_settings(player.settings._replace(guide=False))
