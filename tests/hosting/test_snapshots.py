"""The snapshots that a server takes by itself."""

import os
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
import time_machine

from golfsite import environment as variables
from golfsite.backups import snapshots
from golfsite.backups.snapshots import DAY, RETRY
from tests.hosting.support import DEAL, eventually, python, revisit, stock, turn_the_stock
from tests.support import prepared
from tests.support.client import Browser
from tests.support.servers import Server, environment

START = ["-c", "import golfsite.wsgi"]


@pytest.fixture
def host(tmp_path):
    prepared.copy("clubs.db", tmp_path / "clubs.db", environment())
    return variables.read({"GOLF_DATA_DIR": str(tmp_path), "GOLF_SECRET_KEY": "key"})


def files(folder):
    return sorted(folder.glob("snapshots/*.backup"))


def numbers(host):
    return [int(path.name[:4]) for path in files(host.data_dir)]


def change(host):
    with closing(sqlite3.connect(host.data_dir / "clubs.db", isolation_level=None)) as database:
        (count,) = database.execute("PRAGMA user_version").fetchone()
        database.execute(f"PRAGMA user_version={count + 1}")


def waits(host, monkeypatch, count):
    """Run the daily loop, with a change during each of its waits. Gives their lengths in hours."""
    lengths = []

    def sleep(seconds):
        lengths.append(round(seconds / 3600))
        if len(lengths) == count:
            raise SystemExit
        change(host)

    monkeypatch.setattr(snapshots, "time", SimpleNamespace(sleep=sleep, time=time.time))
    with pytest.raises(SystemExit):
        snapshots.take_daily(host)
    return lengths


def test_one_is_taken_each_day_and_the_last_seven_are_kept(host, monkeypatch):
    (folder := host.data_dir / "snapshots").mkdir()
    (folder / "mine.zip").touch()
    (folder / ".golf-backup-cut-short").mkdir()
    assert waits(host, monkeypatch, 10) == [0] + [24] * 9
    assert numbers(host) == [3, 4, 5, 6, 7, 8, 9]
    others = {path.name for path in folder.iterdir() if path.suffix != ".backup"}
    assert others == {"lock", "mine.zip"}
    assert {path.stat().st_mode & 0o777 for path in files(host.data_dir)} == {0o600}


@pytest.mark.parametrize(("age", "wait"), [(5, 19), (25, 0), (-2 * 365 * 24, 0)])
def test_a_restart_waits_for_the_rest_of_the_day_and_never_longer(host, monkeypatch, age, wait):
    snapshots.take(host)
    os.utime(*files(host.data_dir), (0, time.time() - age * 3600))
    assert waits(host, monkeypatch, 1) == [wait]


@pytest.mark.parametrize("days", [-20_000, 730])
def test_a_wrong_clock_costs_only_the_oldest_and_is_rotated_out_in_its_turn(host, days):
    for offset in [0] * 7 + [days]:
        change(host)
        with time_machine.travel(datetime.now(UTC) + timedelta(offset)):
            snapshots.take(host)
    assert numbers(host) == [2, 3, 4, 5, 6, 7, 8]
    for _ in range(7):
        change(host)
        snapshots.take(host)
    assert numbers(host) == [9, 10, 11, 12, 13, 14, 15]


def test_the_same_data_is_kept_once_unless_its_snapshot_is_damaged(host):
    for _ in range(8):
        snapshots.before_migrating(host)
    assert numbers(host) == [1]
    files(host.data_dir)[0].write_text("damaged")
    snapshots.take(host)
    assert numbers(host) == [1, 2]


def test_a_disk_that_is_nearly_full_is_left_alone_and_tried_again(host, monkeypatch, caplog):
    snapshots.take(host)
    needed = 2 * (host.data_dir / "clubs.db").stat().st_size + snapshots.SPARE_BYTES
    free = iter([needed - 1, needed])
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=next(free)))
    assert waits(host, monkeypatch, 3) == [24, RETRY / 3600, DAY / 3600]
    assert (numbers(host), caplog.text.count("No snapshot was taken: It needs")) == ([1, 2], 1)


def test_a_folder_that_cannot_be_made_is_tried_again(host, monkeypatch, caplog):
    (host.data_dir / "snapshots").touch()
    assert waits(host, monkeypatch, 2) == [1, 1]
    assert caplog.text.count("No snapshot was taken") == 2


def test_a_damaged_database_replaces_no_snapshot(host, caplog):
    snapshots.take(host)
    (host.data_dir / "clubs.db").write_text("not a database" * 100)
    assert (snapshots.take(host), numbers(host)) == (False, [1])
    assert "file is not a database" in caplog.text


def test_a_snapshot_needs_no_turn_among_the_writers(host):
    with closing(sqlite3.connect(host.data_dir / "clubs.db")) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert snapshots.take(host)


def test_the_tables_are_saved_before_they_are_migrated(data_dir, tmp_path):
    python("-m", "golfsite", "migrate", "clubs", "0003", GOLF_DATA_DIR=data_dir)
    for _ in range(2):
        assert python(*START, GOLF_DATA_DIR=data_dir).stderr == ""
    (file,) = files(data_dir)
    assert file.name.endswith("-before-upgrade.backup")
    with zipfile.ZipFile(file) as archive:
        copy = archive.extract("clubs.db", tmp_path)
    with closing(sqlite3.connect(copy)) as database:
        last = database.execute("SELECT max(name) FROM django_migrations WHERE app = 'clubs'")
        assert last.fetchone() == ("0003_fair_tables",)


def test_several_workers_take_one_snapshot_and_restore_takes_it(data_dir):
    with Server(GOLF_DATA_DIR=data_dir, GOLF_WORKERS=3) as server, Browser(server.port) as ann:
        eventually(lambda: files(data_dir))
        turn_the_stock(ann)
        ann.connection.close()
        server.stop()
        os.utime(*files(data_dir), (0, time.time() - DAY))
        server.start()
        eventually(lambda: len(files(data_dir)) == 2)
        assert stock(turn_the_stock(ann)) == 14
        for _ in range(30):
            with Browser(server.port) as visitor:
                visitor.get("/healthz")
        server.crash()
        _, latest = files(data_dir)
        assert python("-m", "golfsite", "restore", latest, **server.variables).returncode == 0
        server.start()
        assert stock(revisit(ann, DEAL)) == 15
        assert "Traceback" not in server.log
