"""A database in trouble."""

import math
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.db import IntegrityError, OperationalError

from game.engine.history import Game
from game.players import outages as known_outages
from game.players import transactions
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
        assert server.log.count("The database cannot be used") == 1
        assert "ERROR" not in server.log


def test_a_full_disk_refuses_moves_and_loses_none(data_dir, database):
    with (
        Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database.url, GOLF_WORKERS=1) as server,
        Browser(server.port) as browser,
    ):
        turn_the_stock(browser)
        for move in ["stock", "undo"] * 10:
            browser.move(move)
        with database.full_disk(server):
            assert [browser.move("stock").status for _ in range(3)] == [503] * 3
            assert stock(browser.get(DEAL)) == 15
            assert browser.get("/stats/").status == 200
        assert stock(browser.move("stock")) == 14
        assert server.log.count("The database cannot be used") == 1


def test_requests_that_wait_for_searches_leave_the_database_to_others(data_dir, database_url):
    with_a_choice = [n for n in range(6, 40) if Game(n).position.plays][:8]

    def ask_for_a_hint(number):
        with Browser(server.port) as asker:
            asker.get(f"/?seed={number}&rule=standard")
            ready.wait()
            return asker.move("hint")

    with (
        Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database_url, GOLF_WORKERS=1) as server,
        Browser(server.port) as browser,
        ThreadPoolExecutor(len(with_a_choice)) as crowd,
    ):
        turn_the_stock(browser)
        (worker,) = server.workers()
        eventually(worker.children)
        searchers, ready = worker.children(), Barrier(len(with_a_choice) + 1, timeout=60)
        for searcher in searchers:
            searcher.suspend()
        try:
            hints = [crowd.submit(ask_for_a_hint, number) for number in with_a_choice]
            ready.wait()
            assert {browser.move(move).status for move in ["stock", "undo"] * 10} == {200}
            assert not any(hint.done() for hint in hints)
        finally:
            for searcher in searchers:
                searcher.resume()
        assert all("data-hint" in hint.result().text for hint in hints)


@pytest.fixture
def no_known_outage(monkeypatch):
    monkeypatch.setattr(known_outages, "_failed_at", -math.inf)


def test_the_rules_do_not_wait_on_a_database_that_is_known_to_be_down(
    db, client, no_known_outage, django_assert_num_queries
):
    known_outages.report(OperationalError("locked"))
    with django_assert_num_queries(0):
        assert client.get("/rules/").status_code == 200


def test_each_outage_is_logged_once(no_known_outage, caplog):
    known_outages.report(OperationalError("locked"))
    known_outages.report(OperationalError("still locked"))
    known_outages._failed_at -= 61
    known_outages.report(OperationalError("disk\nfull"))
    assert caplog.messages == [
        "The database cannot be used: locked",
        "The database cannot be used: disk full",
    ]


def test_a_mistake_in_a_query_is_no_outage_and_is_always_logged(no_known_outage, caplog):
    for _ in range(2):
        known_outages.report(IntegrityError("twice"))
    assert caplog.text.count("IntegrityError: twice") == 2
    assert not known_outages.has_just_failed()


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(transactions, "PATIENCE", 3600)
    return transactions.PatientQueue()


def write(queue, written, name):
    with queue.turn():
        written.append(name)


def test_those_behind_a_failed_write_are_refused_with_it_and_the_next_tries_afresh(queue):
    written = []
    with ThreadPoolExecutor() as others, suppress(OperationalError), queue.turn():
        behind = others.submit(write, queue, written, "behind")
        eventually(lambda: len(queue._turns) == 2)
        raise OperationalError("locked")
    write(queue, written, "later")
    assert (type(behind.exception()), written) == (OperationalError, ["later"])


def test_nobody_stays_in_a_queue_that_has_stopped_moving(queue, monkeypatch):
    monkeypatch.setattr(transactions, "PATIENCE", 0.01)
    with queue.turn(), pytest.raises(OperationalError), queue.turn():
        pass


@pytest.mark.parametrize(("crowded", "pauses"), [(True, 1), (False, 0)])
def test_only_a_queue_that_never_empties_pauses_for_other_workers(
    queue, monkeypatch, crowded, pauses
):
    slept, seconds = [], count()
    clock = SimpleNamespace(monotonic=seconds.__next__, sleep=slept.append)
    monkeypatch.setattr(transactions, "time", clock)
    with ThreadPoolExecutor() as others, queue.turn():
        if crowded:
            others.submit(write, queue, [], "behind")
            eventually(lambda: len(queue._turns) == 2)
    write(queue, [], "later")
    assert len(slept) == pauses


def test_those_who_queue_write_before_one_who_comes_back_at_once(queue):
    written = []
    with ThreadPoolExecutor() as others:
        with queue.turn():
            others.submit(write, queue, written, "patient")
            eventually(lambda: len(queue._turns) == 2)
        write(queue, written, "eager")
    assert written == ["patient", "eager"]
