"""The real server, started on what each release left behind."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from django.core import signing

from golfsite.database import OWN_FILE
from tests.hosting.conftest import POSTGRES_URL
from tests.support import outages
from tests.support.client import Browser, tags
from tests.support.servers import Server
from tests.upgrade.support import DEFAULT_SITES, SECRET_KEY, SITES, frozen, python, sample

NEEDS_POSTGRES = pytest.mark.skipif(not POSTGRES_URL, reason="needs TEST_POSTGRES_URL")


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    """One folder for all, so that the static files are collected once."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=NEEDS_POSTGRES)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/golf.db"
    else:
        with outages.new_database(POSTGRES_URL) as url:
            yield url


def played_and_won(browser, address="/stats/"):
    page = browser.get(address).text
    return [int(re.search(rf'data-stat="{name}">(\d+)<', page)[1]) for name in ("played", "won")]


@pytest.mark.parametrize("site", SITES)
def test_every_browser_finds_its_games_and_its_club(data_dir, database_url, site):
    variables = {"GOLF_DATA_DIR": data_dir, "GOLF_DATABASE_URL": database_url}
    python("-m", "tests.upgrade.old_database", site, **variables)
    before = frozen(site)
    with Server(GOLF_SECRET_KEY=SECRET_KEY, GOLF_WORKERS=2, **variables) as server:
        for name, old in before["browsers"].items():
            if "shown" not in old or name == "before it was kept":
                continue
            with ExitStack() as stack, ThreadPoolExecutor() as pool:
                tabs = [stack.enter_context(Browser(server.port)) for _ in range(3)]
                for tab in tabs:
                    tab.cookies = dict(old["cookies"])
                assert {reply.status for reply in pool.map(lambda t: t.get("/games/"), tabs)} == {
                    200
                }
                assert len({tab.cookies["golf_session"] for tab in tabs}) == 1
                assert played_and_won(tabs[0]) == [old["shown"]["played"], old["shown"]["won"]]
                if name == "member":
                    rows = tags(tabs[0].get(before["club"]).text, " data-member=")
                    assert {row["data-member"] for row in rows} == set(before["club today"])
        assert "Traceback" not in server.log


def test_the_migration_spares_another_projects_sessions(tmp_path):
    variables = {"GOLF_DATA_DIR": tmp_path}
    python("-m", "tests.upgrade.old_database", "release_1_database", **variables)
    foreign = ("a" * 32, signing.dumps({"basket": 3}, compress=True), "2030-01-01 00:00:00")
    with closing(sqlite3.connect(tmp_path / OWN_FILE, isolation_level=None)) as database:
        database.execute("INSERT INTO django_session VALUES (?, ?, ?)", foreign)
        python("-m", "golfsite", "migrate", **variables)
        assert database.execute("SELECT * FROM django_session").fetchall() == [foreign]
        assert database.execute("SELECT count(*) FROM stores_saverow").fetchone() == (2,)


def test_a_site_under_a_sub_path_reads_its_own_cookies_and_not_an_outer_sites(data_dir, tmp_path):
    variables = {"GOLF_PATH_PREFIX": "/golf", "GOLF_DATABASE_URL": f"sqlite:///{tmp_path}/golf.db"}
    with Server(GOLF_DATA_DIR=data_dir, GOLF_SECRET_KEY=SECRET_KEY, **variables) as server:
        for site in DEFAULT_SITES:
            own, outer = sample(site, "under a sub-path")["cookies"], sample(site)["cookies"]
            header = "; ".join(map("=".join, [*own.items(), *outer.items()]))
            with Browser(server.port, {"Cookie": header}) as browser:
                assert played_and_won(browser, "/golf/stats/") == [1, 1]
