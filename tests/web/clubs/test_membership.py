import pytest

from game.clubs import membership, running
from game.clubs.models import Club, ClubResult, Member
from game.clubs.refusals import Declined, NoSuchClub, NotAllowed, NotAMember
from game.players.limits import TooOften
from game.players.models import Player

from .support import club_of, finish, found, join, member, nicknames, player


def rows():
    return [model.objects.count() for model in (Club, Member, ClubResult)]


def test_the_same_form_twice_founds_one_club_and_joins_once():
    club = club_of("Ann")
    assert club_of("Ann", "Bob", "Bob") == club
    assert nicknames(club) == ["Ann", "Bob"]


def test_a_nickname_is_taken_only_in_its_own_club():
    club = club_of("Ann", "Bob")
    with pytest.raises(Declined, match="has that nickname"):
        join(club, " ANN")
    with pytest.raises(Declined, match="has that nickname"):
        membership.change_nickname(club, player("Bob"), "ann")
    membership.change_nickname(club, player("Bob"), "BOB")
    assert nicknames(club) == ["Ann", "BOB"]
    assert nicknames(club_of("Cy", "ann")) == ["Cy", "ann"]


def test_leaving_deletes_a_members_rows_and_the_last_takes_the_club():
    club = club_of("Ann", "Bob")
    finish("Ann"), finish("Bob")
    membership.leave(club, player("Bob"))
    assert rows() == [1, 1, 1]
    membership.leave(club, player("Ann"))
    assert rows() == [0, 0, 0]


def test_the_longest_standing_member_takes_over():
    club = club_of("Cy", "Bob", "Ann")
    membership.leave(club, player("Cy"))
    join(club, "Cy")
    running.rename(club, player("Bob"), "Bob’s")
    assert Club.objects.get().name == "Bob’s"
    with pytest.raises(NotAllowed):
        running.rename(club, player("Cy"), "Mine again")


@pytest.mark.parametrize(("name", "refusal"), [("Bob", NotAllowed), ("a stranger", NotAMember)])
def test_only_the_founder_runs_the_club(name, refusal):
    club = club_of("Ann", "Bob", "Cy")
    for act, *details in (
        (running.rename, "Ours"),
        (running.remove, member("Cy").pk),
        (running.replace_invitation,),
        (running.switch_handicaps, True),
        (running.delete,),
    ):
        with pytest.raises(refusal):
            act(club, player(name), *details)
    assert rows()[:2] == [1, 3]


def test_a_founder_removes_only_members_of_their_own_club():
    ours, theirs = club_of("Ann", "Bob"), club_of("Cy", "Di")
    for nickname in ("Bob", "Cy", "Di"):
        running.remove(ours, player("Ann"), member(nickname).pk)
    with pytest.raises(NotAllowed, match="leave the club yourself"):
        running.remove(ours, player("Ann"), member("Ann").pk)
    assert (nicknames(ours), nicknames(theirs)) == (["Ann"], ["Cy", "Di"])


def test_a_replaced_invitation_opens_only_for_members():
    club = club_of("Ann", "Bob")
    opened = membership.find(club.key, player("Cy"))[0].club
    running.replace_invitation(club, player("Ann"))
    assert membership.find(opened.key, player("Bob"))[0].club.key == club.key != opened.key
    with pytest.raises(NoSuchClub):
        membership.find(opened.key, player("Cy"))
    with pytest.raises(NoSuchClub):
        join(opened, "Cy")


def test_a_club_holds_two_hundred():
    club = club_of("Ann")
    Member.objects.bulk_create(
        Member(club=club, player=player(n), nickname=n, joined_on="2026-12-21")
        for n in map(str, range(198))
    )
    join(club, "The last")
    with pytest.raises(Declined, match="up to 200 members"):
        join(club, "One more")


def test_a_player_can_be_in_twenty_clubs_and_leave_them_all():
    for number in range(20):
        club_of("Ann", name=f"Club {number}")
    with pytest.raises(Declined, match="up to 20 clubs"):
        club_of("Ann")
    with pytest.raises(Declined, match="up to 20 clubs"):
        club_of("Bob", "Ann")
    membership.leave_all(player("Ann"))
    assert nicknames(Club.objects.get()) == ["Bob"]


def test_founding_is_limited_for_each_network_and_hour(monkeypatch, clock):
    first, other = "192.0.2.1", "192.0.2.2"
    monkeypatch.setattr(membership, "FOUNDINGS", membership.FOUNDINGS._replace(an_hour=1))
    found("One", "Ann", network=first)
    with pytest.raises(TooOften, match="found 1 clubs in an hour"):
        found("Two", "Bob", network=first)
    found("Two", "Bob", network=other)
    clock("2026-12-21T13:00")
    found("Three", "Cy", network=first)
    assert Club.objects.count() == 3


def test_joining_is_limited_and_a_refusal_does_not_count(monkeypatch):
    monkeypatch.setattr(membership, "JOININGS", membership.JOININGS._replace(an_hour=1))
    club = club_of("Ann")
    with pytest.raises(Declined, match="nickname"):
        join(club, "ann")
    join(club, "Bob")
    with pytest.raises(TooOften):
        join(club, "Cy")


def test_a_club_that_is_idle_for_years_is_still_there(clock):
    idle = club_of("Ann")
    finish("Ann")
    clock("2036-12-21T12:00")
    club_of("Bob")
    assert rows() == [2, 2, 1]
    assert membership.memberships(player("Ann")) == [member("Ann")]
    assert membership.find(idle.key, player("Cy"))[0].club == idle


def test_only_a_member_is_one_and_only_while_the_host_has_clubs(settings):
    club_of("Ann")
    everyone = (player("Ann"), player("Bob"), Player())
    assert [membership.is_member(one) for one in everyone] == [True, False, False]
    settings.CLUBS = False
    assert not membership.is_member(player("Ann"))


def test_look_alikes_that_were_once_allowed_keep_their_nicknames():
    club = club_of("Anna", "Bob")
    Member.objects.filter(nickname="Bob").update(nickname="\u0410nna")
    membership.change_nickname(club, player("Anna"), "ANNA")
    assert nicknames(club) == ["ANNA", "\u0410nna"]
    with pytest.raises(Declined, match="has that nickname"):
        join(club, "Ann\u0430")


def test_a_removal_is_no_longer_told_after_a_month_or_on_joining_again(clock):
    club = club_of("Ann", "Bob", "Cy")
    for nickname in ("Bob", "Cy"):
        running.remove(club, player("Ann"), member(nickname).pk)
    join(club, "Cy")
    assert (membership.removed_from(player("Bob")), membership.removed_from(player("Cy"))) == (
        [club],
        [],
    )
    clock("2027-01-21T12:00")
    assert membership.removed_from(player("Bob")) == []
