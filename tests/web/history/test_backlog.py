"""Holes that nobody is waiting for are graded too."""

import threading
import time
from types import SimpleNamespace

import pytest

from game.background import Busy, pool
from game.engine.coach.figures import assess
from game.engine.history import Game
from game.players import backlog
from game.players.models import OutcomeRow
from game.records.facts import Grade
from tests.support.client import Browser
from tests.support.clubs import played_out
from tests.support.quick_coach import Searches
from tests.support.servers import PATIENCE, Server
from tests.support.shown import button
from tests.web.player import DEAL_5, DEAL_90

from .support import FANS, give, hole, rows


@pytest.fixture
def searches(monkeypatch):
    return Searches(monkeypatch)


@pytest.fixture
def added(monkeypatch):
    monkeypatch.setattr(backlog.backlog, "add", (players := []).append)
    return players


def grades():
    return dict(OutcomeRow.objects.filter(grade__isnull=False).values_list("deal", "grade__1"))


def test_a_finish_joins_the_backlog_once_it_is_stored(
    player, added, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        player.open(DEAL_5).finish()
        assert added == []
    assert added == [player.row.pk]


def test_looking_at_history_brings_back_a_player_whom_a_restart_forgot(player, added, searches):
    player.open(DEAL_5).finish()
    player.open("/history/")
    backlog.grade_one(player.row)
    player.open("/history/")
    assert added == [player.row.pk]


def test_holes_are_graded_one_at_a_time_from_the_latest(player, searches):
    for address in (DEAL_5, DEAL_90):
        player.open(address).finish()
    cost = {deal: Grade.of(assess(played_out(deal))).cost for deal in (5, 90)}
    assert (backlog.grade_one(player.row), grades()) == (True, {90: cost[90]})
    assert (backlog.grade_one(player.row), grades()) == (True, cost)
    assert not backlog.grade_one(player.row)
    assert searches.started == ["assess"] * 2
    assert rows(player)[0].details == f"21 December 2026 · Skill {100 - cost[90]}"


def test_holes_that_cannot_be_graded_hide_none_that_can(player, searches):
    five, ninety = played_out(5), played_out(90)
    give(
        player,
        hole(1),
        hole(2, 49, rules=FANS, moves="11"),
        hole(3, rules="rule=wrap&decks=2", moves="s"),
        hole(4, given_up=True, moves="s"),
        hole(5, five.position.score, moves=five.moves, imported=True),
        hole(90, ninety.position.score, moves=ninety.moves),
    )
    assert [backlog.grade_one(player.row) for _ in range(2)] == [True, False]
    assert (list(grades()), searches.started) == ([90], ["assess"])


def test_a_hole_that_a_busy_server_could_not_grade_still_waits(player, searches):
    player.open(DEAL_5).finish()
    searches.busy = True
    with pytest.raises(Busy):
        backlog.grade_one(player.row)
    assert grades() == {}


def test_players_take_turns_when_all_is_idle_and_a_failure_is_not_tried_for_ever(monkeypatch):
    events, answers = [], {1: [True] * 6 + [False], 2: [ValueError], 3: [Busy] * 9}
    started, done = threading.Event(), threading.Event()

    def grade_one(player):
        events.append(player.pk)
        if isinstance(answer := answers[player.pk].pop(0), type):
            raise answer
        if not answer:
            done.set()
        return answer

    monkeypatch.setattr(backlog, "grade_one", grade_one)
    monkeypatch.setattr(
        "game.background.wait_until_idle", lambda: events.append(started.wait() and "idle")
    )
    turns = backlog.Backlog()
    for number in (1, 2, 3, 1):
        turns.add(number, delay=0)
    started.set()
    assert done.wait(PATIENCE)
    assert (events[1::2], set(events[::2])) == ([1, 2, 3, *[1, 3] * 4, 1, 1], {"idle"})


def test_the_gap_between_two_searches_of_one_review_is_not_idle(monkeypatch):
    lane = SimpleNamespace(seconds_idle=0)
    readings, slept = iter([0.25, 0, 0.5]), []

    def sleep(seconds):
        slept.append(seconds)
        lane.seconds_idle = next(readings)

    monkeypatch.setattr(pool, "sleep", sleep)
    monkeypatch.setattr(pool, "analysis", lane)
    monkeypatch.setattr(pool, "hints", SimpleNamespace(seconds_idle=9))
    pool.wait_until_idle()
    assert slept == [0.5, 0.25, 0.5]


def test_a_lane_is_not_idle_while_it_searches():
    lane, answer = pool.Lane(room=1), threading.Event()
    lane.child = SimpleNamespace(call=lambda function, args: answer.wait(PATIENCE))
    search = lane.submit(Game, ())
    assert lane.seconds_idle == 0
    answer.set()
    assert search.result(PATIENCE)


def test_a_real_server_grades_a_hole_that_was_played_with_javascript_off():
    game = played_out(457)
    with Server(GOLF_WORKERS=1) as server, Browser(server.port) as browser:
        address = "/?seed=457&rule=standard"
        browser.get(address)
        browser.send(address, revision="0", moves=" ".join(map(button, game.moves)))
        deadline = time.monotonic() + 3 * PATIENCE
        while not (skill := browser.get("/history.csv").text.split(",")[-2]):
            assert time.monotonic() < deadline, server.log
            time.sleep(0.2)
    assert int(skill) == 100 - Grade.of(assess(game)).cost
