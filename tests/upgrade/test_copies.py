"""Two old saves in one player: unrelated ones add up, and copies count their games once."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from game.engine.rules import KingRule, Rules
from game.players.history import achievements_of
from tests.upgrade.support import (
    DEFAULT_SITES,
    RELEASE_1,
    RELEASE_2,
    RELEASE_3,
    add_code,
    figures,
    history,
    returning,
    sample,
    stored,
    totals,
)
from tests.web.player import Player, best_line

pytestmark = pytest.mark.usefixtures("upgraded")

IN_THE_GROOVE = 6


def by_code(site, one, other):
    return add_code(returning(site, one), sample(site, other)["transfer code"])


def by_link(site, one, other):
    link = returning(site, other).open("/devices/").post("/devices/", keep=1).link("/me/")
    return returning(site, one).open(link).post(link)


@pytest.fixture(params=[by_code, by_link])
def together(request):
    """It also checks that their codes give the same, the other way round and repeated."""

    def player_with(site, one, other):
        player = request.param(site, one, other)
        swapped = Player()
        for name in (other, one, other):
            add_code(swapped, sample(site, name)["transfer code"])
        assert totals(figures(swapped)) == totals(figures(player))
        return player

    return player_with


def scores(site, *names):
    shown = (sample(site, name)["shown"]["rules"]["standard"] for name in names)
    return sorted(score for tally in shown for score in tally["scores"])


def test_a_phone_with_27_games_and_an_unrelated_laptop_with_4_make_31(together):
    both = figures(together(RELEASE_2, "phone", "laptop"))
    assert (both["played"], both["rules"]["standard"]["rounds"]) == (31, 3)
    assert both["rules"]["standard"]["scores"] == scores(RELEASE_2, "phone", "laptop")


def test_a_daily_that_unrelated_saves_both_played_is_one_hole(together):
    both = figures(together(RELEASE_3, "veteran", "member"))
    assert (both["played"], len(both["dailies"])) == (39, 4)


def test_unrelated_saves_of_different_releases_add_up():
    player = add_code(returning(RELEASE_1), sample(RELEASE_2, "phone")["transfer code"])
    assert player.stat("played") == 39 + 27


def test_copies_that_parted_have_all_the_holes_that_either_remembers(together):
    assert together(RELEASE_3, "10 holes on", "10 other holes on").stat("played") == 3 + 10 + 10


def test_copies_that_each_gave_up_two_games_have_all_four(together):
    both = figures(together(RELEASE_3, "two given up", "two others given up"))
    assert (both["played"], both["rules"]["standard"]["given up"]) == (7, 4)


def test_copies_that_parted_beyond_their_memory_have_the_higher_total(together):
    """Each holds 41 of its 61 holes only as a count, and nothing says how many they share."""
    assert together(RELEASE_3, "60 holes on", "60 other holes on").stat("played") == 61


def test_copies_that_part_after_the_upgrade_lose_nothing():
    code = sample(RELEASE_3, "before the long parting")["transfer code"]
    one, other = add_code(Player(), code), add_code(Player(), code)
    for number in range(1, 61):
        one.open(f"/?seed={1000 + number}&rule=standard").finish()
        other.open(f"/?seed={2000 + number}&rule=standard").finish()
    link = other.open("/devices/").post("/devices/", keep=1).link("/me/")
    assert one.open(link).post(link).stat("played") == 121


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_an_older_copy_does_not_revive_a_broken_streak(together, site):
    player = together(site, "four wins and a loss", "four wins")
    assert figures(player) == sample(site, "four wins and a loss")["shown"]
    player.open("/?seed=2&rule=wrap").batch(best_line(2, Rules(KingRule.WRAP)))
    assert figures(player)["streak"] == 1
    assert IN_THE_GROOVE not in achievements_of(stored(player))


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_an_old_code_does_not_revive_a_streak_that_was_broken_since(site):
    player = returning(site, "four wins")
    assert player.open("/?seed=457&rule=standard").finish() > 5
    add_code(player, sample(site, "four wins")["transfer code"])
    assert (player.stat("played"), figures(player)["streak"]) == (5, 0)


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_a_second_import_changes_nothing(site):
    player = add_code(Player(), sample(site)["transfer code"])
    before = history(player)
    assert history(add_code(player, sample(site)["transfer code"])) == before


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_an_old_save_travels_whole_in_a_file(site):
    file = SimpleUploadedFile("games.json", returning(site).open("/export/").response.content)
    player = Player().open("/transfer/").post("/transfer/", file=file, merge=1)
    assert figures(player) == sample(site)["shown"]
