"""Saves in Django's session table, where the first release put them. Each step is one statement."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from game.clubs.gate import Gate

# A locked SQLite file can still be read.
_reading = Gate(4)
# SQLite's writers poll for their turn, and among dozens of threads one can keep missing it.
_writing = Gate(1 if connection.vendor == "sqlite" else 4)


def unreachable() -> bool:
    return _reading.failing


def fetch(key: str) -> str | None:
    with _reading.passage():
        return _find(key)


def revise(key: str, seen: str | None, revised: Callable[[str | None], str]) -> str:
    """Write and return what `revised` makes of the row, which held `seen` when it was last read.

    If the row has changed since, the next try comes within the same turn. At the back of the
    queue, a writer could be overtaken for ever by another tab that keeps playing.
    """
    new = revised(seen)
    with _writing.passage():
        while not _replace(key, seen, new):
            seen = _find(key)
            new = revised(seen)
    return new


def _find(key: str) -> str | None:
    found = Session.objects.filter(pk=key).values_list("session_data", flat=True)
    return next(iter(found), None)


def _replace(key: str, old: str | None, new: str) -> bool:
    """Write the row if it still holds `old`, and say whether it did."""
    if old is None:
        return _create(key, new)
    row = Session.objects.filter(pk=key, session_data=old)
    return bool(row.update(session_data=new, expire_date=_expiry()))


def _create(key: str, data: str) -> bool:
    # Each new player clears out the expired ones, so the host needs no scheduled job.
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
    fields = {"session_data": data, "expire_date": _expiry()}
    return Session.objects.get_or_create(pk=key, defaults=fields)[1]


def _expiry() -> datetime:
    return timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
