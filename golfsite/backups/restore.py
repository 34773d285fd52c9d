"""Putting a backup back, whole or not at all."""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from golfsite import datadir
from golfsite.backups import archive
from golfsite.backups.archive import NAMED_DATABASE, BackupFault
from golfsite.datadir import KEY_FILE
from golfsite.environment import Environment

_MIGRATIONS = {"clubs": "game.clubs.migrations", "stores": "game.players.migrations"}
# SQLite would apply a leftover log to the restored file, and so corrupt it.
_SUFFIXES = ["", "-wal", "-shm", "-journal"]


def restore(host: Environment, source: Path) -> None:
    homes = _homes(host, source)
    with datadir.locked(host.data_dir), ExitStack() as cleaning:
        if datadir.is_in_use(host.data_dir):
            raise BackupFault(f"A server is using {host.data_dir}. Stop it first.")
        drafts = {}
        for entry, home in homes.items():
            folder = cleaning.enter_context(TemporaryDirectory(dir=home.parent, prefix=".golf-"))
            drafts[home] = archive.unpack(source, entry, Path(folder))
            if entry != KEY_FILE:
                _check_database(drafts[home], source)
            _make_ready(drafts[home], host.data_dir)
        replaced = _swap(drafts)
    print(f"Restored {' and '.join(map(str, homes.values()))}.")
    for old_folder in replaced:
        print(f"What was there before is in {old_folder}.")
    key = homes[KEY_FILE].read_text(encoding="utf-8").strip()
    if host.secret_key and key not in {host.secret_key, *host.old_secret_keys}:
        print(
            "GOLF_SECRET_KEY is not the backup's key. Add the backup's to GOLF_OLD_SECRET_KEYS, "
            "or players who have not been back since an earlier release will not find their games."
        )
    if archive.uses_postgresql(host):
        print("Games and clubs are in PostgreSQL. Restore your pg_dump of it: see docs/hosting.md.")


def _homes(host: Environment, source: Path) -> dict[str, Path]:
    entries, homes = archive.checked_entries(source), archive.homes(host)
    if (NAMED_DATABASE in entries) != (NAMED_DATABASE in homes):
        had = "a SQLite file" if NAMED_DATABASE in entries else "no SQLite file"
        raise BackupFault(f"{source} was made with {had} in GOLF_DATABASE_URL. Set it likewise.")
    if NAMED_DATABASE in homes and not (folder := homes[NAMED_DATABASE].parent).is_dir():
        raise BackupFault(f"GOLF_DATABASE_URL names a file in {folder}. Make that folder first.")
    return {entry: homes[entry] for entry in entries}


def _check_database(path: Path, source: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    except sqlite3.Error as problem:
        verdict, applied = problem, []
    if verdict != "ok":
        raise BackupFault(f"The database in {source} is damaged: {verdict}.")
    for app, name in applied:
        if app in _MIGRATIONS and not (files(_MIGRATIONS[app]) / f"{name}.py").is_file():
            raise archive.from_a_newer_release(source)


def _make_ready(draft: Path, data_dir: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.chmod(0o600)
    datadir.give_to_owner(draft, data_dir)


def _swap(drafts: Mapping[Path, Path]) -> list[Path]:
    """Move each draft to its home, and give the folders that now hold what was there."""
    prefix = f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}-"
    old_folders: dict[Path, Path] = {}
    with ExitStack() as undoing:

        def move(old: Path, new: Path) -> None:
            old.rename(new)
            undoing.callback(new.rename, old)

        for home, draft in drafts.items():
            for old in filter(Path.exists, (Path(f"{home}{suffix}") for suffix in _SUFFIXES)):
                if home.parent not in old_folders:
                    old_folders[home.parent] = Path(mkdtemp(dir=home.parent, prefix=prefix))
                    undoing.callback(old_folders[home.parent].rmdir)
                move(old, old_folders[home.parent] / old.name)
            move(draft, home)
        undoing.pop_all()
    return list(old_folders.values())
