"""What a first start makes, made once: compressing and migrating take seconds."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from golfsite.datadir import locked

ROOT = Path(__file__).parents[2]
_CACHE = ROOT / ".servers_cache"
_SOURCES = ("game/static/**/*.*", "game/*/migrations/*.py", "golfsite/static.py")
_LIBRARIES = ("django", "django-htmx", "whitenoise")


def copy(name: str, target: Path, environment: Mapping[str, str]) -> None:
    """Copy `static` or `clubs.db` from a new site's data folder, unless the target is there."""
    if target.exists():
        return
    target.parent.mkdir(mode=0o700, exist_ok=True)
    folder = _CACHE / _digest()
    with locked(_CACHE):
        if not folder.exists():
            for outdated in filter(Path.is_dir, list(_CACHE.iterdir())):
                shutil.rmtree(outdated)
            start = [sys.executable, "-c", "import golfsite.wsgi"]
            variables = {"GOLF_DATA_DIR": str(_CACHE / "draft"), "GOLF_SECRET_KEY": "unused"}
            subprocess.run(start, cwd=ROOT, env={**environment, **variables}, check=True)
            (_CACHE / "draft").rename(folder)
        if (source := folder / name).is_dir():
            shutil.copytree(source, target)
        else:
            shutil.copy(source, target)


def _digest() -> str:
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for path in sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern)):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()[:16]
