import pytest

from game.clubs import expiry, membership, rates, running
from game.clubs.models import Club, ClubResult, Member, NetworkTally
from game.clubs.refusals import Declined, NoSuchClub, NotAllowed, TooOften

from .support import applicant, club_of, finish, member, nicknames

pytestmark = pytest.mark.django_db


def rows():
    return [model.objects.count() for model in (Club, Member, ClubResult)]


def test_the_same_form_twice_founds_one_club_and_joins_once():
    club = club_of("Ann")
    assert club_of("Ann", "Bob", "Bob") == club
    assert nicknames(club) == ["Ann", "Bob"]


def test_a_nickname_is_taken_only_in_its_own_club():
    club = club_of("Ann", "Bob")
    with pytest.raises(Declined, match="has that nickname"):
        membership.join(club, applicant(" ANN"))
    with pytest.raises(Declined, match="has that nickname"):
        membership.change_nickname(club, "Bob", "ann")
    membership.change_nickname(club, "Bob", "BOB")
    assert nicknames(club) == ["Ann", "BOB"]
    assert nicknames(club_of("Cy", "ann")) == ["Cy", "ann"]


def test_leaving_deletes_a_members_rows_and_the_last_takes_the_club():
    club = club_of("Ann", "Bob")
    finish("Ann"), finish("Bob")
    membership.leave(club, "Bob")
    assert rows() == [1, 1, 1]
    membership.leave(club, "Ann")
    assert rows() == [0, 0, 0]


def test_the_longest_standing_member_takes_over():
    club = club_of("Cy", "Bob", "Ann")
    membership.leave(club, "Cy")
    membership.join(club, applicant("Cy"))
    running.rename(club, "Bob", "Bob’s")
    assert Club.objects.get().name == "Bob’s"
    with pytest.raises(NotAllowed):
        running.rename(club, "Cy", "Mine again")


@pytest.mark.parametrize("player", ["Bob", "a stranger"])
def test_only_the_founder_runs_the_club(player):
    club = club_of("Ann", "Bob", "Cy")
    for act, *details in (
        (running.rename, "Ours"),
        (running.remove, member("Cy").pk),
        (running.replace_invitation,),
        (running.delete,),
    ):
        with pytest.raises(NotAllowed):
            act(club, player, *details)
    assert rows()[:2] == [1, 3]


def test_a_founder_removes_only_members_of_their_own_club():
    ours, theirs = club_of("Ann", "Bob"), club_of("Cy", "Di")
    for nickname in ("Bob", "Cy", "Di"):
        running.remove(ours, "Ann", member(nickname).pk)
    with pytest.raises(NotAllowed, match="leave the club yourself"):
        running.remove(ours, "Ann", member("Ann").pk)
    assert (nicknames(ours), nicknames(theirs)) == (["Ann"], ["Cy", "Di"])


def test_a_replaced_invitation_opens_only_for_members():
    club = club_of("Ann", "Bob")
    opened = membership.find(club.key, "Cy")[0].club
    running.replace_invitation(club, "Ann")
    assert membership.find(opened.key, "Bob")[0].club.key == club.key != opened.key
    with pytest.raises(NoSuchClub):
        membership.find(opened.key, "Cy")
    with pytest.raises(NoSuchClub):
        membership.join(opened, applicant("Cy"))


def test_a_club_holds_two_hundred():
    club = club_of("Ann")
    Member.objects.bulk_create(
        Member(club=club, player=n, nickname=n, joined_on="2026-12-21")
        for n in map(str, range(198))
    )
    membership.join(club, applicant("The last"))
    with pytest.raises(Declined, match="up to 200 members"):
        membership.join(club, applicant("One more"))


def test_a_player_can_be_in_twenty_clubs_and_leave_them_all():
    for number in range(20):
        club_of("Ann", name=f"Club {number}")
    with pytest.raises(Declined, match="up to 20 clubs"):
        club_of("Ann")
    with pytest.raises(Declined, match="up to 20 clubs"):
        club_of("Bob", "Ann")
    membership.leave_all("Ann")
    assert nicknames(Club.objects.get()) == ["Bob"]


def test_founding_is_limited_for_each_network_and_hour(monkeypatch, clock):
    first, other = "192.0.2.1", "192.0.2.2"
    monkeypatch.setattr(rates, "FOUNDINGS_AN_HOUR", 1)
    membership.found("One", applicant("Ann", address=first))
    with pytest.raises(TooOften, match="found 1 clubs in an hour"):
        membership.found("Two", applicant("Bob", address=first))
    membership.found("Two", applicant("Bob", address=other))
    clock("2026-12-21T13:00")
    membership.found("Three", applicant("Cy", address=first))
    assert (Club.objects.count(), NetworkTally.objects.count()) == (3, 1)


def test_joining_is_limited_and_a_refusal_does_not_count(monkeypatch):
    monkeypatch.setattr(rates, "JOININGS_AN_HOUR", 1)
    club = club_of("Ann")
    with pytest.raises(Declined, match="nickname"):
        membership.join(club, applicant("ann"))
    membership.join(club, applicant("Bob"))
    with pytest.raises(TooOften):
        membership.join(club, applicant("Cy"))


def test_a_club_is_deleted_after_four_hundred_idle_days(clock):
    idle, active = club_of("Ann"), club_of("Bob")
    finish("Ann")
    clock("2026-12-22T12:00")
    finish("Bob")
    clock("2028-01-24T12:00")
    expiry.sweep()
    assert rows() == [2, 2, 2]
    clock("2028-01-25T12:00")
    assert membership.memberships("Ann") == []
    with pytest.raises(NoSuchClub):
        membership.find(idle.key, "Ann")
    expiry.sweep()
    assert rows() == [1, 1, 1]
    assert Club.objects.get() == active


def test_a_founder_waits_for_only_a_few_idle_clubs_to_be_deleted(clock):
    for number in range(5):
        club_of(f"Founder {number}")
    clock("2028-06-01T12:00")
    club_of("Ann")
    assert Club.objects.count() == 1 + 5 - expiry.IN_PASSING
    expiry.sweep()
    assert nicknames(Club.objects.get()) == ["Ann"]


def test_look_alikes_that_were_once_allowed_keep_their_nicknames():
    club = club_of("Anna", "Bob")
    Member.objects.filter(nickname="Bob").update(nickname="\u0410nna")
    membership.change_nickname(club, "Anna", "ANNA")
    assert nicknames(club) == ["ANNA", "\u0410nna"]
    with pytest.raises(Declined, match="has that nickname"):
        membership.join(club, applicant("Ann\u0430"))


def test_a_removal_is_forgotten_after_a_month_or_on_joining_again(clock):
    club = club_of("Ann", "Bob", "Cy")
    for nickname in ("Bob", "Cy"):
        running.remove(club, "Ann", member(nickname).pk)
    membership.join(club, applicant("Cy"))
    assert (membership.removed_from("Bob"), membership.removed_from("Cy")) == ([club], [])
    clock("2027-01-21T12:00")
    expiry.sweep()
    assert membership.removed_from("Bob") == []
