"""Saves through restarts, new keys and faults, in cookies and in a database."""

import shutil

import pytest

from tests.hosting.support import revisit, stock, turn_the_stock
from tests.support import load, outages
from tests.support.client import Browser
from tests.support.servers import Server


def test_a_save_outlives_a_wrong_key_and_a_rotation(data_dir):
    outlive_key_changes(Server(GOLF_DATA_DIR=data_dir, GOLF_SECRET_KEY="old"))


def test_a_stored_save_outlives_a_wrong_key_and_a_rotation(data_dir, database_url):
    outlive_key_changes(
        Server(GOLF_DATA_DIR=data_dir, GOLF_SECRET_KEY="old", GOLF_DATABASE_URL=database_url)
    )


def outlive_key_changes(server):
    with server, Browser(server.port) as browser:
        turn_the_stock(browser)
        browser.connection.close()
        server.restart(GOLF_SECRET_KEY="new")
        assert 'data-stock="15"' not in revisit(browser).text
        browser.connection.close()
        server.restart(GOLF_OLD_SECRET_KEYS="older,old")
        assert stock(revisit(browser)) == 15
        assert stock(browser.move("stock")) == 14


def test_a_cookie_save_moves_into_the_database(data_dir, database_url):
    with Server(GOLF_DATA_DIR=data_dir) as server, Browser(server.port) as browser:
        turn_the_stock(browser)
        browser.connection.close()
        server.restart(GOLF_DATABASE_URL=database_url)
        assert stock(revisit(browser)) == 15
        assert stock(browser.move("undo")) == 16
        assert set(browser.cookies) == {"golf_csrf", "golf_key"}
        assert stock(revisit(browser)) == 16


def test_no_move_is_lost_or_doubled_through_faults(data_dir):
    with Server(GOLF_DATA_DIR=data_dir) as server, outages.sqlite(data_dir, "clubs.db") as own:
        tally = load.run(server, players=5, steps=30, outage=own.outage)
    assert tally[load.FAILED]
    assert tally[load.REFUSED]


def test_no_stored_move_is_lost_or_doubled_through_faults(data_dir, database):
    with Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database.url) as server:
        tally = load.run(server, players=5, steps=30, outage=database.outage)
    assert tally[load.FAILED]
    assert tally[load.REFUSED]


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
