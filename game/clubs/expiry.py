"""Deleting what is no longer needed, in passing, so that a host needs no scheduled job."""

from datetime import timedelta

from django.db import transaction

from .models import (
    IDLE_DAYS,
    Alias,
    Club,
    Comeback,
    Member,
    Removal,
    held,
    server_day,
)
from .rates import forget_past_hours

IN_PASSING = 2
"""Idle clubs that go with each founding: more than it adds, and too few to hold anyone up."""
NOTICE_DAYS = 30
"""How long a removal is remembered. One-time links, long expired by then, go with it."""


def sweep(most_clubs: int | None = None) -> None:
    """Each club in a transaction of its own, so that others can write in between."""
    idle = {"active_on__lte": server_day() - timedelta(IDLE_DAYS)}
    for club in Club.objects.filter(**idle)[:most_clubs]:
        with transaction.atomic():
            if held(pk=club.pk, **idle):
                club.delete()
    long_ago = server_day() - timedelta(NOTICE_DAYS)
    Removal.objects.filter(made_on__lt=long_ago).delete()
    Comeback.objects.filter(made_on__lt=long_ago).delete()
    forget_past_hours()
    Alias.objects.exclude(player__in=Member.objects.values("player")).delete()
