"""On a busy server, a page that needs many searches waits no longer than one that needs one."""

import threading
from collections import OrderedDict
from concurrent import futures

import pytest

from game.background import pool, results
from game.engine.rounds import round_deals
from game.views import finished
from tests.support.quick_coach import think_little
from tests.web.player import ROUND_42


class SlowChild:
    """The child of a real lane. Its first search takes a whole wait, and the rest need `free`."""

    def __init__(self):
        self.now, self.searched, self.waits, self.free = 0, [], [], threading.Event()
        self.asked = threading.Event()

    def call(self, function, args):
        (self.free if self.searched else self.asked).wait()
        self.searched.append(args[0])
        self.now = pool.LONGEST_WAIT
        return function(*args)


@pytest.fixture
def child(quick, monkeypatch):
    quick.open(ROUND_42).finish_round()
    think_little(monkeypatch)
    slow, lane, wait = SlowChild(), pool.Lane(room=16), futures.wait
    lane.child = slow

    def noted_wait(searches, timeout):
        slow.waits.append(timeout)
        slow.asked.set()
        return wait(searches, timeout)

    monkeypatch.setattr(finished, "SEARCHES_FOR_A_PLAIN_PAGE", 10)
    monkeypatch.setattr(results, "_searches", OrderedDict())
    monkeypatch.setattr(pool, "analysis", lane)
    monkeypatch.setattr(pool, "monotonic", lambda: slow.now)
    monkeypatch.setattr(futures, "wait", noted_wait)
    yield slow
    slow.free.set()
    lane._calls.join()


@pytest.mark.parametrize(
    ("page", "says"),
    [("/round/42/best/", "Still looking"), ("/review/?seed", "Try again")],
)
def test_a_pages_second_search_gets_only_what_is_left_of_the_wait(quick, child, page, says):
    assert says in quick.open(quick.link(page)).text
    assert child.waits == [pool.LONGEST_WAIT, 0]


def test_a_rounds_review_shows_what_it_has_and_the_next_visit_repeats_no_search(quick, child):
    review = quick.link("/round/42/review/")
    assert "The coach has 8 more holes to look at." in quick.open(review).text
    assert child.waits == [pool.LONGEST_WAIT, 0]
    child.free.set()
    assert quick.open(review).view.waiting == 0
    assert [game.number for game in child.searched] == list(round_deals(42))
