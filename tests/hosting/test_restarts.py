"""Games through restarts, new keys and faults, and on more than one site."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hosting.support import DEAL, cookies, revisit, stock, turn_the_stock
from tests.support import load
from tests.support.client import Browser
from tests.support.servers import Server


def test_a_lost_secret_key_costs_nobody_a_game(data_dir, database_url):
    with (
        Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database_url) as server,
        Browser(server.port) as browser,
    ):
        link = browser.keep()
        turn_the_stock(browser)
        browser.connection.close()
        server.restart(GOLF_SECRET_KEY="new")
        assert stock(browser.move("stock")) == 14
        with browser.other_device(link) as phone:
            assert stock(phone.get(DEAL)) == 14


def test_no_move_is_lost_or_doubled_through_faults(data_dir, database):
    with Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database.url) as server:
        tally = load.run(server, players=5, steps=30, database=database)
        assert "Traceback" not in server.log
    assert tally[load.FAILED]
    assert tally[load.REFUSED]


def test_the_first_moves_of_many_tabs_at_once_are_one_players(data_dir, database_url):
    deals = [f"/?seed={number}&rule=standard" for number in range(1, 9)]
    with (
        Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database_url) as server,
        Browser(server.port) as browser,
        ThreadPoolExecutor(len(deals)) as together,
    ):
        tabs = [browser.new_tab() for _ in deals]
        for tab, deal in zip(tabs, deals, strict=True):
            tab.get(deal)
        replies = list(together.map(lambda tab: tab.move("stock"), tabs))
        for tab in tabs:
            tab.connection.close()
        assert {reply.status for reply in replies} == {200}
        assert {stock(browser.get(deal)) for deal in deals} == {15}


def test_sites_on_one_host_name_have_separate_players(site, data_dir):
    with (
        Server(GOLF_DATA_DIR=data_dir, GOLF_PATH_PREFIX="/golf") as server,
        Browser(site.port) as outer,
        Browser(server.port) as inner,
    ):
        inner.cookies = outer.cookies
        turn_the_stock(outer)
        assert stock(inner.get("/golf" + DEAL)) == 16
        inner.move("stock")
        assert (stock(inner.move("stock")), stock(outer.get(DEAL))) == (14, 15)


def test_a_form_sent_without_cookies_does_not_replace_the_key(site):
    with Browser(site.port) as browser:
        turn_the_stock(browser)
        browser.cookies.clear()
        assert "golf_session" not in cookies(browser.move("stock"))


def test_one_private_link_serves_two_hosts(data_dir, database_url, tmp_path):
    shared = {"GOLF_DATABASE_URL": database_url, "GOLF_SECRET_KEY": "key", "GOLF_CLUBS": 0}
    with (
        Server(GOLF_DATA_DIR=shutil.copytree(data_dir, tmp_path / "other"), **shared) as one,
        Server(GOLF_DATA_DIR=data_dir, **shared) as other,
        Browser(one.port) as laptop,
        Browser(other.port) as visitor,
    ):
        turn_the_stock(laptop)
        with visitor.other_device(laptop.keep()) as phone:
            assert stock(turn_the_stock(phone)) == stock(revisit(laptop)) == 14


def test_the_load_run_notices_a_lost_move(site):
    with Browser(site.port) as browser:
        tab = load.Tab(browser, seed=1)
        tab.press(1)
        browser.cookies.clear()
        with pytest.raises(load.WrongReply):
            tab.reload()
