"""A backup: a ZIP file with the secret key, the SQLite databases and a list of them."""

import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from golfsite.database import OWN_FILE, SQLITE
from golfsite.datadir import KEY_FILE
from golfsite.environment import Environment

FORMAT = 1
NAMED_DATABASE = "database.db"
"""The entry for the SQLite file of GOLF_DATABASE_URL."""
_LIST = "golf-solitaire.json"


class BackupFault(Exception):
    """Its message is for the host."""


def homes(host: Environment) -> dict[str, Path]:
    """Where each entry of a backup lives on this host."""
    paths = {KEY_FILE: host.data_dir / KEY_FILE, OWN_FILE: host.data_dir / OWN_FILE}
    if host.database_url and not uses_postgresql(host):
        named = Path(host.database_url["NAME"]).resolve()
        if named != paths[OWN_FILE].resolve():
            paths[NAMED_DATABASE] = named
    return {name: path.resolve() for name, path in paths.items()}


def uses_postgresql(host: Environment) -> bool:
    return bool(host.database_url and host.database_url["ENGINE"] != SQLITE)


def write(target: Path, entries: Mapping[str, Path]) -> None:
    listing = {"format": FORMAT, "release": version("golf-solitaire"), "entries": list(entries)}
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        # It has no date, because ZIP refuses a clock that has fallen back to 1970.
        archive.writestr(zipfile.ZipInfo(_LIST), json.dumps(listing))
        for name, path in entries.items():
            archive.write(path, name)


def is_a_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return _LIST in archive.namelist()
    except zipfile.BadZipFile:
        return False


def are_alike(one: Path, other: Path) -> bool:
    """Whether two backups have the same key and data, by their checksums."""

    def sums(path: Path) -> set[tuple[str, int, int]]:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
        return {(e.filename, e.file_size, e.CRC) for e in entries if e.filename != _LIST}

    return is_a_backup(other) and sums(one) == sums(other)


def checked_entries(path: Path) -> list[str]:
    """Reads the whole file. Raises BackupFault."""
    with _opened(path) as archive:
        listing = json.loads(archive.read(_LIST))
        if listing["format"] > FORMAT:
            raise from_a_newer_release(path)
        entries = list(listing["entries"])
        known = {KEY_FILE, OWN_FILE, NAMED_DATABASE}.intersection(archive.namelist())
        if KEY_FILE not in entries or not known.issuperset(entries) or archive.testzip():
            raise zipfile.BadZipFile
    return entries


def unpack(path: Path, entry: str, folder: Path) -> Path:
    with _opened(path) as archive:
        return Path(archive.extract(entry, folder))


def from_a_newer_release(path: Path) -> BackupFault:
    return BackupFault(f"{path} was made by a newer release. Upgrade, then restore it.")


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    unreadable = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError)
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (*unreadable, KeyError, TypeError, ValueError):
        raise BackupFault(f"{path} is damaged, or is not a backup of Golf Solitaire.") from None
