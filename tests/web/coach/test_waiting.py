"""On a busy server, a page that needs many searches waits no longer than one that needs one."""

from collections import OrderedDict
from concurrent.futures import Future

import pytest

from game.background import pool, results
from game.views import finished
from tests.support.quick_coach import think_little
from tests.web.player import ROUND_42

QUEUED = 15  # seconds


class SlowLane:
    """Answers each search after QUEUED seconds, on a clock of its own."""

    def __init__(self, monkeypatch):
        self.now, self.calls = 0, {}
        think_little(monkeypatch)
        monkeypatch.setattr(results, "_searches", OrderedDict())
        monkeypatch.setattr(pool, "analysis", self)
        monkeypatch.setattr(pool, "futures", self)
        monkeypatch.setattr(pool, "monotonic", lambda: self.now)

    def submit(self, function, args):
        self.calls[future := Future()] = function, args
        return future

    def wait(self, searches, timeout):
        (future,) = searches
        self.now += min(timeout, QUEUED)
        if timeout >= QUEUED:
            function, args = self.calls[future]
            future.set_result(function(*args))


@pytest.fixture
def lane(quick, monkeypatch):
    quick.open(ROUND_42).finish_round()
    monkeypatch.setattr(finished, "SEARCHES_FOR_A_PLAIN_PAGE", 10)
    return SlowLane(monkeypatch)


@pytest.mark.parametrize(
    ("page", "says"),
    [
        ("/round/42/review/", "The coach has 8 more holes to look at."),
        ("/round/42/best/", "trying again"),
        ("/review/?seed", "Try again"),
    ],
)
def test_a_pages_searches_share_one_wait(quick, lane, page, says):
    assert says in quick.open(quick.link(page)).text
    assert lane.now == pool.LONGEST_WAIT


def test_the_records_open_after_one_wait_and_the_next_visit_has_its_own(quick, lane):
    assert "The coach has 8 more holes" in quick.open("/stats/").text
    assert (quick.stat("played"), lane.now) == (9, 2 * pool.LONGEST_WAIT)
    assert "The coach has 6 more holes" in quick.open("/stats/").text
