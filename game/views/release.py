"""The server answers only its own release's script. A page of another reloads itself."""

from functools import cache
from hashlib import sha256
from pathlib import Path

HEADER = "Golf-Release"
"""Also shows that a reply is ours, and not a proxy's."""

_GAME = Path(__file__).parents[1]
_SOURCE = {".py", ".js", ".css", ".html", ".po"}


@cache
def release() -> str:
    """A digest of the game's source, which every host of one release agrees on."""
    files = (path for path in _GAME.rglob("*") if path.suffix in _SOURCE)
    return sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()[:12]
