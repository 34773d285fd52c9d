"""The clubs' part in merging two saves."""

from datetime import timedelta

import pytest
from django.db import OperationalError

from game.clubs import membership, merging, moving, sending
from game.clubs.models import Alias, ClubResult
from game.save.formats.clubs import CLUBS
from game.save.model import Save
from game.save.store import Unavailable
from tests.web.devices.support import join, keep

from .members import Member
from .support import TODAY, applicant, club_of, finish, nicknames

pytestmark = pytest.mark.usefixtures("pages")

YESTERDAY = TODAY - timedelta(1)


def member_of(*clubs, nickname="Bob", today=TODAY):
    save = Save.of({})
    sending.give_secret(save)
    for club in clubs:
        membership.join(club, applicant(nickname, today, player=sending.player_of(save)))
        sending.note_joined(save, True)
    return save


def clubs_of(save):
    members = membership.memberships(sending.player_of(save))
    return [(member.club.name, member.nickname) for member in members]


def test_either_secret_opens_the_clubs_of_both_however_often_they_are_merged():
    saves = [member_of(club_of("Ann", name=name)) for name in "ABC"]
    first, second, third = saves
    moving.merge(second, third)
    moving.merge(first, second)
    merged = first.texts()
    moving.merge(first, second)
    moving.merge(third, first)
    assert first.texts() == merged
    assert [clubs_of(save) for save in saves] == [[("A", "Bob"), ("B", "Bob"), ("C", "Bob")]] * 3
    finish(sending.player_of(third))
    assert ClubResult.objects.count() == 3


def test_two_members_of_one_club_become_the_older_with_the_results_of_both():
    club = club_of("Ann", today=YESTERDAY)
    older = member_of(club, today=YESTERDAY)
    newer = member_of(club, nickname="Bob again")
    first = finish(sending.player_of(newer), plays=3)
    assert finish(sending.player_of(older)) != first
    before = finish(sending.player_of(older), YESTERDAY)
    moving.merge(newer, older)
    assert nicknames(club) == ["Ann", "Bob"]
    assert dict(ClubResult.objects.values_list("day", "score")) == {YESTERDAY: before, TODAY: first}


def test_a_save_with_no_clubs_takes_the_others_and_adds_no_row():
    member, fresh = member_of(club_of("Ann")), Save.of({})
    moving.merge(fresh, member)
    moving.merge(member, member_of())
    assert clubs_of(fresh) == clubs_of(member) == [("The Smiths", "Bob")]
    assert sending.is_member(fresh)
    assert not Alias.objects.exists()


def test_days_that_are_owed_stay_owed_but_a_merge_stamps_no_others():
    into, other, forged = member_of(), member_of(), member_of()
    into.put(CLUBS, sending.owing(into.peek(CLUBS), [TODAY]))
    other.put(CLUBS, sending.owing(other.peek(CLUBS), [TODAY - timedelta(9)]))
    forged.put(CLUBS, forged.peek(CLUBS)._replace(owed=frozenset([TODAY - timedelta(5)])))
    moving.merge(into, other)
    moving.merge(into, forged)
    assert sending.stamped(into.peek(CLUBS)) == {TODAY, TODAY - timedelta(9)}


def test_a_merge_that_the_database_breaks_off_changes_nothing(monkeypatch):
    into, other = member_of(), member_of(club_of("Ann"))
    before = into.texts()

    def fail(**_):
        raise OperationalError

    monkeypatch.setattr(merging.Alias.objects, "create", fail)
    with pytest.raises(Unavailable):
        moving.merge(into, other)
    assert (into.texts(), clubs_of(into)) == (before, [])
    assert clubs_of(other) == [("The Smiths", "Bob")]


def test_todays_finish_on_one_side_counts_in_the_clubs_of_both():
    into, other = (member_of(club_of("Ann", name=name)) for name in "AB")
    score = finish(sending.player_of(other))
    moving.merge(into, other)
    assert dict(ClubResult.objects.values_list("club__name", "score")) == {"A": score, "B": score}


def test_a_private_link_makes_one_member_of_a_chat_apps_browser_and_the_usual_one():
    club = Member().found()
    in_chat, usual = Member().join(club, "Bob"), Member().join(club, "Bobby")
    score = usual.play_daily()
    own = usual.found("Bob’s own", "Bob")
    join(keep(in_chat), usual)
    for browser in (in_chat, usual):
        assert browser.scores(club) == {"Bob": score, "Ann": None}
        assert browser.scores(own) == {"Bob": score}
