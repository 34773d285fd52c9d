"""Rounds, bookmarks, challenges and house rules."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.rounds import round_deals
from game.engine.rules import Rules

from .support import CLEARED, EASY, after, find_deal, finished, short_line

ROUND = "/round/42/?rule=standard"
HOLES = [finished(Game(deal)) for deal in round_deals(42)]


def link_in(text):
    return re.search(r"http\S+", text)[0]


def test_a_new_player_starts_a_round_at_its_own_address(player):
    player.visit("/")
    expect(player.page).to_have_url(re.compile(r"/round/\d+/\?rule=standard"))
    expect(player.table).to_have_attribute("data-hole", "1")


def test_a_whole_round_can_be_played_by_keyboard_alone(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.visit(ROUND)
    total = 0
    for number, hole in enumerate(HOLES, 1):
        expect(player.table).to_have_attribute("data-hole", str(number))
        player.play(hole.moves)
        total += hole.position.score
        expect(player.table).to_have_attribute("data-total", str(total))
        expect(player.dialog.locator("tbody .mark")).to_have_count(number)
        if number < len(HOLES):
            expect(player.dialog.get_by_role("button", name="Next hole")).to_be_focused()
            player.keys("Enter")
    expect(player.dialog).to_contain_text(f"You finished the round with {total}")
    expect(player.dialog.locator("#best-total")).to_have_text(re.compile(r"\d"))
    player.keys("Tab", "Tab", "Enter")
    expect(player.dialog.get_by_role("textbox")).to_be_focused()
    player.keys("Escape", "n")
    expect(player.table).to_have_attribute("data-hole", "1")
    expect(player.page).not_to_have_url(ROUND)


def test_a_bookmark_resumes_the_round_in_a_fresh_browser(player, new_player):
    first, second = HOLES[:2]
    player.visit(ROUND).play(first.moves)
    player.choose("Next hole")
    player.play(second.moves[:3])
    player.choose("Bookmark")
    elsewhere = new_player().visit(link_in(player.dialog.locator("textarea").input_value()))
    elsewhere.sees(second._replace(moves=second.moves[:3]))
    elsewhere.play(second.moves[3:])
    total = first.position.score + second.position.score
    expect(elsewhere.table).to_have_attribute("data-total", str(total))
    elsewhere.page.reload()
    elsewhere.sees(second)


def test_a_bookmark_that_is_only_opened_is_stored_and_the_round_tab_leads_to_it(player, new_player):
    begun = HOLES[0]._replace(moves=HOLES[0].moves[:3])
    player.visit(ROUND).play(begun.moves)
    player.choose("Bookmark")
    elsewhere = new_player().visit(link_in(player.dialog.locator("textarea").input_value()))
    expect(elsewhere.page).to_have_url(ROUND)
    expect(elsewhere.page.locator("#use-link")).to_have_count(0)
    elsewhere.visit("/round/").sees(begun)


def test_a_challenge_gives_a_friend_the_same_cards_and_the_score_to_beat(player, new_player):
    shared = player.open(CLEARED).dialog.locator("[data-share]").get_attribute("data-share")
    friend = new_player().visit(link_in(shared))
    friend.sees(CLEARED.restart())
    expect(friend.page.locator(".status")).to_contain_text(re.compile(r"To beat\s*−6"))
    friend.play(short_line(CLEARED.restart()))
    expect(friend.dialog).to_contain_text("Your friend wins this one: 35 against −6.")
    friend.dialog.get_by_role("link", name="Review").click()
    expect(friend.page.get_by_role("link", name="friend")).to_contain_text("−6")


def test_double_golf_can_be_played_to_its_end_and_claims_no_best_score(player):
    game = finished(Game(5, Rules(layout=DOUBLE_GOLF)))
    player.open(game.restart()).play(game.moves)
    player.sees(game)
    expect(player.dialog).to_contain_text("does not count in your totals")
    expect(player.dialog.get_by_role("link", name="Review")).to_have_count(0)


def test_a_joker_goes_on_anything_and_anything_goes_on_it(player):
    game = find_deal(lambda game: str(game.position.columns[0][-1]) == "XR", Rules(jokers=2))
    player.open(game).click("1")
    expect(player.page.locator("[data-fits]")).to_have_count(7)
    player.click("5")
    player.sees(after(game, "15"))


@pytest.mark.parametrize("column", "17")
def test_any_card_may_be_the_first_on_an_empty_waste(player, column):
    game = Game(EASY.number, Rules(empty_start=True))
    player.open(game).sees(game)
    player.card(column).drag_to(player.page.locator("#waste"))
    player.sees(after(game, column))
