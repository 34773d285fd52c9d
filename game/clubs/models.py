from collections.abc import Iterable
from datetime import date

from django.db import models
from django.utils import timezone

IDLE_DAYS = 400
HANDLE_LENGTH = 8


def server_day() -> date:
    return timezone.now().date()


class Club(models.Model):
    handle = models.CharField(max_length=HANDLE_LENGTH, unique=True)
    """The part of the key that never changes. Alone, it opens the club only for members."""
    invitation = models.TextField()
    name = models.TextField()
    active_on = models.DateField(default=server_day, db_index=True)

    def __str__(self) -> str:
        return self.handle

    @property
    def key(self) -> str:
        return self.handle + self.invitation

    @property
    def is_idle(self) -> bool:
        return (server_day() - self.active_on).days >= IDLE_DAYS


def held(**which: object) -> list[Club]:
    """Every change holds its club's row first. One order for all rules out a deadlock."""
    return list(Club.objects.filter(**which).select_for_update().order_by("pk"))


def change(clubs: Iterable[int], **fields: str) -> None:
    Club.objects.filter(pk__in=clubs).update(active_on=server_day(), **fields)


class Member(models.Model):
    """The founder is whoever has been a member longest."""

    club = models.ForeignKey(Club, models.CASCADE)
    club_id: int
    player = models.CharField(max_length=64)
    """The hash of the secret in the player's save."""
    nickname = models.TextField()
    joined_on = models.DateField()
    """The player's own date."""
    seen_on = models.DateField(default=server_day)
    """When they last opened the club or sent it a result."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("player", "club"), name="a_player_joins_once"),
        )

    def __str__(self) -> str:
        return f"member {self.pk}"


class ClubResult(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, db_index=False)
    member_id: int
    club = models.ForeignKey(Club, models.CASCADE, db_index=False)
    """The member's club again, so that a day is one stretch of one index."""
    day = models.DateField()
    moves = models.TextField()
    score = models.SmallIntegerField()
    allowance = models.SmallIntegerField()
    """A ninth of the player's handicap at the time, in tenths of a stroke."""
    assisted = models.BooleanField()
    provisional = models.BooleanField(default=False)
    """The allowance may still change: the coach has not graded all of the handicap's holes."""

    class Meta:
        db_table = "clubs_result"
        constraints = (models.UniqueConstraint(fields=("member", "day"), name="one_result_a_day"),)
        indexes = (
            models.Index(
                fields=("club", "day", "member", "score", "allowance", "assisted", "provisional"),
                name="results_by_day",
            ),
        )

    def __str__(self) -> str:
        return f"member {self.member_id} on {self.day}"


class Alias(models.Model):
    """A player who was merged into another. A browser or a code may still hold their secret."""

    old = models.CharField(max_length=64, primary_key=True)
    player = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return "an alias"


def known_as(player: str) -> str:
    """The hash under which a player's rows are stored."""
    return Alias.objects.filter(old=player).values_list("player", flat=True).first() or player


class Removal(models.Model):
    """Kept for a while, so that the player can be told."""

    club = models.ForeignKey(Club, models.CASCADE)
    player = models.CharField(max_length=64, db_index=True)
    made_on = models.DateField(default=server_day)

    def __str__(self) -> str:
        return f"removal {self.pk}"


class Comeback(models.Model):
    """A one-time link that makes whoever uses it this member."""

    digest = models.CharField(max_length=64, unique=True)
    """The hash of the link's secret."""
    member = models.ForeignKey(Member, models.CASCADE)
    maker = models.ForeignKey(Member, models.CASCADE, related_name="+")
    """A link goes when its maker does, or someone who was removed could return as another."""
    made_on = models.DateField(default=server_day)
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"comeback {self.pk}"


class NetworkTally(models.Model):
    """What one network has done this hour. In the database, so that workers share it."""

    source = models.CharField(max_length=64)
    hour = models.DateTimeField()
    founded = models.IntegerField(default=0)
    joined = models.IntegerField(default=0)
    kept = models.IntegerField(db_default=0, default=0)

    class Meta:
        db_table = "clubs_tally"
        constraints = (models.UniqueConstraint(fields=("hour", "source"), name="one_tally"),)

    def __str__(self) -> str:
        return f"tally {self.pk}"
