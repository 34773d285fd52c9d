"""The kept saves of the third release, and their private links."""

import pytest

from game.upgrade.models import SaveRow
from tests.upgrade.support import (
    CUT_OFF,
    RELEASE_3,
    SECRET_KEY,
    figures,
    old_cookies,
    returning,
    sample,
)
from tests.web.player import Player

KEPT, JOINED, REPLACED = (sample(RELEASE_3, name) for name in ("kept", "joined", "replaced"))


@pytest.fixture(autouse=True)
def _site(upgrade):
    upgrade(RELEASE_3)


def through(link):
    return Player().open(link).post(link)


@pytest.mark.parametrize("save", [KEPT, JOINED, REPLACED], ids=["kept", "joined", "replaced"])
def test_a_private_link_opens_its_games_before_its_owner_is_back(save):
    assert figures(through(save["private link"])) == save["shown"]


def test_a_browser_still_shows_the_link_that_it_had():
    assert returning(RELEASE_3, "kept").open("/devices/").link("/me/") == KEPT["private link"]


def test_two_saves_that_were_joined_are_one_player():
    returning(RELEASE_3, "kept").open("/?seed=77&rule=standard").finish()
    assert returning(RELEASE_3, "joined").stat("played") == 6
    assert through(JOINED["private link"]).stat("played") == 6


def test_a_row_goes_once_it_has_been_read():
    returning(RELEASE_3, "kept").open("/")
    assert list(SaveRow.objects.values_list("pk", flat=True).order_by("pk")) == [3, 4]


def test_no_clock_ends_a_row(clock):
    clock("2031-01-01T12:00")
    assert through(KEPT["private link"]).stat("played") == 5


def test_the_cookies_from_before_a_save_was_kept_add_nothing_to_it():
    link = KEPT["private link"]
    player = returning(RELEASE_3, "before it was kept").open(link).post(link)
    assert figures(player) == KEPT["shown"]


def test_a_browser_whose_reply_to_replacing_was_lost_finds_its_new_link():
    player = returning(RELEASE_3, "reply to replacing lost").open("/devices/")
    assert (player.link("/me/"), player.stat("played")) == (REPLACED["private link"], 2)


@pytest.mark.parametrize(("name", "played"), [("cut off", 0), ("cut off and told", 1)])
def test_a_browser_that_was_cut_off_is_told_once_and_its_link_stays_dead(name, played):
    player = returning(RELEASE_3, name)
    assert CUT_OFF in player.open("/games/").text
    assert CUT_OFF not in player.open("/games/").text
    player.open("/?seed=77&rule=standard").finish()
    assert player.stat("played") == played + 1
    assert Player().open(sample(RELEASE_3, "cut off")["private link"]).status == 404


def test_replacing_the_link_cuts_off_a_browser_that_has_not_been_back():
    returning(RELEASE_3, "kept").open("/devices/").post("/devices/", replace=1, confirm=1)
    other = returning(RELEASE_3, "joined").open("/games/")
    assert CUT_OFF in other.text
    assert (old_cookies(other), other.stat("played")) == ({}, 0)
    assert Player().open(JOINED["private link"]).status == 404


def test_the_row_of_a_save_that_went_back_into_cookies_is_deleted():
    assert returning(RELEASE_3, "stopped keeping").stat("played") == 1
    assert list(SaveRow.objects.values_list("pk", flat=True).order_by("pk")) == [1, 3]


def test_a_link_that_was_replaced_under_a_wrong_secret_key_loses_nothing(settings):
    settings.SECRET_KEY = "wrong"
    player = returning(RELEASE_3, "kept").open("/devices/").post("/devices/", replace=1, confirm=1)
    assert player.stat("played") == 0
    settings.SECRET_KEY = SECRET_KEY
    assert Player().open(KEPT["private link"]).status == 404
    assert figures(player) == KEPT["shown"]
