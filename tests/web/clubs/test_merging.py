"""The clubs' part in making one player of two."""

from datetime import timedelta

import pytest
from django.db import OperationalError

from game.clubs import days, membership, results, running
from game.clubs.merging import move_memberships
from game.clubs.models import ClubResult
from game.clubs.roster import Roster

from .members import Member
from .support import TODAY, club_of, finish, join, member, nicknames, player

YESTERDAY = TODAY - timedelta(1)


def merge(source, target):
    move_memberships(player(source), player(target))


def clubs_of(name):
    return [(one.club.name, one.nickname) for one in membership.memberships(player(name))]


def test_the_player_has_the_clubs_of_both_however_often_they_are_merged():
    for name in "ABC":
        join(club_of("Ann", name=name), "Bob", name=name)
    for source, target in ("CB", "BA", "BA", "AA"):
        merge(source, target)
    assert [clubs_of(name) for name in "ABC"] == [[(name, "Bob") for name in "ABC"], [], []]
    finish("A")
    assert ClubResult.objects.count() == 3


@pytest.mark.parametrize("sides", [("Bob", "Bob again"), ("Bob again", "Bob")])
def test_two_members_of_one_club_become_the_older_with_the_results_of_both(sides):
    club = club_of("Ann", "Bob", today=YESTERDAY)
    join(club, "Bob again")
    first = finish("Bob again", plays=3)
    assert finish("Bob") != first
    before = finish("Bob", YESTERDAY)
    merge(*sides)
    assert (nicknames(club), clubs_of(sides[1])) == (["Ann", "Bob"], [("The Smiths", "Bob")])
    assert dict(ClubResult.objects.values_list("day", "score")) == {YESTERDAY: before, TODAY: first}


def test_a_win_that_a_late_arrival_could_not_take_survives_a_merge():
    club = club_of("Ann", "Bob", "Bob again", today=YESTERDAY)
    assert finish("Bob again", YESTERDAY, plays=3) > finish("Ann", YESTERDAY)
    merge("Bob again", "Bob")
    assert [one.member for one in days.ranking(Roster.of(club), YESTERDAY).leaders] == [
        member("Bob")
    ]


def test_a_removal_is_still_told_unless_the_other_side_is_in_that_club():
    left, stayed = club_of("Ann", name="Left"), club_of("Ann", "Bob", name="Stayed")
    for club in (left, stayed):
        join(club, "Bob again")
        running.remove(club, player("Ann"), member("Bob again").pk)
    merge("Bob again", "Bob")
    assert membership.removed_from(player("Bob")) == [left]


def test_a_merge_that_the_database_breaks_off_changes_nothing(monkeypatch):
    def fail(_player):
        raise OperationalError

    club_of("Ann", "Bob")
    monkeypatch.setattr(results, "enter_open_days", fail)
    with pytest.raises(OperationalError):
        merge("Bob", "New")
    assert (clubs_of("Bob"), clubs_of("New")) == ([("The Smiths", "Bob")], [])


@pytest.mark.parametrize("finisher", ["A", "B"])
def test_todays_finish_on_one_side_counts_in_the_clubs_of_both(finisher):
    for name in "AB":
        club_of(name, name=name)
    score = finish(finisher)
    merge("A", "B")
    assert dict(ClubResult.objects.values_list("club__name", "score")) == {"A": score, "B": score}


@pytest.mark.parametrize("member_has_the_link", [True, False])
def test_a_private_link_brings_a_finish_from_a_browser_with_no_club(member_has_the_link):
    ann, phone = Member(), Member()
    club, score = ann.found(), phone.play_daily()
    owner, opener = (ann, phone) if member_has_the_link else (phone, ann)
    assert opener.use_link(owner.private_link()).scores(club) == {"Ann": score}


def test_a_private_link_makes_one_member_of_a_chat_apps_browser_and_the_usual_one():
    club = Member().found()
    in_chat, usual = Member().join(club, "Bob"), Member().join(club, "Bobby")
    score = usual.play_daily()
    own = usual.found("Bob’s own", "Bob")
    usual.use_link(in_chat.private_link())
    for browser in (in_chat, usual):
        assert browser.scores(club) == {"Bob": score, "Ann": None}
        assert browser.scores(own) == {"Bob": score}
