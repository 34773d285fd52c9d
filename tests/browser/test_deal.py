"""A single deal from start to finish, with JavaScript and without."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.history import Game

from .support import CLEARABLE, CLEARED, DEAD_END, EASY, MOTION, NO_SCRIPT, after


def test_a_whole_deal_can_be_cleared(anyone):
    anyone.open(CLEARABLE).click(*CLEARED.moves)
    anyone.sees(CLEARED)
    expect(anyone.table).to_have_attribute("data-score", "-6")
    expect(anyone.dialog).to_contain_text("Cleared, with 6 cards to spare")
    anyone.choose("New deal")
    expect(anyone.table).to_have_attribute("data-left", "35")
    anyone.visit("/stats/")
    expect(anyone.page.locator('[data-stat="won"]')).to_have_text("1")


def test_a_dead_end_says_so_in_a_dialog_that_closes_and_offers_a_way_back(anyone):
    last_but_one = Game(DEAD_END.number, moves=DEAD_END.moves[:-1])
    anyone.open(last_but_one).click(DEAD_END.moves[-1])
    expect(anyone.dialog).to_contain_text(f"{DEAD_END.position.left} cards left")
    for name in ("Undo", "Restart", "New"):
        expect(anyone.dialog.get_by_role("button", name=name)).to_be_visible()
    anyone.dialog.get_by_role("button", name="Dismiss").click()
    expect(anyone.dialog).to_have_count(0)
    anyone.sees(DEAD_END)
    anyone.choose("Result")
    anyone.choose("Undo")
    anyone.sees(last_but_one)


@pytest.mark.parametrize(
    ("control", "answer", "same_deal", "rule"),
    [
        ("New", "Give it up", False, "standard"),
        ("Restart", "Restart", True, "standard"),
        ("King rule", "wrap", False, "wrap"),
    ],
)
def test_nothing_is_thrown_away_without_a_confirmation(anyone, control, answer, same_deal, rule):
    anyone.open(EASY).click("1")
    anyone.choose(control)
    anyone.dialog.get_by_role("button", name="Keep playing").click()
    expect(anyone.dialog).to_have_count(0)
    anyone.sees(after(EASY, "1"))
    anyone.choose(control)
    anyone.choose(answer)
    expect(anyone.table).to_have_attribute("data-left", "35")
    expect(anyone.table).to_have_attribute("data-rule", rule)
    deal = anyone.table.get_attribute("data-deal")
    assert (deal == str(EASY.number)) == same_deal
    expect(anyone.page).to_have_url(f"/?seed={deal}&rule={rule}")


def test_the_hint_points_at_the_stock_when_nothing_fits(anyone):
    stuck = next(game for n in range(1, 99) if not (game := Game(n)).position.sight.plays)
    anyone.open(stuck).click("hint")
    expect(anyone.page.locator("[data-hint]")).to_have_attribute("value", "stock")
    expect(anyone.notice).to_contain_text("turn the stock")


def test_a_card_that_does_not_fit_says_why_and_stays(anyone):
    anyone.open(EASY).click("7")
    expect(anyone.notice).to_contain_text("does not fit")
    anyone.sees(EASY)


def test_a_reload_keeps_the_game_and_its_undo_history(anyone):
    anyone.open(EASY).click("1", "2", "s", "undo")
    anyone.page.reload()
    anyone.click("redo")
    anyone.sees(after(EASY, "12s"))
    anyone.visit("/").click("undo", "undo", "undo")
    anyone.sees(EASY)


def test_with_no_script_blocked_cookies_get_a_message_instead_of_a_frozen_table(new_player):
    player = new_player(**NO_SCRIPT)
    player.tolerate("403")
    player.open(EASY).context.clear_cookies()
    player.click("1")
    expect(player.page.get_by_role("heading", name="Cookies are needed")).to_be_visible()
    player.page.get_by_role("link", name="Reload").click()
    player.sees(EASY)


def test_a_stale_tab_gets_the_current_table_and_drops_the_keys_typed_behind(player):
    player.open(EASY).play("1")
    player.play_elsewhere("2")
    with player.requests_held():
        player.page.keyboard.type("ddd")
    player.sees(after(EASY, "12"))
    expect(player.notice).to_contain_text("somewhere else")


def test_the_marks_on_cards_that_fit_wait_until_the_cards_are_dealt(new_player):
    player = new_player(**MOTION).open(EASY)
    player.wait_for_stillness()
    player.play("1")
    player.choose("Restart")
    player.freeze_motion()
    player.choose("Restart")
    pointer = "lit => getComputedStyle(lit, '::after').backgroundColor"
    assert player.button("1").evaluate(pointer) == "rgba(0, 0, 0, 0)"
    player.finish_motion()
    player.until('!document.querySelector(".dealing")')
    assert player.button("1").evaluate(pointer) != "rgba(0, 0, 0, 0)"


def test_a_press_on_the_greyed_out_hint_does_nothing(player):
    player.open(DEAD_END).keys("Escape")
    expect(player.dialog).to_have_count(0)
    methods = []
    player.page.on("request", lambda request: methods.append(request.method))
    player.button("hint").click(force=True)
    player.keys("h")
    assert "POST" not in methods
    expect(player.dialog).to_have_count(0)


def test_the_box_opens_a_deal_by_its_number(anyone):
    anyone.open(EASY)
    anyone.reveal(anyone.page.get_by_label("Deal number")).fill("#1,234")
    anyone.page.get_by_label("Deal number").press("Enter")
    expect(anyone.page).to_have_url(re.compile(r"\?seed=1234&"))
    anyone.sees(Game(1234))


def test_going_back_to_the_table_shows_the_game_as_it_stands(player):
    player.open(EASY).play("12")
    player.reveal(player.page.locator("#menu a[href='/rules/']")).click()
    expect(player.page).to_have_url("/rules/")
    player.page.go_back()
    player.sees(after(EASY, "12"))
    player.play("3")
    player.sees(after(EASY, "123"))


def test_the_line_that_teaches_the_game_can_be_skipped(player):
    player.open(EASY)
    expect(player.notice).to_contain_text("one higher or lower")
    player.play("1")
    player.skip_guide().play("23")
    expect(player.notice).to_have_text("")


def test_more_stays_open_for_its_switches_and_closes_on_a_move(player):
    player.open(EASY)
    for switch in ("Sound", "Highlights"):
        player.choose(switch)
    expect(player.page.get_by_role("button", name="Sound: on")).to_be_visible()
    player.page.locator("#sound").press("Enter")
    expect(player.page.get_by_role("button", name="Sound: off")).to_be_focused()
    player.play("1")
    expect(player.page.locator("#sound")).to_be_hidden()
