"""Reading and writing saves in the database. A row is changed only if it is as it was read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from game.clubs.gate import Gate
from game.save.store import Stale
from golfsite.stores.models import SaveKey, SaveRow

# A locked SQLite file can still be read.
_reading = Gate(4)
# SQLite's writers poll for their turn, and among dozens of threads one can keep missing it.
_writing = Gate(1 if connection.vendor == "sqlite" else 4)


class SeenRow(NamedTuple):
    id: int
    revision: int
    data: str


def unreachable() -> bool:
    return _reading.failing


def fetch(key: str) -> SeenRow | None:
    with _reading.passage():
        return _find(key)


def revise(key: str, seen: SeenRow | None, revised: Callable[[SeenRow | None], str]) -> SeenRow:
    """Write what `revised` makes of the row, which was `seen` when it was last read.

    If the row has changed since, the next try comes within the same turn. At the back of the
    queue, a writer could be overtaken for ever by another tab that keeps playing.
    """
    data = revised(seen)
    with _writing.passage():
        while True:
            try:
                return _update(seen, data) if seen else _create(key, data)
            except Stale:
                seen = _find(key)
                data = revised(seen)


def take_in(key: str, seen: SeenRow | None, data: str, other: SeenRow | None) -> SeenRow:
    """Write a row, and let it take the place and the keys of another. Raises Stale."""
    with _one_step():
        row = _update(seen, data) if seen else _create(key, data)
        if other:
            _update(other, "")
            SaveKey.objects.filter(row=other.id).update(row=row.id)
            SaveRow.objects.filter(pk=other.id).delete()
    return row


def change_locks(seen: SeenRow, key: str) -> None:
    """Make this the row's only key. Raises Stale."""
    with _one_step():
        _update(seen, seen.data)
        SaveKey.objects.filter(row=seen.id).delete()
        SaveKey.objects.create(digest=_digest(key), row_id=seen.id)


def delete(key: str) -> None:
    with _one_step():
        SaveRow.objects.filter(keys=_digest(key)).delete()


def sweep() -> None:
    SaveRow.objects.filter(expires_at__lte=timezone.now()).only("pk").delete()


@contextmanager
def _one_step() -> Iterator[None]:
    with _writing.passage(), transaction.atomic():
        yield


def _find(key: str) -> SeenRow | None:
    live = SaveRow.objects.filter(keys=_digest(key), expires_at__gt=timezone.now())
    return next(map(SeenRow._make, live.values_list(*SeenRow._fields)), None)


def _update(seen: SeenRow, data: str) -> SeenRow:
    row = SeenRow(seen.id, seen.revision + 1, data)
    unchanged = SaveRow.objects.filter(pk=seen.id, revision=seen.revision)
    if not unchanged.update(data=data, revision=row.revision, expires_at=_expiry()):
        raise Stale
    return row


@transaction.atomic
def _create(key: str, data: str) -> SeenRow:
    sweep()  # Each new save clears out the expired ones, so the host needs no scheduled job.
    row = SaveRow.objects.create(data=data, expires_at=_expiry())
    try:
        SaveKey.objects.create(digest=_digest(key), row=row)
    except IntegrityError:
        raise Stale from None
    return SeenRow(row.pk, row.revision, data)


def _digest(key: str) -> str:
    """A random key needs no salt or slow hash."""
    return sha256(key.encode()).hexdigest()


def _expiry() -> datetime:
    return timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
