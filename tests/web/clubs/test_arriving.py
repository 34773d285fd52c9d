"""How a finish reaches the clubs, and which finish does."""

from contextlib import contextmanager
from datetime import date
from threading import Event
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from game.clubs import courier, entries, results
from game.clubs.gate import PLACES, Gate
from game.clubs.models import ClubResult
from game.records.finishes import Finish, PastHole
from game.records.grades import Grade, fingerprint
from game.save.formats.clubs import CLUBS
from game.save.formats.coach import GRADES
from game.save.store import Stale, Unavailable
from game.save.transfer import export_code
from golfsite.stores.database import DatabaseStore
from tests.support.client import tags
from tests.support.clubs import played_out
from tests.web.player import DEAL_90

from .members import Member, club_of_two, delivered
from .support import TODAY, played, scored

pytestmark = pytest.mark.usefixtures("pages")

TOMORROW = date(2026, 12, 22)


def entered():
    assert delivered()
    return [(result.day, result.score) for result in ClubResult.objects.order_by("day")]


@pytest.fixture
def lost(monkeypatch):
    """Results that are sent in this block die with their process."""

    @contextmanager
    def block():
        with monkeypatch.context() as patch:
            patch.setattr(courier.courier, "send", lambda entry: None)
            yield

    return block


def test_the_result_says_where_you_stand_and_the_last_to_finish_learns_who_won():
    club, ann, bob = club_of_two()
    cy = Member().join(club, "Cy")
    score = ann.play_daily()
    assert f"The Smiths Your score of {score} counts. You are the first to play." in ann.dialog
    entered()
    bob.play_daily(plays=3)
    assert "Place 2 of 2, with 1 still to play." in bob.dialog
    assert "won with" not in bob.dialog
    entered()
    cy.play_daily(plays=2)
    assert f"Place 3 of 3. Ann won with {score}." in cy.dialog


def test_no_move_asks_the_database_and_the_result_fetches_its_standing():
    ann = Member(htmx=True)
    ann.found()
    with CaptureQueriesContext(connection) as queries:
        score = ann.play_daily()
    assert (len(queries), entered()) == (0, [(TODAY, score)])
    assert "first to play" in ann.open(tags(ann.html, "closest .in-clubs")[0]["hx-get"]).text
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
    assert "in-clubs" not in bob.html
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
    assert f"counts your earlier finish, with a score of {first}." in ann.dialog
    assert second.play_daily() == older.play_daily() < first
    for result in (second.dialog, second.open(f"/daily/{TODAY}/clubs/").text):
        assert f"The club counts your earlier finish, with a score of {first}." in result
    assert second.scores(club) == {"Ann": first}


def test_an_assisted_result_is_marked():
    club, ann, bob = club_of_two()
    ann.open("/daily/").press("stock").press("restart", confirm="1")
    score = ann.play_daily()
    bob.play_daily(plays=3)
    assert list(bob.scores(club)) == ["Bob", "Ann"]
    assert f"Ann assisted {score}" in bob.text


GRADE = Grade(50, 25, None)
HOLES = [played_out(number) for number in range(1, 7)]


def with_holes(member, graded):
    save = member.save
    save.recent[:] = [
        PastHole(game.number, game.number, game.rules, Finish.of(game)) for game in HOLES
    ]
    save.put(GRADES, {fingerprint(game): GRADE for game in HOLES[:graded]})
    return member.give(save.texts())


def test_the_same_holes_give_the_same_net_whether_or_not_they_were_graded(monkeypatch):
    club, coach_is_free, searched = Member().found(), Event(), []

    def search(_assess, game):
        assert coach_is_free.wait(60)
        searched.append(game)

    monkeypatch.setattr(entries, "background", SimpleNamespace(shared=search))
    monkeypatch.setattr(entries, "Grade", SimpleNamespace(of=lambda _: GRADE))
    for graded in (6, 2):
        bob = with_holes(Member(htmx=True).join(club, f"Bob {graded}"), graded)
        score = bob.play_daily()
    assert courier.courier.wait(60)
    assert f"Bob 6 {score} net {score - 2.5} 2 Bob 2 {score} Ann" in bob.open(club).text
    assert bob.save.peek(CLUBS).owed
    assert courier.courier.wait(60)  # Opening the club sent the result again.
    coach_is_free.set()
    assert bob.nets(club) == [("Bob 6", f"{score - 2.5}"), ("Bob 2", f"{score - 2.5}")]
    assert searched == HOLES[2:]
    assert not ClubResult.objects.filter(provisional=True)


def test_the_last_to_finish_is_told_the_winner_once_every_allowance_is_settled():
    _, ann, _ = club_of_two()
    scored("Bob", TODAY, -3, provisional=True)
    ann.play_daily()
    assert "won with" not in ann.dialog
    again = tags(ann.html, "closest .in-clubs")[0]["hx-get"]
    ClubResult.objects.update(provisional=False)
    assert "Bob won with −3." in ann.open(again).text
    assert "hx-get" not in ann.html


def test_holes_played_after_the_daily_do_not_change_its_allowance():
    ann = with_holes(Member(htmx=True).open("/daily/"), graded=6)
    score = ann.play_daily()
    ann.open(DEAL_90).finish()
    ann.found()
    result = ClubResult.objects.get()
    assert (result.score, result.allowance, result.provisional) == (score, 25, False)


def test_a_finish_whose_write_is_refused_never_reaches_the_club(database_store, monkeypatch):
    ann, write = Member(htmx=True), DatabaseStore.write
    ann.found()
    ann.open("/daily/")

    def overtaken(*_, **__):
        raise Stale

    monkeypatch.setattr(DatabaseStore, "write", overtaken)
    ann.batch(played(plays=3).moves)
    assert (ann.status, entered()) == (503, [])
    monkeypatch.setattr(DatabaseStore, "write", write)
    score = ann.play_daily()
    assert entered() == [(TODAY, score)]


def test_with_the_disk_full_the_club_shows_the_score_and_that_it_is_on_its_way(clock, lost):
    club, ann, _ = club_of_two()

    def disk_full(execute, sql, *details):
        if not sql.startswith("SELECT"):
            raise OperationalError("database or disk is full")
        return execute(sql, *details)

    clock("2026-12-22T12:00")
    with lost(), connection.execute_wrapper(disk_full):
        score = ann.play_daily(TOMORROW)
        assert ann.scores(club) == {"Ann": score, "Bob": None}
    assert f"Ann on its way to the club {score}" in ann.text
    ann.open(club)
    assert entered() == [(TOMORROW, score)]
    assert "on its way" not in ann.open(club).text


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
        return enter(entry)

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


def test_a_result_page_goes_without_its_standing_if_the_database_fails(lost):
    ann = Member()
    ann.found()

    def fail(*_):
        raise OperationalError("timed out")

    with lost(), connection.execute_wrapper(fail):
        ann.play_daily()
    assert "will be sent by itself" in ann.dialog
    assert "first to play" in ann.open(tags(ann.html, "closest .in-clubs")[0]["hx-get"]).text


def test_requests_do_not_pile_up_behind_a_database_that_is_stuck(monkeypatch):
    monkeypatch.setattr("game.clubs.gate.STUCK_SECONDS", 0.01)
    gate = Gate()
    stuck = [gate.passage() for _ in range(PLACES)]
    for passage in stuck:
        passage.__enter__()
    with pytest.raises(Unavailable), gate.passage():
        pass
