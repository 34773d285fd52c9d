"""The guide, relaxed play and Settings, where the script has a part in them."""

from playwright.sync_api import expect

from game.engine.cards import KING
from game.engine.history import Game
from tests.web.player import best_line


def test_with_no_connection_the_guide_speaks_of_kings_when_one_is_on_the_pile(new_player):
    game = Game(90, moves=best_line(90))
    tops = [position.waste[-1].rank for position in game.positions()]
    moves = tops.index(KING, 1)
    player = new_player().visit("/?seed=90&rule=standard")
    player.go_offline()
    player.play_ahead(game.restart(), game.moves[: moves - 1])
    expect(player.notice).not_to_contain_text("King")
    player.play_ahead(Game(90, moves=game.moves[: moves - 1]), game.moves[moves - 1])
    expect(player.notice).to_contain_text("Nothing goes on a King.")


def test_relaxed_play_holds_with_no_connection(player):
    page = player.visit("/relaxed/").page
    page.get_by_role("button", name="Play relaxed").click()
    expect(player.table).to_have_attribute("data-rule", "wrap")
    player.go_offline()
    page.get_by_role("link", name="Round").click()
    expect(page.locator(".title")).to_have_text("Deal 1 of 9 Ace–King wrap")
    for button, stock in (("stock", "15"), ("undo", "16")):
        player.press(player.button(button))
        expect(player.table).to_have_attribute("data-stock", stock)
    page.get_by_role("link", name="Daily").click()
    expect(page.locator(".title")).to_contain_text("Standard King rule")
    expect(player.notice).to_contain_text("In the daily nothing goes on a King")


def test_a_setting_takes_effect_at_once_or_says_that_it_has_not(player):
    player.choose_settings(on=["Large print"])
    expect(player.page.locator("body")).to_have_class("large")
    expect(player.page.get_by_role("button", name="Save settings")).to_have_count(0)
    player.go_offline()
    player.page.get_by_label("Sound").check()
    expect(player.page.locator("#saved")).to_contain_text("No connection.")


def test_two_settings_pages_undo_nothing_of_each_others(player):
    first = player.visit("/settings/").page
    player.open_tab()
    second = player.visit("/settings/").page

    def switch(page, label):
        before = page.locator("#shown").input_value()
        page.get_by_label(label, exact=True).click()
        expect(page.locator("#shown")).not_to_have_value(before)
        return player.context.request.get("/export/").json()["settings"]

    assert switch(first, "Large print") == {"large": True}
    assert switch(second, "Sound") == {"large": True, "sound": True}
    assert switch(first, "Large print") == {"sound": True}
