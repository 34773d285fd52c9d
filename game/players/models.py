"""The tables. A row of facts has the fields of its plain value in game/records/facts.py."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Any, Self, TypeVar

from django.db import models
from django.db.models import F, OuterRef, Q, Subquery
from django.utils import timezone
from msgspec import Struct, convert

from ..encoding.parsing import RULES_BY_QUERY
from ..play.settings import Settings, changes_of, settings_with

Row = TypeVar("Row", bound=models.Model)
Fact = TypeVar("Fact", bound=Struct)

EARLIEST_FIRST = (F("at").asc(nulls_first=True), "assisted", "score", "pk")
LATEST_FIRST = (F("at").desc(nulls_last=True), "-pk")
FAIR_DAILY = Q(kind="daily", given_up=False, assisted=False, late=False, imported=False)
WHICH_HOLE = ("player", "deal", "rules", "kind", "number", "hole")


def server_day() -> date:
    return timezone.now().date()


def at_most_par(field: str = "score", holes: int = 1) -> Q:
    """Finds the outcomes, or the cards, that are wins."""
    by_par = defaultdict(list)
    for query, rules in RULES_BY_QUERY.items():
        by_par[rules.layout.par * holes].append(query)
    wins = (Q(rules__in=queries, **{f"{field}__lte": par}) for par, queries in by_par.items())
    return Q(*wins, _connector=Q.OR)


class Player(models.Model):
    """One who has changed nothing yet has no row, and so no primary key."""

    changed_settings = models.JSONField(default=dict)
    link_shown = models.BooleanField(default=False)
    """They have asked for their private link."""
    erased_at = models.DateTimeField(null=True)
    earlier_saves = models.JSONField(default=dict)
    """The day on which each save of an earlier release was read, by the save's digest."""
    active_on = models.DateField(default=server_day)

    def __str__(self) -> str:
        return f"player {self.pk}"

    @cached_property
    def settings(self) -> Settings:
        return settings_with(self.changed_settings)

    def change_settings(self, settings: Settings) -> None:
        self.settings, self.changed_settings = settings, changes_of(settings)
        self.save(update_fields=["changed_settings"])


class PlayerKey(models.Model):
    """A player who was made of two has the keys of both."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="keys")
    player_id: int
    replaced = models.BooleanField(default=False)
    """It opens nothing, and is remembered so that its browser can be told."""

    def __str__(self) -> str:
        return f"a key of player {self.player_id}"


class OwnRows(models.QuerySet[Row]):
    def facts(self, shape: type[Fact]) -> Iterator[Fact]:
        return (convert(row, shape) for row in self.values(*shape.__struct_fields__))


class OwnRowsManager(models.Manager[Row]):
    def of(self, player: Player) -> OwnRows[Row]:
        rows: OwnRows[Row] = OwnRows(self.model)
        return rows.filter(player_id=player.pk) if player.pk else rows.none()


class Owned(models.Model):
    # Each table has a constraint that begins with the player, and serves as its index.
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"


class MatchRow(Owned):
    class Stage(models.TextChoices):
        DEALT = "dealt"
        UNDER_WAY = "under way"
        OVER = "over"
        GIVEN_UP = "given up"

    kind = models.CharField(max_length=6)
    number = models.BigIntegerField()
    rules = models.CharField(max_length=60)
    state = models.JSONField()
    """The rest of a SavedMatch."""
    played_at = models.DateTimeField()
    revision = models.BigIntegerField()
    request = models.BigIntegerField(default=0)
    made = models.JSONField(default=dict)
    stage = models.CharField(max_length=9, choices=Stage)
    deal = models.BigIntegerField()
    """Of the hole on the table. Like the stage, it is here to be searched by."""

    objects = OwnRowsManager["MatchRow"]()

    class Meta:
        db_table = "stores_match"
        constraints = (
            models.UniqueConstraint(fields=("player", "number", "kind", "rules"), name="one_match"),
        )
        indexes = (
            models.Index(fields=("player", "stage"), name="matches_by_stage"),
            models.Index(fields=("player", "played_at"), name="matches_by_time"),
            models.Index(fields=("player", "deal"), name="matches_by_deal"),
        )


class Outcomes(OwnRows["OutcomeRow"]):
    def finishes(self) -> Self:
        return self.filter(given_up=False)

    def first_finishes(self) -> Self:
        same_hole: dict[str, Any] = {name: OuterRef(name) for name in WHICH_HOLE}
        first = Outcomes(OutcomeRow).finishes().filter(**same_hole).order_by(*EARLIEST_FIRST)
        return self.filter(pk=Subquery(first.values("pk")[:1]))


class OutcomesManager(models.Manager["OutcomeRow"]):
    def of(self, player: Player) -> Outcomes:
        rows = Outcomes(OutcomeRow)
        return rows.filter(player_id=player.pk) if player.pk else rows.none()


class OutcomeRow(Owned):
    kind = models.CharField(max_length=6)
    number = models.BigIntegerField()
    rules = models.CharField(max_length=60)
    hole = models.SmallIntegerField()
    deal = models.BigIntegerField()
    score = models.SmallIntegerField()
    given_up = models.BooleanField(default=False)
    assisted = models.BooleanField(default=False)
    late = models.BooleanField(default=False)
    longest_run = models.SmallIntegerField(default=0)
    carried = models.BooleanField(default=False)
    moves = models.CharField(max_length=127)
    at = models.DateTimeField(null=True)
    imported = models.BooleanField(default=False)
    grade = models.JSONField(null=True)

    objects = OutcomesManager()

    class Meta:
        db_table = "stores_outcome"
        constraints = (
            models.UniqueConstraint(
                fields=(*WHICH_HOLE, "moves", "score", "given_up"), name="one_outcome"
            ),
        )
        indexes = (
            models.Index(fields=("player", "at"), name="outcomes_by_time"),
            # Without the time in it, SQLite would rather read the whole history in order.
            models.Index(fields=("player", "kind", "number", "at"), name="outcomes_by_match"),
            models.Index(fields=("number", "score"), condition=FAIR_DAILY, name="daily_scores"),
        )


class CardRow(Owned):
    number = models.BigIntegerField()
    rules = models.CharField(max_length=60)
    total = models.SmallIntegerField()
    assisted = models.BooleanField(default=False)
    at = models.DateTimeField(null=True)
    holes = models.JSONField()

    objects = OwnRowsManager["CardRow"]()

    class Meta:
        db_table = "stores_card"
        indexes = (models.Index(fields=("player", "number"), name="cards_by_round"),)


class AnswerRow(Owned):
    question = models.CharField(max_length=30)
    right = models.BooleanField(null=True)
    at = models.DateTimeField(null=True)

    objects = OwnRowsManager["AnswerRow"]()

    class Meta:
        db_table = "stores_answer"
        constraints = (models.UniqueConstraint(fields=("player", "question"), name="one_answer"),)


class AchievementRow(Owned):
    position = models.SmallIntegerField()

    objects = OwnRowsManager["AchievementRow"]()

    class Meta:
        db_table = "stores_achievement"
        constraints = (models.UniqueConstraint(fields=("player", "position"), name="earned_once"),)


class CarriedRow(Owned):
    name = models.CharField(max_length=64)
    totals = models.JSONField()

    objects = OwnRowsManager["CarriedRow"]()

    class Meta:
        db_table = "stores_carried"
        constraints = (models.UniqueConstraint(fields=("player", "name"), name="carried_once"),)


class NetworkCount(models.Model):
    """How often one network has done one thing this hour. Workers share it through the database."""

    hour = models.DateTimeField()
    source = models.CharField(max_length=64)
    """A keyed hash of the network and of what it did."""
    count = models.IntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("hour", "source"), name="one_count"),)

    def __str__(self) -> str:
        return f"network count {self.pk}"
