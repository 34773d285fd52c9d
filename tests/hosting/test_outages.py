"""A database in trouble."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError

from game.clubs import gate
from game.save.store import Unavailable
from golfsite.stores import rows
from tests.hosting.conftest import POSTGRES_URL
from tests.hosting.support import DEAL, eventually, static_files, stock, turn_the_stock
from tests.support import outages
from tests.support.client import Browser
from tests.support.servers import Server

TROUBLES = {"locked": outages.sqlite}
if POSTGRES_URL:
    TROUBLES["stopped"] = lambda _: outages.postgres(POSTGRES_URL)
    TROUBLES["silent"] = lambda _: outages.postgres(POSTGRES_URL, silent=True)


@pytest.mark.parametrize("trouble", TROUBLES)
def test_moves_wait_out_an_outage_while_the_rest_carries_on(data_dir, trouble):
    with (
        TROUBLES[trouble](data_dir) as database,
        Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database.url, GOLF_WORKERS=1) as server,
        Browser(server.port) as browser,
    ):
        turn_the_stock(browser)
        with database.outage():
            refused = browser.move("stock")
            rules = browser.get("/rules/")
            others = [browser.get(address) for address in ["/healthz", *static_files(rules)]]
        assert (refused.status, refused.headers["Retry-After"].isdecimal()) == (503, True)
        assert {reply.status for reply in [rules, *others]} == {200}
        eventually(lambda: browser.move("stock").status == 200)
        assert stock(browser.get(DEAL)) == 14
        assert server.log.count("The database is not answering") == 1
        assert "ERROR" not in server.log


def test_the_rules_do_not_wait_on_a_database_that_is_known_to_be_down(
    database_store, client, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(rows._reading, "failing", True)
    with django_assert_num_queries(0):
        assert client.get("/rules/").status_code == 200


def test_after_a_failure_nobody_queues_until_the_database_has_answered(monkeypatch):
    monkeypatch.setattr(gate, "STUCK_SECONDS", 3600)
    door = gate.Gate(1)
    with pytest.raises(Unavailable), door.passage():
        raise OperationalError("locked")
    with door.passage(), pytest.raises(Unavailable), door.passage():
        pass
    assert not door.failing


def test_nobody_stays_in_a_queue_that_has_stopped_moving(monkeypatch):
    monkeypatch.setattr(gate, "STUCK_SECONDS", 0.01)
    door = gate.Gate(2)
    with door.passage(), door.passage(), pytest.raises(Unavailable), door.passage():
        pass


def test_those_who_queue_go_in_before_one_who_comes_back_at_once(monkeypatch):
    monkeypatch.setattr(gate, "STUCK_SECONDS", 3600)
    door, order = gate.Gate(1), []

    def go_in(name):
        with door.passage():
            order.append(name)

    with ThreadPoolExecutor() as others:
        with door.passage():
            others.submit(go_in, "patient")
            eventually(lambda: len(door._line) == 2)
        go_in("eager")
    assert order == ["patient", "eager"]
