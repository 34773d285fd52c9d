"""What waits in the database for a player of an earlier release to come back."""

from django.db import models

from ..players.models import Player
from ..players.sessions import digest_of


class SaveRow(models.Model):
    data = models.TextField()
    """JSON: each site's signed parts, by its cookie prefix. Or the first release's session."""
    revision = models.BigIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        app_label = "stores"

    def __str__(self) -> str:
        return f"save {self.pk}"


class SaveKey(models.Model):
    """A save that was made of two has the keys of both."""

    digest = models.CharField(primary_key=True, max_length=64)
    row = models.ForeignKey(SaveRow, models.CASCADE, related_name="keys")

    class Meta:
        app_label = "stores"

    def __str__(self) -> str:
        return f"a key to {self.row}"


def rows_opened_by(key: str) -> models.QuerySet[SaveRow]:
    return SaveRow.objects.filter(keys=digest_of(key))


class ClubSecret(models.Model):
    """The hash of an old save's club secret, and the player who has its memberships."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    """Until it is claimed, this is a player with no key and no games."""
    claimed = models.BooleanField(default=False)

    class Meta:
        app_label = "stores"

    def __str__(self) -> str:
        return "a club secret"
