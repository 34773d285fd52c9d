"""What becomes of a browser's old cookies."""

import pytest
from django.test import RequestFactory

from game.players.models import Player as PlayerRow
from game.players.sessions import Session, new_key
from game.upgrade import saves
from game.upgrade.browsers import take_in
from tests.upgrade.support import (
    DEFAULT_SITES,
    RELEASE_1,
    RELEASE_2,
    RELEASE_3,
    SECRET_KEY,
    SITES,
    add_code,
    browser_with,
    figures,
    history,
    old_cookies,
    returning,
    sample,
    says_unread,
    session_key,
    stored,
    totals,
)
from tests.web.player import Player

pytestmark = pytest.mark.usefixtures("upgraded")


def erase(player):
    return player.open("/reset/").post("/reset/", confirm=1)


def test_a_request_with_no_old_cookies_costs_no_query(django_assert_num_queries):
    request = RequestFactory().get("/", headers={"Cookie": "golf_csrf=1; golf.other=2"})
    with django_assert_num_queries(0):
        take_in(request, Session(new_key()))


def test_cookies_that_have_been_read_cost_only_the_query_for_the_player(django_assert_num_queries):
    player = returning(RELEASE_3).open("/")
    with django_assert_num_queries(1):
        take_in(player.response.wsgi_request, Session(session_key(player)))


@pytest.mark.parametrize("site", SITES)
def test_two_tabs_and_a_lost_reply_all_lead_to_one_player(upgrade, site):
    upgrade(site)
    first = returning(site).open("/")
    before, players = history(first), PlayerRow.objects.count()
    second = returning(site).open("/")
    assert session_key(second) == session_key(first)
    assert (history(second), PlayerRow.objects.count()) == (before, players)


@pytest.mark.parametrize("csrf", [({"golf_csrf": "a" * 32}, {"golf_csrf": "b" * 32}), ({}, {})])
def test_two_people_with_the_very_same_save_are_two_players(csrf):
    same = {"golf.settings": sample(RELEASE_3)["cookies"]["golf.settings"]}
    one, other = (browser_with(same | own).open("/") for own in csrf)
    assert stored(one).settings.left_handed
    assert stored(one) != stored(other)


@pytest.mark.parametrize("site", SITES)
def test_old_cookies_stay_for_30_days(upgrade, clock, site):
    upgrade(site)
    cookies, player = old_cookies(returning(site)), returning(site).open("/")
    clock("2027-01-19T23:59")
    assert old_cookies(player.open("/")) == cookies != {}
    clock("2027-01-20T00:00")
    assert old_cookies(player.open("/")) == {}
    assert player.stat("played") == 39


@pytest.mark.parametrize("site", SITES)
def test_erased_games_stay_erased_even_if_the_reply_is_lost(upgrade, site):
    upgrade(site)
    player = erase(returning(site))
    assert (old_cookies(player), player.stat("played")) == ({}, 0)
    assert returning(site).stat("played") == 0


def test_replacing_the_link_or_the_games_deletes_the_old_cookies():
    player = returning(RELEASE_3).open("/devices/").post("/devices/", replace=1, confirm=1)
    assert (old_cookies(player), player.stat("played")) == ({}, 39)
    code = sample(RELEASE_2, "laptop")["transfer code"]
    player = returning(RELEASE_2).open("/transfer/").post("/transfer/", code=code, confirm=1)
    assert (old_cookies(player), player.stat("played")) == ({}, 4)


def test_a_setting_that_is_changed_back_stays_so():
    player = returning(RELEASE_3).choose(left_handed=False).open("/")
    assert not stored(player).settings.left_handed


@pytest.mark.parametrize("site", SITES)
def test_a_wrong_secret_key_costs_nothing_once_it_is_put_right(upgrade, settings, clock, site):
    upgrade(site)
    settings.SECRET_KEY = "wrong"
    player = returning(site)
    cookies = old_cookies(player)
    assert says_unread(player.open("/games/"))
    assert not says_unread(player.open("/games/"))
    erase(player).open("/?seed=77&rule=standard").finish()
    assert (player.stat("played"), stored(player).earlier_saves) == (1, {})
    clock("2027-03-01T12:00")
    assert old_cookies(player.open("/")) == cookies
    settings.SECRET_KEY_FALLBACKS = [SECRET_KEY]
    assert player.stat("played") == 40


def test_a_save_that_cannot_be_read_makes_no_row_and_is_logged_once_a_minute(
    settings, caplog, monkeypatch
):
    monkeypatch.setattr(saves, "_logged_at", float("-inf"))
    settings.SECRET_KEY = "wrong"
    returning(RELEASE_3).open("/games/").open("/games/")
    assert caplog.text.count("GOLF_OLD_SECRET_KEYS") == 1
    assert not PlayerRow.objects.exists()


@pytest.mark.parametrize("site", [RELEASE_2, RELEASE_3])
@pytest.mark.parametrize("part", ["records", "recent", "rounds", "settings", "g.r7.0"])
def test_a_damaged_part_costs_only_itself_and_only_until_it_is_mended(site, part):
    cookies, name = sample(site)["cookies"], f"golf.{part}"
    player = browser_with(cookies | {name: cookies[name][:-3]})
    assert says_unread(player.open("/games/"))
    assert player.open("/").counts == (34, 15)
    player.client.cookies[name] = browser_with(cookies).client.cookies[name]
    assert totals(figures(player)) == totals(sample(site)["shown"])


def test_a_part_is_bound_to_its_name():
    player = browser_with({"golf.g.s6.0": sample(RELEASE_3)["cookies"]["golf.g.s5.0"]})
    assert says_unread(player.open("/games/"))


def test_what_was_read_of_a_damaged_save_stays_erased():
    cookies = sample(RELEASE_3)["cookies"] | {"golf.rounds": "damaged"}
    player = erase(browser_with(cookies))
    assert player.stat("played") == 0
    assert old_cookies(player) == old_cookies(browser_with(cookies))


def test_holes_that_a_late_reply_wiped_from_the_records_are_counted():
    older, later = (sample(RELEASE_3, name) for name in ("four wins", "four wins and a loss"))
    wiped = {name: older["cookies"][name] for name in ("golf.records", "golf.recent")}
    player = browser_with(later["cookies"] | wiped)
    assert figures(player) == later["shown"]
    assert figures(add_code(player, later["transfer code"])) == later["shown"]


def test_a_version_1_cookie_that_turns_up_beside_parts_is_out_of_date():
    cookies = sample(RELEASE_1)["cookies"] | sample(RELEASE_2, "laptop")["cookies"]
    assert browser_with(cookies).stat("played") == 4


def test_a_version_1_cookie_is_read_beside_a_part_that_did_not_replace_it():
    practice = {"golf.practice": sample(RELEASE_3)["cookies"]["golf.practice"]}
    found = figures(browser_with(sample(RELEASE_1)["cookies"] | practice))
    assert (found["played"], found["practice"]["tried"]) == (39, 3)


def test_another_sites_cookies_are_left_alone():
    player = returning(RELEASE_3, "under a sub-path")
    assert not says_unread(player.open("/games/"))
    assert player.stat("played") == 0


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_a_browser_that_has_played_since_the_upgrade_keeps_its_key(site):
    player = Player().open("/?seed=77&rule=standard")
    player.finish()
    key = session_key(player)
    player.client.cookies.update(returning(site, "four wins").client.cookies)
    assert (player.stat("played"), session_key(player)) == (5, key)
