"""How a finish reaches the clubs, and which finish does."""

import json
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from game.clubs import results
from game.clubs.models import ClubResult
from tests.support.client import tags

from .members import Member, club_of_two
from .support import TODAY, played

TOMORROW = date(2026, 12, 22)


def entered():
    return [(result.day, result.score) for result in ClubResult.objects.order_by("day")]


def test_the_result_says_where_you_stand():
    club, ann, bob = club_of_two()
    cy = Member().join(club, "Cy")
    score = ann.play_daily()
    assert f"The Smiths › Your score of {score} counts. You are the first to play." in ann.dialog
    bob.play_daily(plays=3)
    assert "Place 2 of 2, with 1 still to play." in bob.dialog
    cy.play_daily(plays=2)
    assert "Place 3 of 3." in cy.dialog
    assert "Ann won" not in cy.dialog


def test_the_last_moves_own_reply_has_the_standing():
    ann = Member(htmx=True)
    ann.found()
    score = ann.play_daily()
    assert entered() == [(TODAY, score)]
    assert "first to play" in ann.dialog
    assert not tags(ann.html, "closest .in-clubs")


def test_a_finish_is_entered_even_if_its_result_never_shows():
    ann = Member(htmx=True)
    ann.found()
    moves = " ".join(played().moves).replace("s", "stock")
    ann.open("/daily/").press(moves=f"{moves} undo")
    assert entered() == [(TODAY, played().position.score)]


def test_joining_after_todays_finish_brings_it_along():
    club, bob = Member().found(), Member()
    score = bob.play_daily()
    assert "in-clubs" not in bob.html
    bob.join(club, "Bob")
    assert entered() == [(TODAY, score)]


def test_neither_a_replay_nor_a_second_browser_replaces_a_result():
    ann = Member()
    club = ann.found()
    second = ann.in_another_browser()
    first = ann.play_daily(plays=3)
    ann.press("restart").batch(played().moves)
    assert f"counts your earlier finish, with a score of {first}." in ann.dialog
    assert second.open(f"/daily/{TODAY}/").press("restart").batch(played().moves).status == 200
    for result in (second.dialog, second.open(f"/daily/{TODAY}/clubs/").text):
        assert f"The club counts your earlier finish, with a score of {first}." in result
    assert second.scores(club) == {"Ann": first}


def test_an_assisted_or_high_score_says_what_it_counts_as():
    club, ann, bob = club_of_two()
    ann.open("/daily/").press("stock").press("restart", confirm="1")
    score = ann.play_daily()
    assisted = "Assisted, so it comes last that day, and counts as 15 in averages."
    assert f"You scored {score}. {assisted}" in ann.dialog
    high = bob.play_daily(plays=3)
    capped = "In averages, any score above 15 counts as 15."
    assert f"You scored {high}. {capped}" in bob.dialog
    assert f"1 Bob {high} {capped} 2 Ann {score} {assisted}" in bob.open(club).text
    assert "Bob 15.0 Played 1, won 0. 1 score above 15 counts as 15." in bob.text
    assert "Ann 15.0 Played 1, won 0. 1 assisted day counts as 15." in bob.text


def test_a_finish_and_its_result_are_written_together_or_not_at_all(monkeypatch):
    ann = Member(htmx=True)
    ann.found()
    enter = results.enter

    def enter_and_fail(*arguments):
        enter(*arguments)
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(results, "enter", enter_and_fail)
        ann.play_daily(plays=3)
    assert (ann.status, entered(), ann.stat("played")) == (503, [], 0)
    score = ann.play_daily()
    assert entered() == [(TODAY, score)]


def test_with_the_disk_full_a_club_can_still_be_read(clock):
    club, ann, _ = club_of_two()
    score = ann.play_daily()

    def disk_full(execute, sql, *details):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError("database or disk is full")
        return execute(sql, *details)

    clock("2026-12-22T12:00")
    with connection.execute_wrapper(disk_full):
        assert f"Ann won yesterday with {score}." in ann.open(club).text


def test_a_late_daily_does_not_count(clock):
    ann = Member()
    club = ann.found()
    clock("2026-12-22T12:30")
    ann.play_daily()
    assert "The Smiths › This finish does not count in the club." in ann.dialog
    ann.open(f"{club}?day={TODAY}")
    assert entered() == []


def send_later(member, clock, when, days_waited):
    """Open today's deal, and send its moves at that time, as the script does after an outage."""
    form, moves = member.open(f"/daily/{TODAY}/").form(), played().moves
    clock(when)
    waited = days_waited * 86400
    presses = [["tab", n + 1, 1, moves[:n], move, waited] for n, move in enumerate(moves)]
    return int(member.press(form=form, presses=json.dumps(presses)).table["data-score"])


def test_a_daily_sent_two_days_later_counts_in_the_averages_and_changes_no_winner(clock):
    bob = Member(htmx=True)
    ann = Member()
    club = ann.found()
    worse = ann.play_daily(plays=3)
    score = send_later(bob.join(club, "Bob"), clock, "2026-12-23T12:00", days_waited=2)
    assert f"Your score of {score} counts. Place 1 of 2. Ann won with {worse}." in bob.dialog
    assert ann.nets(club) == [("Bob", f"{(min(score, 15) + 15) / 2}"), ("Ann", "15.0")]
    assert "21 December Ann won" in ann.text.partition("Day by day")[2]
    assert "late result" not in ann.text
    assert f"Ann won with {worse}." in ann.open(f"{club}?day={TODAY}").text
    assert f"1 Bob {score} 2 Ann {worse}" in ann.text
    assert "can change the order, but not who won" in ann.text


@pytest.mark.parametrize(
    ("when", "days_waited", "results"),
    [("2026-12-28T12:00", 7, 1), ("2026-12-29T12:00", 8, 0), ("2026-12-23T12:00", 0, 0)],
)
def test_only_a_daily_played_on_time_and_within_a_week_arrives(clock, when, days_waited, results):
    ann = Member(htmx=True)
    ann.found()
    send_later(ann, clock, when, days_waited)
    assert (len(entered()), ann.stat("played")) == (results, 1)


def test_a_daily_from_a_file_enters_no_club():
    club, ann, elsewhere = *club_of_two()[:2], Member()
    elsewhere.play_daily()
    file = SimpleUploadedFile("games.json", elsewhere.client.get("/export/").getvalue())
    assert ann.post("/transfer/", file=file, merge="1").stat("played") == 1
    ann.found("Another")
    assert (ann.scores(club), entered()) == ({"Ann": None, "Bob": None}, [])


def test_a_members_club_is_one_tap_from_the_daily_and_from_its_result():
    club, ann, _ = club_of_two()
    assert ann.open("/daily/").link(club) == club
    assert "to-clubs" in ann.html
    assert ann.guide_links == "How to play"
    for html in (ann.open("/round/42/").html, Member().open("/daily/").html):
        assert "to-clubs" not in html
    ann.play_daily()
    assert f'href="{club}?day={TODAY}"' in ann.html.partition("<dialog")[2]


def test_a_move_in_another_game_asks_nothing_of_the_clubs():
    ann = Member(htmx=True)
    ann.found()
    ann.open("/round/42/")
    with CaptureQueriesContext(connection) as made:
        ann.press("stock")
    assert ann.counts == (35, 15)
    assert [query["sql"] for query in made if "clubs_" in query["sql"]] == []
