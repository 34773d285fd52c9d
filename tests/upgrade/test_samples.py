"""Each release's cookies, codes and rows open whole. Add samples, and never change these."""

import pytest

from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from game.players import matches, records
from game.records.practice import position_question
from tests.upgrade.support import (
    DEFAULT_SITES,
    RELEASE_2,
    RELEASE_3,
    SITES,
    add_code,
    figures,
    frozen,
    history,
    returning,
    sample,
    says_unread,
    stored,
)
from tests.web.player import Player, best_line

pytestmark = pytest.mark.usefixtures("upgraded")


def samples_with(*fields):
    return [
        (site, name)
        for site in SITES
        for name, browser in frozen(site)["browsers"].items()
        if all(field in browser for field in fields)
    ]


@pytest.mark.parametrize(("site", "name"), samples_with("shown"))
def test_a_browser_has_the_figures_that_its_release_showed(upgrade, site, name):
    upgrade(site)
    player = returning(site, name).open("/games/")
    assert not says_unread(player)
    assert figures(player) == sample(site, name)["shown"]


@pytest.mark.parametrize(("site", "name"), samples_with("shown", "transfer code"))
def test_a_code_gives_the_figures_that_its_release_showed(settings, site, name):
    settings.SECRET_KEY = "another site's key"
    player = add_code(Player(), sample(site, name)["transfer code"])
    assert figures(player) == sample(site, name)["shown"]
    assert all(one.imported for one in history(player).outcomes)


@pytest.mark.parametrize("site", SITES)
def test_the_games_in_hand_and_the_settings_are_as_they_were_left(upgrade, site):
    upgrade(site)
    player = returning(site).open("/")
    assert (player.table["data-deal"], player.counts) == ("5", (34, 15))
    single, in_a_round = matches.under_way(stored(player))
    assert (single.hole.game, single.challenge.total) == (Game(5, Rules(), "s7", "s"), 1)
    assert (in_a_round.key.number, in_a_round.hole_number, in_a_round.total) == (7, 3, 24)
    assert player.open("/round/7/").counts == (35, 14)
    chosen = stored(player).settings
    assert chosen.rules == Rules(KingRule.QUEEN)
    assert (chosen.left_handed, chosen.four_colours) == (True, True)
    assert chosen.language == ("de" if site in ("release_2_database", "release_3_database") else "")


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_cookies_and_their_own_code_are_one_save(site):
    player = returning(site).open("/")
    before = history(player)
    add_code(player, sample(site)["transfer code"])
    assert history(player) == before


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_play_adds_to_the_old_figures(site):
    player, shown = returning(site), sample(site)["shown"]
    player.open("/?seed=2&rule=wrap").batch(best_line(2, Rules(KingRule.WRAP)))
    now = figures(player)
    assert [now[name] - shown[name] for name in ("played", "won", "streak")] == [1, 1, 1]


@pytest.mark.parametrize("site", [RELEASE_2, RELEASE_3])
def test_an_old_hole_played_again_counts_once(site):
    player = returning(site).open("/?seed=12&rule=wrap").press("restart", confirm=1)
    player.batch(best_line(12, Rules(KingRule.WRAP)))
    assert player.stat("played") == sample(site)["shown"]["played"]


@pytest.mark.parametrize("site", [RELEASE_2, RELEASE_3])
def test_the_rounds_have_their_cards_and_the_holes_their_moves(site):
    past = history(returning(site).open("/"))
    assert [(card.number, card.total, len(card.holes)) for card in past.cards] == [
        (42, 87, 9),
        (43, 81, 9),
    ]
    assert past.cards[1].holes[0].mulligan
    assert all(one.game for one in past.outcomes if not one.given_up)


@pytest.mark.parametrize("site", [RELEASE_2, RELEASE_3])
def test_the_latest_holes_keep_their_order(site):
    recent = records.recent_holes(stored(returning(site).open("/")), 2)
    assert [one.deal for one in recent] == [814, 1609]


@pytest.mark.parametrize("site", [RELEASE_2, RELEASE_3])
def test_a_deal_that_was_given_up_is_still_known(site):
    player = returning(site).open("/?seed=457&rule=standard")
    player.finish()
    assert records.recent_holes(stored(player), 1)[0].assisted


def test_a_replayed_deal_has_both_finishes():
    outcomes = history(returning(RELEASE_3).open("/")).outcomes
    assert [(one.score, one.assisted) for one in outcomes if one.deal == 90] == [
        (4, False),
        (-6, True),
    ]


def test_practice_and_lessons_go_on_from_where_they_were():
    answered = records.progress_of(stored(returning(RELEASE_3).open("/"))).answered
    assert answered == {*map(position_question, (1, 2, 9)), "lesson 1 1"}


@pytest.mark.parametrize("site", DEFAULT_SITES)
@pytest.mark.parametrize("address", ["/games/", "/stats/", "/calendar/", "/daily/"])
def test_every_page_of_the_past_opens(site, address):
    assert returning(site).open(address).status == 200
