"""Bring the catalogs into step with the source, compile them, and list what is left to translate.

    python -m tools.catalogs

Finding the sentences needs GNU gettext. Compiling and checking do not.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from django.utils.translation import to_language, to_locale

from .build_hook import LOCALE, compile_catalogs

# What a translation must keep letter for letter: placeholders, a bare % and markup.
# Templates do not escape a translation, so a plain quotation mark would end an attribute.
_KEPT = re.compile(r'%\(\w+\)[\d.]*\w|%.?|\{\w*\}|<[^>]*>|[<>"&]')
_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: golf-solitaire\n"
"Language: {}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: {}\n"
"""


def start(languages: Iterable[str], locale: Path = LOCALE) -> None:
    """Give each new language an empty catalog, in the folder that gettext looks in."""
    for language in languages:
        source = locale / to_locale(language) / "LC_MESSAGES" / "django.po"
        if not source.exists():
            source.parent.mkdir(parents=True, exist_ok=True)
            plural_forms = get_plural(to_locale(language)).plural_forms
            source.write_text(_HEADER.format(to_locale(language), plural_forms), encoding="utf-8")


def extract(app: Path) -> None:
    """Add the app's new sentences to its catalogs, and drop those that have gone."""
    options = ["--all", "--add-location=file", "--no-obsolete", "--no-wrap", "--verbosity=0"]
    command = [sys.executable, "-P", "-m", "django", "makemessages", *options]
    subprocess.run(command, cwd=app, env=os.environ | {"DJANGO_SETTINGS_MODULE": ""}, check=True)


def catalogs(locale: Path = LOCALE) -> dict[str, Catalog]:
    """By language code, such as pt-br."""
    found = {}
    for source in sorted(locale.glob("*/LC_MESSAGES/django.po")):
        with source.open("rb") as text:
            found[to_language(source.parent.parent.name)] = read_po(text, abort_invalid=True)
    return found


def faults(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and (fault := _fault(message)):
            yield f"{fault}: {message.id!r}"


def _fault(message: Message) -> str:
    english, translated = _forms(message.id), _forms(message.string or "")
    if not all(translated):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    # "One card" may do without its count, which every other form needs.
    allowed = [[_kept(english[0]), _kept(english[-1])], *[[_kept(english[-1])]] * len(translated)]
    if any(_kept(form) not in kept for form, kept in zip(translated, allowed, strict=False)):
        return "placeholders or markup differ"
    return ""


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _kept(text: str) -> list[str]:
    return sorted(_KEPT.findall(text))


def main() -> None:
    os.environ["GOLF_SECRET_KEY"] = "unused"  # Or reading the settings would make one.
    from golfsite.settings import LANGUAGE_CODE, LANGUAGES

    start(code for code, _name in LANGUAGES if code != LANGUAGE_CODE)
    extract(LOCALE.parent)
    compile_catalogs()
    left = [f"{name}: {fault}" for name, one in catalogs().items() for fault in faults(one)]
    sys.exit("\n".join(left) or 0)


if __name__ == "__main__":
    main()
