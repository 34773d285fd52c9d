"""How long moves waited for a connection, so that a daily is on time if it was played on time."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from django.core import signing
from django.utils import timezone

from ..play.table import Table

_LONGEST_NUMBER = 10


def dealt_stamp(table: Table) -> str:
    """Says when a page was given this hole. None of its moves can be older."""
    return _signer(table).sign(str(_now()))


def waits(table: Table, form: Mapping[str, str]) -> Iterator[timedelta]:
    """For each move of a batch, as far as the page says."""
    try:
        longest = max(0, _now() - int(_signer(table).unsign(form.get("dealt", ""))))
    except signing.BadSignature:
        return
    for seconds in form.get("waited", "").split():
        readable = seconds.isdecimal() and len(seconds) <= _LONGEST_NUMBER
        yield timedelta(seconds=min(int(seconds), longest) if readable else 0)


def _signer(table: Table) -> signing.Signer:
    return signing.Signer(salt=f"dealt {table.game.number}")


def _now() -> int:
    return int(timezone.now().timestamp())
