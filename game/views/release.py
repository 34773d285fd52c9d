"""The server answers only its own release's script. A page of another reloads itself."""

from functools import cache
from hashlib import sha256
from pathlib import Path

HEADER = "Golf-Release"
"""Also shows that a reply is ours, and not a proxy's."""

_GAME = Path(__file__).parents[1]


@cache
def release() -> str:
    """A digest of all that a page is made of, which every host of one release agrees on."""
    files = [path for path in _GAME.rglob("*") if path.suffix in {".js", ".css", ".html", ".po"}]
    files += (_GAME / "presenters" / "table").glob("*.py")
    return sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()[:12]
