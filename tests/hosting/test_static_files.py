"""A file system may list the static files in any order."""

import json
import re
from itertools import pairwise
from random import Random

import pytest
from django.contrib.staticfiles import finders

from golfsite import static

ORDERS = {
    "alphabetical": lambda found: found,
    "reversed": lambda found: found[::-1],
    "shuffled": lambda found: Random(1).sample(found, len(found)),
}


@pytest.fixture
def collect(settings, monkeypatch, tmp_path):
    settings.STORAGES = {"staticfiles": {"BACKEND": "golfsite.static.Storage"}}
    settings.STATIC_ROOT = tmp_path / "static"
    settings.WHITENOISE_SKIP_COMPRESS_EXTENSIONS = ["css", "js", "png", "svg", "webmanifest"]
    list_files = finders.utils.get_files

    def collect(order):
        def in_order(storage, ignored, location=""):
            found = list(list_files(storage, ignored, location))
            return found if location else ORDERS[order](sorted(found))

        monkeypatch.setattr(finders.utils, "get_files", in_order)
        static.collect()
        return json.loads((settings.STATIC_ROOT / "staticfiles.json").read_text())["paths"]

    return collect


@pytest.mark.parametrize("order", ORDERS)
def test_every_module_names_the_final_copy_of_what_it_imports(collect, settings, order):
    modules = [name for name in collect(order).values() if name.startswith("game/js/")]
    texts = ((settings.STATIC_ROOT / name).read_text() for name in modules)
    imported = {name for text in texts for name in re.findall(r'from "\.[^"]*/([^"/]+)";', text)}
    assert imported
    assert imported <= {name.rpartition("/")[2] for name in modules}


@pytest.mark.parametrize("order", ORDERS)
def test_a_chain_of_imports_may_run_through_every_file(collect, settings, tmp_path, order):
    names = [f"{link:02}.js" for link in range(30)]
    (source := tmp_path / "source").mkdir()
    for name, following in pairwise(names):
        (source / name).write_text(f'import {{ x }} from "./{following}";')
    (source / names[-1]).write_text("export const x = 1;")
    settings.STATICFILES_DIRS = [source]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    hashed = collect(order)
    for name, following in pairwise(names):
        text = (settings.STATIC_ROOT / hashed[name]).read_text()
        assert text == f'import {{ x }} from "./{hashed[following]}";'


def test_another_order_is_no_reason_to_collect_again(collect, settings):
    collect("alphabetical")
    manifest = settings.STATIC_ROOT / "staticfiles.json"
    before = manifest.stat().st_mtime_ns
    collect("reversed")
    assert manifest.stat().st_mtime_ns == before
