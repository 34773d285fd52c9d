"""SQLite's log is copied into the database only under the write lock, and stays short."""

import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import connection

from game.players import checkpoints
from game.players.checkpoints import LOG_BYTES
from game.players.models import Player
from game.players.transactions import writing
from tests.hosting.support import python

pytestmark = pytest.mark.django_db(transaction=True)

CHANGE_BYTES = 200_000
WRITERS = """
import golfsite.wsgi, multiprocessing, os, sys
from concurrent.futures import ThreadPoolExecutor
from game.players.models import Player
from game.players.transactions import writing

def write(_):
    with writing():
        Player.objects.create(changed_settings="x" * 50_000)
        size = os.stat(sys.argv[1]).st_size
    Player.objects.exists()
    return size

def worker(_):
    with ThreadPoolExecutor(4) as threads:
        return max(threads.map(write, range(600)))

with multiprocessing.get_context("fork").Pool(2) as workers:
    print(max(workers.map(worker, range(2), chunksize=1)))
"""


def change():
    """Gives the log's size afterwards."""
    with writing():
        Player.objects.create(changed_settings="x" * CHANGE_BYTES)
    return Path(f"{connection.settings_dict['NAME']}-wal").stat().st_size


def test_every_checkpoint_runs_while_no_other_connection_can_write(monkeypatch):
    seen = []

    class Watched(sqlite3.Connection):
        def execute(self, statement):
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                writer.execute("BEGIN IMMEDIATE")
            seen.append(super().execute(statement).fetchone())

    watching = SimpleNamespace(
        connect=lambda name: sqlite3.connect(name, factory=Watched), Error=sqlite3.Error
    )
    monkeypatch.setattr(checkpoints, "sqlite3", watching)
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as writer:
        sizes = [change() for _ in range(70)]
    assert LOG_BYTES < max(sizes) < LOG_BYTES + 2 * CHANGE_BYTES
    assert len(seen) >= 3
    assert all(not busy and copied == pages for busy, pages, copied in seen)
    assert connection.cursor().execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)


def test_a_long_read_stops_no_change_and_the_log_shrinks_after_it():
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as snapshot:
        snapshot.executescript("BEGIN; SELECT count(*) FROM stores_player")
        assert max(change() for _ in range(50)) > 2 * LOG_BYTES
    assert change() == LOG_BYTES


def test_the_log_stays_short_under_several_workers_and_nothing_is_lost(data_dir):
    """They write fifteen times the log's limit. A reader can put off its fresh start a little."""
    result = python("-c", WRITERS, data_dir / "clubs.db-wal", GOLF_DATA_DIR=data_dir)
    assert result.returncode == 0, result.stderr
    assert LOG_BYTES <= int(result.stdout) < 3 * LOG_BYTES
    with closing(sqlite3.connect(data_dir / "clubs.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT count(*) FROM stores_player").fetchone() == (1200,)
