from django.db import models

from ..players.models import OwnRowsManager, Player, server_day

HANDLE_LENGTH = 8


class Club(models.Model):
    handle = models.CharField(max_length=HANDLE_LENGTH, unique=True)
    """The part of the key that never changes. Alone, it opens the club only for members."""
    invitation = models.TextField()
    name = models.TextField()
    handicaps = models.BooleanField(default=False)
    """Whether allowances come off the scores. They are stored either way."""

    def __str__(self) -> str:
        return self.handle

    @property
    def key(self) -> str:
        return self.handle + self.invitation


def lock_clubs(*players: Player, also: Club | None = None) -> list[Club]:
    """Lock the clubs of these players, and one more, until the transaction ends.

    A change locks its players first and then all its clubs at once, which rules out a deadlock.
    """
    own = Member.objects.filter(player__in=[player.pk for player in players])
    clubs = Club.objects.filter(pk__in=[*own.values_list("club", flat=True), also and also.pk])
    return list(clubs.select_for_update().order_by("pk"))


class Member(models.Model):
    """The founder is whoever has been a member longest."""

    club = models.ForeignKey(Club, models.CASCADE)
    club_id: int
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    player_id: int
    nickname = models.TextField()
    joined_on = models.DateField()
    """The player's own date."""
    seen_on = models.DateField(default=server_day)
    """When they last opened the club or sent it a result."""

    objects = OwnRowsManager["Member"]()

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
    has_handicap = models.BooleanField(default=True)
    """Without one, the allowance is borrowed from the member's earlier days or from the club."""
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
            models.Index(
                fields=("club",), condition=models.Q(provisional=True), name="results_to_settle"
            ),
        )

    def __str__(self) -> str:
        return f"member {self.member_id} on {self.day}"


class Win(models.Model):
    """Who had won a day, a week or a month before its order changed. Other wins are derived."""

    member = models.ForeignKey(Member, models.CASCADE)
    first_day = models.DateField()
    last_day = models.DateField()

    def __str__(self) -> str:
        return f"win {self.pk}"


class Removal(models.Model):
    """It is stored so that the player can be told."""

    club = models.ForeignKey(Club, models.CASCADE)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    made_on = models.DateField(default=server_day)

    objects = OwnRowsManager["Removal"]()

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
