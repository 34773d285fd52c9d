"""Copying SQLite's write-ahead log into the database, at a moment when nobody can write.

Before 3.51.3, a checkpoint that begins just as another connection starts the log afresh can lose
later changes (the WAL-reset bug). SQLite's automatic checkpoints run outside the write lock, so
they are off. The one at closing is safe, because it runs only if no other connection is open.
"""

import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from django.db import connection, transaction

LOG_BYTES = 4 * 1024 * 1024
PRAGMAS = ["wal_autocheckpoint=0", f"journal_size_limit={LOG_BYTES}"]
"""The first change after a whole checkpoint starts the log afresh, and cuts it to this size."""


def checkpoint_if_due() -> None:
    """Call it outside any transaction. Raises OperationalError if the database stays locked."""
    name = connection.settings_dict["NAME"]
    # A checkpoint that fails has lost nothing, and the next change tries again.
    with suppress(FileNotFoundError, sqlite3.Error):
        if _log_of(name).stat().st_size > LOG_BYTES:
            # The transaction has the write lock, and cannot itself checkpoint. The modes that
            # take the lock for themselves carry on without it when it is busy.
            with transaction.atomic(), closing(sqlite3.connect(name)) as second:
                second.execute("PRAGMA wal_checkpoint(PASSIVE)")


@cache
def _log_of(name: str) -> Path:
    return Path(f"{Path(name).resolve()}-wal")
