"""Making a backup, beside a server that carries on."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from golfsite.backups import archive
from golfsite.backups.archive import NAMED_DATABASE, BackupFault
from golfsite.datadir import KEY_FILE
from golfsite.environment import Environment

DRAFTS = ".golf-backup-"


def back_up(host: Environment, target: Path) -> None:
    if target.exists() and not target.is_file():
        raise BackupFault(f"{target} is a folder, a pipe or a device. Name a plain file.")
    if target.exists() and target.stat().st_size and not archive.is_a_backup(target):
        raise BackupFault(f"{target} is there already, and is not a backup. Name another file.")
    # The finished file is renamed into place, which would replace a link and not follow it.
    if (real := Path(os.path.realpath(target))).is_symlink():
        raise BackupFault(f"{target} is a link that leads back to itself.")
    sources = write(host, real)
    print(f"{target} holds {' and '.join(map(str, sources))}.")
    if host.old_secret_keys:
        print("It does not hold GOLF_OLD_SECRET_KEYS. Keep those with it.")
    if archive.uses_postgresql(host):
        print("Games and clubs are in PostgreSQL. Back that up with pg_dump: see docs/hosting.md.")


def write(host: Environment, target: Path) -> list[object]:
    """Returns where the key and the databases came from."""
    homes = archive.homes(host)
    key_file = homes.pop(KEY_FILE)
    key = host.secret_key or _key_in(key_file)
    databases = {n: path for n, path in homes.items() if path.exists() or n == NAMED_DATABASE}
    with TemporaryDirectory(dir=target.parent, prefix=DRAFTS) as name:
        drafts = Path(name)
        (drafts / KEY_FILE).write_text(key + "\n", encoding="utf-8")
        for entry, path in databases.items():
            _copy_database(path, drafts / entry)
        draft = drafts / "backup"
        draft.touch(0o600)
        archive.write(draft, {entry: drafts / entry for entry in [KEY_FILE, *databases]})
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    return ["GOLF_SECRET_KEY" if host.secret_key else key_file, *databases.values()]


def _key_in(path: Path) -> str:
    if not (path.exists() and (key := path.read_text(encoding="ascii", errors="replace").strip())):
        raise BackupFault(f"There is no key in {path}. Are the GOLF_* variables the server's?")
    return key


def _copy_database(source: Path, copy: Path) -> None:
    """One snapshot. SQLite's own backup starts again whenever a player moves."""
    try:
        with closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True)) as database:
            database.execute("PRAGMA temp_store=MEMORY")
            database.execute("VACUUM INTO ?", [str(copy.absolute())])
    except sqlite3.Error as problem:
        raise BackupFault(f"Cannot copy {source}: {problem}.") from None
