import ast
import gettext
import re
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from django.conf import settings
from django.template.base import Lexer, TokenType
from django.utils.translation import to_locale

from tests.support.reading import read
from tools.build_hook import LOCALE
from tools.catalogs import catalogs, extract, faults, start

APP = LOCALE.parent
TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
UPDATE = "Run `make catalogs`, and translate what it lists."


def sentences(locale):
    return {
        (language, message.context, message.id)
        for language, catalog in catalogs(locale).items()
        for message in catalog
    }


def copy(source, target):
    return shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.mo", "__pycache__"))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_in_the_catalog_is_translated(language):
    assert list(faults(catalogs()[language])) == [], UPDATE


@pytest.mark.skipif(
    not shutil.which("xgettext"),
    reason="Without GNU gettext, the catalogs were not compared with the source's sentences.",
)
def test_the_catalogs_hold_the_sentences_of_the_source_and_no_others(tmp_path):
    extract(copy(APP, tmp_path / "game"))
    assert sentences(LOCALE) == sentences(tmp_path / "game" / "locale"), UPDATE


@pytest.mark.parametrize(
    ("language", "folder", "plurals"),
    [("pt-br", "pt_BR", 3), ("zh-hans", "zh_Hans", 1), ("pl", "pl", 3)],
)
def test_a_new_language_gets_a_catalog_where_django_looks(tmp_path, language, folder, plurals):
    start([language], tmp_path)
    assert (tmp_path / folder / "LC_MESSAGES" / "django.po").exists()
    assert catalogs(tmp_path)[language].num_plurals == plurals


@pytest.mark.parametrize(
    ("english", "german", "flags", "fault"),
    [
        ("Hint", "", [], "missing"),
        ("Hint", "Tipp", ["fuzzy"], "fuzzy"),
        ("Hole %(hole)d", "Loch", [], "placeholders"),
        ("Hole %(hole)d", "Loch %(loch)d", [], "placeholders"),
        ("Hole %(hole)s", "Loch %(hole)d", [], "placeholders"),
        ("%(percent)d%%", "%(percent)d %", [], "placeholders"),
        ("A <b>run</b>", "Eine <b>Folge", [], "markup"),
        ('<a href="%(rules)s#ways">Rules</a>', '<a href="%(rules)s">Regeln</a>', [], "markup"),
        ("Hint", '"Tipp"', [], "markup"),
        (("%(n)d day", "%(n)d days"), ("%(n)d Tag", ""), [], "missing"),
        (("%(n)d day", "%(n)d days"), ("%(n)d Tag", "Tage"), [], "placeholders"),
    ],
)
def test_a_faulty_translation_is_named(english, german, flags, fault):
    catalog = Catalog("de")
    catalog.add(english, german, flags=flags)
    (found,) = faults(catalog)
    assert fault in found


def test_no_sentence_is_marked_inside_an_f_string_where_gettext_would_miss_it():
    hidden = [
        f"{path.name}: {ast.unparse(call)}"
        for path in APP.rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and re.match(r"(_|n?p?gettext)\(['\"]", ast.unparse(call))
    ]
    assert hidden == []


def unmarked_markup(template):
    """Less what is marked, and the blocks that go inside a tag."""
    rest = re.sub(
        r"{% (blocktrans|block attributes|block sheet_class|partialdef mark).*?"
        r"{% end(block|partial)\w* %}",
        "",
        template,
        flags=re.S,
    )
    return " ".join(t.contents for t in Lexer(rest).tokenize() if t.token_type is TokenType.TEXT)


def test_no_template_has_a_word_that_is_not_marked_for_translation():
    unmarked = {
        (path.name, word)
        for path in (APP / "templates").rglob("*.html")
        for word in read(unmarked_markup(path.read_text("utf-8"))).words
    }
    assert {found for found in unmarked if found[1] not in {"TriPeaks", "Black", "Hole"}} == set()


def test_a_wheel_built_from_bare_source_without_gettext_has_every_language(tmp_path):
    for folder in ("game", "golfsite", "tools"):
        copy(APP.parent / folder, tmp_path / folder)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(APP.parent / name, tmp_path)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=tmp_path, env={"PATH": ""}, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        compiled = [
            wheel.read(f"game/locale/{to_locale(code)}/LC_MESSAGES/django.mo")
            for code in TRANSLATED
        ]
    hints = [gettext.GNUTranslations(BytesIO(one)).gettext("Hint") for one in compiled]
    assert hints == [catalogs()[code]["Hint"].string for code in TRANSLATED]
