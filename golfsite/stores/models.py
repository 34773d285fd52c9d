"""Saves on the server, and the keys that open them."""

from django.db import models


class SaveRow(models.Model):
    data = models.TextField()
    """JSON: each site's sealed parts, by its cookie prefix. Or the first release's session."""
    revision = models.BigIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"save {self.pk}"


class SaveKey(models.Model):
    """A save that was made of two has the keys of both."""

    digest = models.CharField(primary_key=True, max_length=64)
    row = models.ForeignKey(SaveRow, models.CASCADE, related_name="keys")

    def __str__(self) -> str:
        return f"a key to {self.row}"
