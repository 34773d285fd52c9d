"""How a finish reaches the clubs, and which finish does."""

import threading
from contextlib import contextmanager
from datetime import date

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from game.clubs import courier, days, results
from game.clubs.gate import PLACES, Gate
from game.clubs.models import Result
from game.records.finishes import Finish, PastHole
from game.records.grades import Grade, fingerprint
from game.save.formats.clubs import CLUBS
from game.save.formats.coach import GRADES
from game.save.store import Unavailable
from game.save.transfer import export_code
from tests.support.client import tags
from tests.support.clubs import played_out

from .members import Member, club_of_two
from .support import TODAY, played

pytestmark = pytest.mark.usefixtures("pages")

TOMORROW = date(2026, 12, 22)


def entered():
    assert courier.courier.wait(60)
    return [(result.day, result.score) for result in Result.objects.order_by("day")]


@pytest.fixture
def lost(monkeypatch):
    """Results that are sent in this block die with their process."""

    @contextmanager
    def block():
        with monkeypatch.context() as patch:
            patch.setattr(courier.courier, "send", lambda entry: None)
            yield

    return block


def test_the_result_says_where_you_stand_with_no_script():
    _, ann, bob = club_of_two()
    ann.play_daily()
    assert "The SmithsYou are the first to play." in ann.dialog
    entered()
    bob.play_daily(plays=3)
    assert "Place 2 of 2." in bob.dialog


def test_no_move_asks_the_database_and_the_result_fetches_its_standing():
    ann = Member(htmx=True)
    ann.found()
    with CaptureQueriesContext(connection) as queries:
        score = ann.play_daily()
    assert (len(queries), entered()) == (0, [(TODAY, score)])
    assert "first to play" in ann.open(tags(ann.html, " data-standing")[0]["hx-get"]).text
    assert not ann.save.peek(CLUBS).owed


def test_a_finish_is_sent_even_if_its_result_never_shows():
    ann = Member(htmx=True)
    ann.found()
    moves = " ".join(played().moves).replace("s", "stock")
    ann.open("/daily/").press(moves=f"{moves} undo")
    assert entered() == [(TODAY, played().position.score)]


def test_joining_after_todays_finish_brings_it_along():
    club, bob = Member().found(), Member()
    score = bob.play_daily()
    assert "data-standing" not in bob.html
    bob.open(club).client.post(club, {"nickname": "Bob", **token(bob)})
    assert entered() == [(TODAY, score)]


def token(player):
    return {"csrfmiddlewaretoken": tags(player.html, "csrfmiddlewaretoken")[0]["value"]}


def test_neither_a_replay_nor_older_cookies_nor_a_second_browser_replaces_a_result():
    ann = Member()
    club = ann.found()
    second, older = ann.in_another_browser(), Member()
    older.client.cookies.load(ann.cookie)
    first = ann.play_daily(plays=3)
    entered()
    ann.press("restart").batch(played().moves)
    assert second.play_daily() == older.play_daily() < first
    assert second.scores(club) == {"Ann": first}


def test_an_assisted_result_is_marked():
    club, ann, bob = club_of_two()
    ann.open("/daily/").press("stock").press("restart", confirm="1")
    score = ann.play_daily()
    bob.play_daily(plays=3)
    assert list(bob.scores(club)) == ["Bob", "Ann"]
    assert f"Ann assisted{score}" in bob.text


def test_the_net_score_uses_the_handicap_in_the_save():
    ann = Member(htmx=True)
    club, games = ann.found(), [played_out(number) for number in range(1, 6)]
    save = ann.save
    save.recent[:] = [
        PastHole(game.number, game.number, game.rules, Finish.of(game)) for game in games
    ]
    save.put(GRADES, {fingerprint(game): Grade(50, 25, None, (0,) * 5) for game in games})
    score = ann.give(save.texts()).play_daily()
    ann.scores(club)
    assert f"Ann{score}{score - 2.5}" in ann.text


def test_a_late_daily_does_not_count(clock):
    ann = Member()
    club = ann.found()
    clock("2026-12-22T12:30")
    ann.play_daily()
    ann.open(f"{club}?day={TODAY}")
    assert entered() == []


def test_the_courier_keeps_trying_by_itself(monkeypatch, caplog):
    ann, faults, enter = Member(htmx=True), [OperationalError("locked")] * 3, results.enter
    ann.found()

    def falter(entry):
        if faults:
            raise faults.pop()
        enter(entry)

    monkeypatch.setattr(results, "enter", falter)
    score = ann.play_daily()
    assert entered() == [(TODAY, score)]
    assert caplog.text.count("waiting for the database") == 1


def test_results_that_were_not_sent_arrive_with_any_later_request(clock, lost, settings):
    ann = Member()
    ann.found()
    with lost():
        first = ann.play_daily()
        clock("2026-12-22T12:00")
        second = ann.play_daily(TOMORROW)
    assert entered() == []
    clock("2027-01-05T12:00")
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "new", [settings.SECRET_KEY]
    ann.open("/stats/")
    assert entered() == [(TODAY, first), (TOMORROW, second)]


def test_a_transfer_code_cannot_claim_that_a_past_day_was_on_time(clock, lost):
    ann = Member()
    club = ann.found()
    with lost():
        ann.play_daily()
        save = ann.save
    save.put(CLUBS, save.peek(CLUBS)._replace(stamp=0, noted=0))
    clock("2026-12-24T12:00")
    assert Member().take(export_code(save)).open(f"{club}?day={TODAY}").status == 200
    assert entered() == []


def test_a_result_page_goes_without_its_standing_sooner_than_wait(monkeypatch):
    ann, answer, asked = Member(), threading.Event(), []
    ann.found()
    monkeypatch.setattr(courier, "GLANCE_SECONDS", 0.01)
    monkeypatch.setattr(courier, "RETRY_SECONDS", 600)
    monkeypatch.setattr(courier.lookout, "_missed_at", -600)
    monkeypatch.setattr(days, "standings", lambda *_: asked.append(1) or answer.wait(60))
    ann.play_daily()
    ann.open("/daily/")
    answer.set()
    assert "will be sent by itself" in ann.dialog
    assert len(asked) <= 1


def test_requests_do_not_pile_up_behind_a_database_that_is_stuck(monkeypatch):
    monkeypatch.setattr("game.clubs.gate.STUCK_SECONDS", 0.01)
    gate = Gate()
    stuck = [gate.passage() for _ in range(PLACES)]
    for passage in stuck:
        passage.__enter__()
    with pytest.raises(Unavailable), gate.passage():
        pass
