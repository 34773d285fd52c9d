"""The backups that a server makes of its SQLite database by itself.

A clock may be wrong or may jump. So snapshots are numbered, and the oldest is the lowest number.
The clock is asked only at a start, and from then on a day is measured by sleeping.
"""

import logging
import re
import shutil
import threading
import time
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from golfsite import datadir, environment
from golfsite.backups import archive, backup
from golfsite.environment import Environment

KEPT = 7
DAY = 24 * 60 * 60
RETRY = 60 * 60
SPARE_BYTES = 200 * 1024 * 1024
_FOLDER = "snapshots"
_NAME = re.compile(r"(\d+)-\d{4}-\d\d-\d\d(-before-upgrade)?\.backup")

_log = logging.getLogger(__name__)


def before_migrating(host: Environment) -> None:
    if not archive.uses_postgresql(host):
        take(host, "-before-upgrade")


@cache
def start_daily() -> None:
    """For each process that serves. Call it after the last fork, which no thread survives."""
    if not archive.uses_postgresql(host := environment.read()):
        threading.Thread(target=take_daily, args=[host], name="snapshots", daemon=True).start()


def take_daily(host: Environment) -> None:
    while True:
        try:
            _take_daily_with_the_lock(host)
        except environment.BadSetting as fault:
            _log.warning("No snapshot was taken: %s", fault)
            time.sleep(RETRY)


def _take_daily_with_the_lock(host: Environment) -> None:
    """One process has the lock for as long as it lives, and then another takes over."""
    with datadir.locked(folder := host.data_dir / _FOLDER):
        for unfinished in folder.glob(f"{backup.DRAFTS}*"):
            shutil.rmtree(unfinished, ignore_errors=True)
        ages = (time.time() - path.stat().st_mtime for path in _numbered(folder).values())
        wait = DAY - min((age for age in ages if 0 <= age < DAY), default=DAY)
        while True:
            time.sleep(wait)
            wait = DAY if take(host) else RETRY


def take(host: Environment, occasion: str = "") -> bool:
    """A fault is logged, and leaves the earlier snapshots as they are."""
    folder = host.data_dir / _FOLDER
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        _check_room(host, folder)
        earlier = _numbered(folder)
        last = max(earlier, default=0)
        new = folder / f"{last + 1:04}-{datetime.now(UTC):%Y-%m-%d}{occasion}.backup"
        backup.write(host, new)
        # Otherwise a server that keeps failing to migrate would soon have seven of the same.
        if last and archive.are_alike(new, earlier[last]):
            new.unlink()
        for _number, old in sorted(_numbered(folder).items())[:-KEPT]:
            old.unlink()
    except (archive.BackupFault, OSError) as fault:
        _log.warning("No snapshot was taken: %s", fault)
        return False
    return True


def _check_room(host: Environment, folder: Path) -> None:
    """For a while there is both a copy and its ZIP file, and the database must be able to grow."""
    files = (Path(f"{home}{end}") for home in archive.homes(host).values() for end in ("", "-wal"))
    needed = 2 * sum(file.stat().st_size for file in files if file.exists()) + SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise archive.BackupFault(f"It needs {needed >> 20} MB to be free in {folder}.")


def _numbered(folder: Path) -> dict[int, Path]:
    return {int(name[1]): path for path in folder.iterdir() if (name := _NAME.fullmatch(path.name))}
