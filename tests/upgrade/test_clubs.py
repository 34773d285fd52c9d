"""The members of an earlier release's clubs."""

import pytest

from game.clubs.models import ClubResult
from game.players.models import Player as PlayerRow
from tests.support.client import tags
from tests.upgrade.support import (
    RELEASE_3,
    SITES,
    add_code,
    browser_with,
    frozen,
    returning,
    sample,
    stored,
)
from tests.web.player import Player


@pytest.fixture(params=SITES[2:])
def site(request, upgrade):
    upgrade(request.param)
    return request.param


def today(player, club):
    rows = tags(player.open(club).html, " data-member=")
    return {row["data-member"]: row.get("data-score") for row in rows}


def test_members_who_have_not_been_back_keep_their_places_and_results(site):
    before = frozen(site)
    assert today(returning(site, "member"), before["club"]) == before["club today"]


def test_the_month_is_as_it_was(upgrade):
    upgrade(RELEASE_3)
    before = frozen(RELEASE_3)
    rows = tags(returning(RELEASE_3, "member").open(before["club"]).html, " data-standing=")
    assert {row["data-standing"]: row["data-net"] for row in rows} == before["club month"]


@pytest.mark.parametrize("when", ["2026-12-21T12:00", "2026-12-27T12:00"])
def test_a_daily_that_the_save_still_owed_reaches_the_club(site, clock, when):
    clock(when)
    returning(site, "owing member").open("/games/")
    result = ClubResult.objects.get(member__nickname="Cy", day="2026-12-21")
    assert result.score == sample(site, "owing member")["score"]


def test_a_code_claims_its_clubs_once_and_opens_no_player(site):
    code, before = sample(site, "member")["transfer code"], frozen(site)
    first = add_code(Player(), code)
    assert today(first, before["club"]) == before["club today"]
    first.open("/?seed=77&rule=standard").finish()
    second = add_code(Player(), code)
    assert "clubs already belong to another browser" in second.text
    assert (today(second, before["club"]), second.stat("played")) == ({}, 3)
    assert "another browser" not in add_code(first, code).text


def test_a_later_holder_of_the_cookies_is_pointed_to_the_private_link(site):
    cookies, before = sample(site, "member")["cookies"], frozen(site)
    first = add_code(Player(), sample(site, "member")["transfer code"])
    later = browser_with(cookies).open("/games/")
    assert "Your clubs are with another browser" in later.text
    assert "another browser" not in later.open("/games/").text
    link = first.open("/devices/").post("/devices/", keep=1).link("/me/")
    assert today(later.open(link).post(link), before["club"]) == before["club today"]


def test_either_secret_of_two_joined_saves_claims_the_clubs_of_both(upgrade):
    upgrade(RELEASE_3)
    players, before = PlayerRow.objects.count(), frozen(RELEASE_3)
    player = returning(RELEASE_3, "before it was kept")
    assert today(player, before["club"]) == before["club today"]
    assert today(player, before["second club"]) == {"Evie": None}
    assert PlayerRow.objects.count() == players


def test_erasing_leaves_the_clubs(site):
    player = returning(site, "member").open("/reset/").post("/reset/", confirm=1)
    assert today(player, frozen(site)["club"]).keys() == frozen(site)["club today"].keys()
    assert stored(player).earlier_saves
