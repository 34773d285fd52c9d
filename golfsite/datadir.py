"""The data folder, which every process of one site shares."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.core.files import locks

from golfsite.environment import BadSetting

KEY_FILE = "secret-key"
_NEW_KEY = "Made a new secret key in {path}."
_open_locks: list[IO[str]] = []


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Have the folder to ourselves: several workers may be starting at once."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _lock_file(folder, "lock") as lock:
            locks.lock(lock, locks.LOCK_EX)
            yield
    except OSError as problem:
        raise BadSetting("GOLF_DATA_DIR", f"cannot use {folder}: {problem}") from None


def mark_in_use(folder: Path) -> None:
    """The mark lasts until this process, and all that it forks, have ended."""
    _open_locks.append(_lock_file(folder, "in-use"))
    locks.lock(_open_locks[-1], locks.LOCK_SH)


def is_in_use(folder: Path) -> bool:
    with _lock_file(folder, "in-use") as file:
        return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)


def give_to_owner(path: Path, folder: Path) -> None:
    """What root makes in the folder, the server's own user must be able to open."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def secret_key(folder: Path) -> str:
    """The site's own key, made on first use and readable by its owner only."""
    path = folder / KEY_FILE
    with locked(folder):
        if not path.exists():
            _write_privately(path, secrets.token_urlsafe(48) + "\n")
            # Logging is set up from the settings, which are still being read.
            print(_NEW_KEY.format(path=path), file=sys.stderr)
        key = path.read_text(encoding="ascii", errors="replace").strip()
    if not key:
        raise BadSetting(
            "GOLF_DATA_DIR", f"{path} is empty. Restore it, or delete it for a new key."
        )
    return key


def _lock_file(folder: Path, name: str) -> IO[str]:
    file = (folder / name).open("a+")
    give_to_owner(folder / name, folder)
    return file


def _write_privately(path: Path, text: str) -> None:
    # The rename comes last, so that a crash cannot leave half a key.
    draft = path.with_suffix(".new")
    with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
