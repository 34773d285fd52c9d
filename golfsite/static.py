"""Hashed, compressed copies of the static files."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import apps, finders
from django.core.management import call_command


class StaticFilesConfig(apps.StaticFilesConfig):
    # django-htmx ships many builds. Compressing the ones that we do not use takes seconds.
    ignore_patterns = [".*", "*~", "ext", "htmax-*", "htmx-4*", "htmx-2.js"]  # noqa: RUF012


def collect() -> None:
    """Run collectstatic if the sources changed: it rewrites files that others may be serving."""
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    sources = _fingerprint()
    if not stamp.exists() or stamp.read_text() != sources:
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(sources)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in finder.list(StaticFilesConfig.ignore_patterns):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
