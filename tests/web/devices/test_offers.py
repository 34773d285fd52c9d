"""Offering the private link, once there is something to lose."""

from tests.support.client import tags
from tests.web.clubs.members import Member
from tests.web.player import DEAL_5, ROUND_42

from .support import join, show_link


def offers(player):
    return [tag["data-offer"] for tag in tags(player.html, "data-offer")]


def test_the_offer_comes_at_a_streak_of_three(player, clock):
    seen = []
    for day in (21, 22, 23):
        clock(f"2026-12-{day}T12:00")
        player.open(f"/daily/2026-12-{day}/").finish()
        seen.append(offers(player))
    assert seen == [[], [], ["streak"]]


def test_the_offer_comes_after_a_round_and_not_after_a_hole(quick):
    quick.open(DEAL_5).finish()
    assert offers(quick) == []
    quick.open(ROUND_42).finish()
    assert offers(quick) == []
    quick.finish_round()
    assert offers(quick) == ["round"]


def test_the_offer_comes_on_founding_or_joining_a_club_and_not_once_the_link_is_shown():
    ann, bob = Member(), Member()
    club = ann.found()
    assert offers(bob.open(club)) == []
    assert "Save my private link" in ann.text
    assert offers(bob.join(club, "Bob")) == offers(ann.open(club)) == ["club"]
    phone = join(show_link(ann)).open(club)
    assert (offers(phone), 'data-member="Ann"' in phone.html) == ([], True)


def test_a_player_who_has_said_no_once_is_not_asked_again():
    club = Member().found()
    ann = Member().join(club, "Annie")
    assert ann.post(f"/devices/?back={club}", decline=1).address == club
    assert offers(ann.choose(left_handed="on").open(club)) == []
    ann.open(ROUND_42).finish_round()
    assert offers(ann) == []
