"""A ninth of the handicap, and how it settles when the coach has not graded every hole."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import connection

from game import background
from game.clubs.models import ClubResult
from game.players import grading
from game.players.history import erase
from game.records.facts import Grade
from tests.support.client import tags
from tests.web.player import DEAL_90

from .members import Member, club_of_two
from .support import TODAY, club_of, finish, give_holes, member, player, scored

GRADE = Grade(50, 25, None)
WAITING = "A handicap is still being worked out"


@pytest.fixture
def searched(monkeypatch):
    """The deals that the coach has searched. It gives each the same grade."""
    deals, depth = [], len(connection.atomic_blocks)

    def search(_assess, game):
        assert len(connection.atomic_blocks) == depth
        deals.append(game.number)
        return game

    coach = SimpleNamespace(shared=search, ready=lambda *_: None, Busy=background.Busy)
    monkeypatch.setattr(grading, "background", coach)
    monkeypatch.setattr(grading, "Grade", SimpleNamespace(of=lambda _: GRADE))
    return deals


def allowances():
    return list(ClubResult.objects.order_by("pk").values_list("allowance", "provisional"))


def club_with_bob_ungraded(holes=6):
    club, ann, bob = club_of_two(handicaps=True)
    give_holes(member("Bob").player, [GRADE] + [None] * (holes - 1))
    return club, ann, bob


@pytest.mark.parametrize(
    ("costs", "tenths"), [([20] * 4, 0), ([20] * 5, 20), ([40, 50] * 3, 45), ([9999] * 5, 100)]
)
def test_the_allowance_is_a_ninth_of_the_handicap(costs, tenths):
    club_of("Ann")
    give_holes(player("Ann"), [Grade(50, cost, None) for cost in costs])
    finish("Ann")
    assert allowances() == [(tenths, False)]


def test_too_few_holes_for_a_handicap_wait_for_no_grade():
    club_of("Ann")
    give_holes(player("Ann"), [None] * 4)
    finish("Ann")
    assert allowances() == [(0, False)]


def test_a_finish_with_no_time_is_not_one_of_its_own_handicaps_holes():
    club_of("Ann")
    give_holes(player("Ann"), [GRADE] * 4, at=None)
    finish("Ann", at=None, grade=GRADE)
    assert allowances() == [(0, False)]


def test_holes_played_after_the_daily_do_not_change_its_allowance():
    ann = Member(htmx=True)
    club = ann.found()
    give_holes(member("Ann").player, [GRADE] * 6)
    ann.post(f"{club}leave/").play_daily()
    ann.open(DEAL_90).finish()
    ann.found()
    assert allowances() == [(25, False)]


def test_without_a_script_any_members_visit_settles_an_allowance(searched, monkeypatch):
    monkeypatch.setattr("game.views.finished.SEARCHES_FOR_A_PLAIN_PAGE", 3)
    club, ann, bob = club_with_bob_ungraded()
    score = bob.play_daily()
    assert (searched, allowances()) == ([], [(0, True)])
    assert WAITING in ann.open(club).text
    assert ann.nets(club) == [("Bob", f"{score - 2.5}")]
    assert WAITING not in ann.text
    assert (searched, allowances()) == ([2, 3, 4, 5, 6], [(25, False)])


def test_with_a_script_the_page_comes_at_once_and_asks_until_all_is_settled(searched):
    club, ann, bob = club_with_bob_ungraded(holes=5)
    score = bob.play_daily()
    ann.living_in("UTC").open(club)
    assert searched == []
    for _ in range(2):
        (asking,) = tags(ann.html, 'hx-select="#tables"')
        ann.html = ann.client.get(asking["hx-get"], headers={"HX-Request": "true"}).text
    assert f"Bob {score} → {score - 2.5}" in ann.text
    assert "#tables" not in ann.html


def test_a_result_asks_until_its_own_allowance_is_settled(searched):
    _, _, bob = club_with_bob_ungraded(holes=5)
    score = bob.play_daily()
    for _ in range(2):
        assert "after handicap" not in bob.text
        (asking,) = tags(bob.html, "closest .in-clubs")
        bob.html = bob.client.get(asking["hx-get"], headers={"HX-Request": "true"}).text
    assert f"Your score of {score} ({score - 2.5} after handicap) counts." in bob.text
    assert "hx-get" not in bob.html


def test_a_club_without_handicaps_waits_for_no_grade(searched, monkeypatch, clock):
    monkeypatch.setattr("game.views.finished.SEARCHES_FOR_A_PLAIN_PAGE", 10)
    club, ann, bob = club_with_bob_ungraded()
    ann.post(f"{club}settings/", handicaps="off")
    score = bob.play_daily()
    assert not tags(bob.html, "closest .in-clubs")
    clock("2026-12-22T12:00")
    assert f"Bob won yesterday with {score}." in ann.open(club).text
    assert (searched, WAITING in ann.text) == ([], False)


@pytest.mark.parametrize("order", [("New", "Old"), ("Old", "New")])
def test_a_newcomer_ties_with_an_equal_score_whoever_plays_first(order):
    club_of("Old", "New", handicaps=True)
    give_holes(player("Old"), [GRADE] * 5)
    for name in order:
        finish(name)
    assert allowances() == [(25, False)] * 2


def test_with_no_handicap_a_member_gets_their_last_allowance_or_else_the_median():
    club_of("Ann", "Bob", "Cy", "Erased", "New", today=TODAY - timedelta(2), handicaps=True)
    scored("Erased", TODAY - timedelta(2), 8, allowance=5)
    for name, tenths in (("Ann", 10), ("Bob", 20), ("Cy", 40), ("Erased", 90)):
        scored(name, TODAY - timedelta(1), 8, allowance=tenths)
    finish("New", TODAY - timedelta(2))
    finish("Erased"), finish("New")
    assert allowances()[-3:] == [(5, False), (90, False), (30, False)]


def test_a_borrowed_allowance_follows_one_that_is_settled_later(searched, monkeypatch):
    monkeypatch.setattr("game.views.finished.SEARCHES_FOR_A_PLAIN_PAGE", 10)
    club, ann, bob = club_with_bob_ungraded()
    ann.play_daily(), bob.play_daily()
    ann.open(club)
    assert allowances() == [(25, False)] * 2


def test_a_busy_coach_leaves_the_page_whole_and_a_closed_day_without_a_winner(
    searched, monkeypatch, clock
):
    def busy(*_):
        raise background.Busy

    monkeypatch.setattr("game.views.finished.SEARCHES_FOR_A_PLAIN_PAGE", 10)
    club, ann, bob = club_with_bob_ungraded()
    score, day = bob.play_daily(), f"{club}?day={TODAY}"
    clock("2026-12-24T12:00")
    with monkeypatch.context() as patch:
        patch.setattr(grading.background, "shared", busy)
        assert f"Bob leads with {score}." in ann.open(day).text
        assert WAITING in ann.text
    assert f"Bob won with {score} ({score - 2.5} after handicap)." in ann.open(day).text


def test_an_allowance_whose_holes_were_erased_stays_as_it_is(searched):
    club, ann, bob = club_of_two(handicaps=True)
    give_holes(member("Bob").player, [GRADE] * 5 + [None])
    bob.play_daily()
    assert allowances() == [(25, True)]
    erase(member("Bob").player)
    assert WAITING not in ann.open(club).text
    assert allowances() == [(25, False)]
