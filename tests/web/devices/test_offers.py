"""Offering to keep a save."""

import pytest

from tests.support.client import tags
from tests.web.clubs.members import Member, delivered
from tests.web.player import DEAL_5, ROUND_42

from .support import join, keep

pytestmark = pytest.mark.django_db(transaction=True)


def offers(player):
    return [tag["data-offer"] for tag in tags(player.html, "data-offer")]


def play_days(player, clock, days):
    """The offers in each day's result."""
    seen = []
    for day in days:
        clock(f"2026-12-{day}T12:00")
        player.open(f"/daily/2026-12-{day}/").finish()
        seen += [offers(player)]
    assert delivered()
    return seen


def test_the_offer_comes_at_a_streak_of_three_until_it_is_declined(player, clock):
    assert play_days(player, clock, [21, 22, 23]) == [[], [], ["streak"]]
    player.post("/devices/", decline="streak")
    assert play_days(player, clock, [24]) == [[]]


def test_the_offer_comes_after_a_round_and_not_after_a_hole(quick):
    quick.open(DEAL_5).finish()
    assert offers(quick) == []
    quick.open(ROUND_42).finish()
    assert offers(quick) == []
    quick.finish_round()
    assert offers(quick) == ["round"]


def test_the_offer_comes_on_founding_or_joining_a_club_and_not_once_the_save_is_kept():
    ann, bob = Member(), Member()
    club = ann.found()
    assert offers(bob.open(club)) == []
    assert offers(ann) == offers(bob.join(club, "Bob")) == ["club"]
    phone = join(keep(ann)).open(club)
    assert (offers(phone), 'data-member="Ann"' in phone.html) == ([], True)


@pytest.mark.parametrize(("declined", "left"), [(["round"], ["club"]), (["round", "streak"], [])])
def test_a_player_who_has_said_no_twice_is_not_asked_again(declined, left):
    ann = Member()
    club = ann.found()
    for occasion in declined:
        ann.post("/devices/", decline=occasion)
    assert offers(ann.choose(left_handed="on").open(club)) == left


def test_a_site_that_keeps_nothing_makes_no_offer(player, clock, settings):
    settings.KEEPING = False
    assert play_days(player, clock, [21, 22, 23]) == [[], [], []]
