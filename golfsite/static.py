"""Hashed and compressed copies of the static files."""

import hashlib
import json
from operator import itemgetter
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import apps, finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFilesConfig(apps.StaticFilesConfig):
    # django-htmx ships many builds. Compressing the ones that we do not use takes seconds.
    ignore_patterns = [".*", "*~", "ext", "htmax-*", "htmx-4*", "htmx-2.js"]  # noqa: RUF012


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Modules name each other. Unhashed, each would be fetched twice and could be out of date.
    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        # A pass may settle only one more link of a chain of imports, and none has more links than
        # there are files. Django stops at the first pass that changes nothing.
        self.max_post_process_passes = len(paths)
        return super().post_process(paths, **options)


def collect() -> None:
    """Run collectstatic only if it has work: it rewrites files that others may be serving."""
    root = Path(settings.STATIC_ROOT)
    record = root / ".collected"
    sources, sizes = _fingerprint(), _sizes(root)
    try:
        earlier_sources, earlier_sizes = json.loads(record.read_text())
    except (FileNotFoundError, ValueError):
        earlier_sources, earlier_sizes = None, {}
    damaged = [name for name, size in earlier_sizes.items() if sizes.get(name) != size]
    if sources == earlier_sources and not damaged:
        return
    for name in damaged:
        (root / name).unlink(missing_ok=True)  # collectstatic trusts any file that is there.
    call_command("collectstatic", interactive=False, verbosity=0)
    record.write_text(json.dumps([sources, _sizes(root)]))


def _sizes(root: Path) -> dict[str, int]:
    files = (path for path in root.rglob("[!.]*") if path.is_file())
    return {str(path.relative_to(root)): path.stat().st_size for path in files}


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        found = finder.list(StaticFilesConfig.ignore_patterns)
        for name, storage in sorted(found, key=itemgetter(0)):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
