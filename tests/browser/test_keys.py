"""Playing from the keyboard."""

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.rules import Rules

from .support import CLEARABLE, CLEARED, EASY, STOCK_ENDS, after, table_of


def test_every_column_has_its_number_key(player):
    for rules in (Rules(empty_start=True), Rules(empty_start=True, layout=DOUBLE_GOLF)):
        game = Game(5, rules)
        player.open(game)
        for column in range(1, rules.layout.columns + 1):
            player.keys(str(column))
            player.sees(after(game, str(column)))
            player.keys("u")


def test_d_space_and_enter_turn_the_stock(player):
    player.open(EASY).keys("d", "Shift+D", "Space", "Enter")
    player.sees(after(EASY, "ssss"))


def test_space_turns_the_stock_after_a_card_was_clicked(player):
    player.open(EASY).click("1")
    player.keys("Space")
    player.sees(after(EASY, "1s"))


@pytest.mark.parametrize(("control", "moves"), [("#move-undo", "s"), ("#sound", "1s")])
def test_space_turns_the_stock_after_a_button_was_clicked(player, control, moves):
    player.open(EASY).play("1")
    player.press(player.page.locator(control))
    player.keys("Space")
    player.sees(after(EASY, moves))


def test_a_button_reached_with_tab_keeps_its_space(player):
    player.open(EASY).play("12")
    player.skip_guide().click("undo")
    player.button("s").focus()
    player.keys("Tab", "Space")
    player.sees(EASY)


def test_undo_and_redo_have_their_usual_keys(player):
    player.open(EASY).play("123")
    player.keys("u", "Control+z", "Meta+z")
    player.sees(EASY)
    player.keys("Control+y", "Control+Shift+Z", "Meta+Shift+Z")
    player.sees(after(EASY, "123"))


def test_h_asks_for_a_hint_and_n_for_a_new_game(player):
    player.open(EASY).keys("1", "h")
    expect(player.page.locator("[data-hint]")).to_have_count(1)
    player.keys("n")
    expect(player.dialog).to_contain_text("Start a new deal?")


def test_f_goes_into_fullscreen_and_out_again(player):
    player.open(EASY).keys("f")
    expect(player.page.locator(":fullscreen")).to_have_count(1)
    player.keys("f")
    expect(player.page.locator(":fullscreen")).to_have_count(0)


def test_a_question_mark_lists_the_keys_and_none_plays_until_escape(player):
    player.open(EASY).keys("?")
    expect(player.dialog).to_contain_text("Turn the stock")
    player.keys("d", "1", "Escape")
    expect(player.dialog).to_have_count(0)
    player.sees(EASY)


def test_keys_stay_out_of_text_boxes(player):
    box = player.open(EASY).page.get_by_label("Deal number")
    player.play("1")
    player.reveal(box).focus()
    player.keys("2", "d", "Space", "u", "?")
    expect(box).to_have_value("2d u?")
    player.keys("Control+z")
    player.sees(after(EASY, "1"))


def test_keys_stay_out_of_browser_shortcuts(player):
    player.open(EASY)
    taken = player.page.evaluate("""() => ["ctrlKey", "metaKey", "altKey"].flatMap((held) =>
      [..."1duhnf", "ArrowLeft", "Enter"].filter((key) => !document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key, [held]: true, bubbles: true, cancelable: true }))))""")
    assert taken == []
    player.sees(EASY)


def test_keys_work_on_french_and_russian_keyboards(player):
    player.open(EASY)
    for key, code in (("&", "Digit1"), ("é", "Digit2"), ("в", "KeyD")):
        player.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    player.sees(after(EASY, "12s"))


def test_a_setting_turns_the_letter_and_number_keys_off(player):
    player.choose_settings(off=["Letter and number keys"])
    player.open(EASY).keys("1", "d", "h", "n", "f", "?")
    player.sees(EASY)
    expect(player.page.locator("dialog[open], [data-hint], :fullscreen")).to_have_count(0)
    player.keys("ArrowRight", "Enter", "u")
    player.sees(after(EASY, "1"))


def test_tab_reaches_every_column_the_stock_and_the_toolbar_in_order(player):
    player.open(EASY).play("12u")
    player.skip_guide().page.locator("#menu summary").focus()
    for move in (*"1234567s", "undo", "redo", "hint", "new"):
        player.keys("Tab")
        expect(player.button(move)).to_be_focused()


def test_the_arrows_and_enter_play_cards_turn_the_stock_and_undo(player):
    player.open(EASY).play("1")
    player.skip_guide().play("u")
    player.keys("ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowDown", "Enter")
    player.sees(after(EASY, "12s"))
    player.keys("ArrowDown", "Enter")
    player.sees(after(EASY, "12"))
    player.keys("ArrowLeft")
    expect(player.button("s")).to_be_focused()


@pytest.mark.parametrize("key", ["d", "Enter", "Space"])
def test_a_key_held_down_turns_one_card(player, key):
    player.open(EASY).button("s").focus()
    player.hold(key, repeats=3)
    player.sees(after(EASY, "s"))


def test_space_lands_even_if_a_reply_comes_while_it_is_down(player):
    player.open(EASY).button("s").focus()
    with player.requests_held():
        player.page.keyboard.press("Space")
        player.page.keyboard.down("Space")
    player.wait()
    player.page.keyboard.up("Space")
    player.sees(after(EASY, "ss"))


@pytest.mark.parametrize("key", [" ", "Enter"])
def test_a_key_too_many_does_not_dismiss_the_result(player, key):
    player.open(STOCK_ENDS.undo())
    # The presses carry times 700 ms apart, however slow the machine.
    session = player.context.new_cdp_session(player.page)
    now = player.page.evaluate("Date.now() / 1000")
    code, number, text = ("Space", 32, " ") if key == " " else ("Enter", 13, "\r")
    for press in range(3):
        event = {
            "key": key,
            "code": code,
            "windowsVirtualKeyCode": number,
            "timestamp": now + press * 0.7,
        }
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **event})
        session.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})
        player.wait()
    player.sees(STOCK_ENDS)
    expect(player.dialog).to_contain_text("cards left")


@pytest.mark.parametrize("when", ["with the last move", "before its reply", "after its reply"])
def test_a_d_too_many_leaves_the_achievement_announced(player, when):
    *first, last = CLEARED.moves
    player.open(CLEARABLE).play(first[:-1])
    if when == "after its reply":
        player.play([first[-1], last])
        player.keys("d")
    else:
        if when == "before its reply":
            player.play(first[-1])
        with player.requests_held():
            player.page.keyboard.type(f"{first[-1] if when == 'with the last move' else ''}{last}d")
    player.sees(CLEARED)
    expect(player.dialog.locator(".earned li").first).to_be_visible()


def test_undo_that_is_held_stops_when_the_key_does(player):
    player.open(EASY).play("s" * 8)
    with player.requests_held():
        player.hold("u", repeats=4)
        assert player.read_table() == table_of(after(EASY, "sss"))
    player.sees(after(EASY, "sss"))


def test_undo_that_is_held_takes_back_a_play_for_each_repeat(player):
    player.open(EASY).play("123")
    with player.requests_held():
        player.hold("u", repeats=1)
        assert player.read_table() == table_of(after(EASY, "1"))
    player.sees(after(EASY, "1"))


def test_thirty_fast_keys_on_a_slow_connection_all_land_in_order(player):
    moves = CLEARED.moves[:30]
    player.open(CLEARABLE).add_latency(150)
    player.page.keyboard.type(moves.replace("s", "d"), delay=30)
    player.sees(after(CLEARABLE, moves))
