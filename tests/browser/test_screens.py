"""Screens of every size, and motion."""

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals

from .blemishes import Screen, boxes, show_on
from .places import FANS, NINE_COLUMNS, PEAKS
from .support import (
    CLEARED,
    EASY,
    LAPTOP,
    MOTION,
    NO_SCRIPT,
    after,
    best_line,
    centre,
    finished,
    phone,
)

SCREENS = {
    "small phone": phone(320, 568),
    "phone": phone(),
    "phone held sideways": phone(667, 375),
    "tablet": phone(768, 1024),
    "laptop": LAPTOP,
}
# The "deaf" animation only holds off clicks, and shows nothing.
MOVING = 'document.getAnimations().some((one) => one.animationName !== "deaf")'


def test_a_card_is_about_45_px_wide_on_a_phone(new_player):
    player = new_player(**phone(375, 667))
    assert player.open(EASY).card("1").bounding_box()["width"] == pytest.approx(45, abs=4)


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_the_whole_table_shows_and_nothing_jumps_for_a_notice_or_a_hint(new_player, screen):
    player = new_player(**screen)
    player.open(EASY)
    for part in (player.table, player.button("s"), player.button("hint")):
        expect(part).to_be_in_viewport(ratio=0.99)
    fixed = "[data-column], #waste, #move-stock, .toolbar"
    before = boxes(player, fixed)
    for key in ("7", "h", "1", "2", "u"):
        player.keys(key)
        assert boxes(player, fixed) == before


@pytest.mark.parametrize("screen", [phone(), LAPTOP], ids=["phone", "laptop"])
def test_a_setting_puts_the_stock_on_the_other_side(new_player, screen):
    player = new_player(**screen)
    middle = screen["viewport"]["width"] / 2
    assert player.open(EASY).button("s").bounding_box()["x"] > middle
    player.choose_settings(on=["Left-handed table"])
    stock = player.open(EASY).button("s").bounding_box()
    assert stock["x"] + stock["width"] < middle


@pytest.mark.parametrize("screen", [phone(), LAPTOP], ids=["phone", "laptop"])
def test_a_waste_of_one_card_lies_next_to_the_stock_in_either_hand(new_player, screen):
    player = new_player(**screen)
    for hand in ([], ["Left-handed table"]):
        player.choose_settings(on=hand)
        card, stock = boxes(player.open(EASY), "#waste .card, #move-stock")
        assert abs(card["x"] - stock["x"]) < 1.3 * card["width"]
        assert abs(card["y"] - stock["y"]) < 1.3 * card["height"]


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_every_kind_of_table_is_whole_on_the_first_screen(new_player, screen):
    player = new_player(**screen)
    for game in (NINE_COLUMNS, PEAKS, FANS):
        (toolbar,) = boxes(player.open(game), ".toolbar")
        assert toolbar["y"] + toolbar["height"] / 2 < screen["viewport"]["height"]
        for card in boxes(player, "#table .card"):
            assert card["y"] + card["height"] < screen["viewport"]["height"]
            is_above = card["y"] + card["height"] < toolbar["y"]
            assert is_above or card["x"] + card["width"] < toolbar["x"]


@pytest.mark.parametrize("height", [568, 667, 740])
def test_the_cards_take_half_of_a_phones_height(new_player, height):
    cards = boxes(new_player(**phone(360, height)).open(EASY), "#table .card")
    top, bottom = min(card["y"] for card in cards), max(c["y"] + c["height"] for c in cards)
    assert bottom - top > height / 2


@pytest.mark.parametrize(("screen", "most"), [(phone(), 10), (LAPTOP, 12)], ids=["phone", "laptop"])
def test_the_first_screen_has_few_controls_besides_the_cards(new_player, screen, most):
    page = new_player(**screen).visit("/").page
    controls = page.locator(":is(a, button, summary, input, select):not(#table *):visible")
    assert 7 < controls.count() <= most


def test_what_more_holds_has_room_for_a_thumb_and_closes_with_a_tap_elsewhere(new_player):
    player = new_player(**phone(320, 568)).visit("/round/42/")
    player.page.tap("#show-more")
    expect(player.page.locator("#more .panel")).to_be_in_viewport(ratio=0.99)
    assert min(box["height"] for box in boxes(player, "#more :is(a, button):visible")) >= 44
    player.page.tap("h1")
    expect(player.button("restart")).to_be_hidden()


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_no_button_of_the_toolbar_moves_from_one_hole_to_the_next(new_player, screen):
    player = new_player(**screen).visit("/round/42/")
    first, buttons = finished(Game(round_deals(42)[0])), ".toolbar > *"
    before = boxes(player, buttons)
    for keys in (first.moves[0], "h", "u", first.moves, ["Escape"]):
        player.keys(*keys)
        assert boxes(player, buttons) == before
    player.press(player.page.locator("#show-result"))
    player.go_on("Next hole")
    expect(player.table).to_have_attribute("data-hole", "2")
    player.wait()
    assert boxes(player, buttons) == before


def test_a_second_tap_or_enter_on_redo_does_nothing(new_player):
    player = new_player(**phone(320, 568)).open(EASY)
    player.play("1u")
    spot = centre(player.button("redo").bounding_box())
    for _ in range(2):
        player.page.touchscreen.tap(*spot)
        player.sees(after(EASY, "1"))
    expect(player.page.locator("[data-hint], dialog")).to_have_count(0)
    player.keys("u")
    player.button("redo").focus()
    for _ in range(2):
        player.keys("Enter")
        player.sees(after(EASY, "1"))
        expect(player.button("redo")).to_be_focused()


def test_a_newcomers_first_screen_names_the_game(new_player):
    line = new_player(**phone(320, 568)).visit("/").page.locator(".title p")
    assert line.evaluate("one => getComputedStyle(one, '::before').content") == '"Golf Solitaire"'
    expect(line).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "game", [EASY, NINE_COLUMNS, PEAKS], ids=["Golf", "Double Golf", "TriPeaks"]
)
def test_the_waste_is_never_much_larger_than_the_cards_played_on_it(new_player, game):
    player = new_player(**phone(390, 844)).open(game)
    player.play("s")
    front, waste = boxes(player, ".front .card")[0], boxes(player, "#waste .card")[-1]
    assert waste["width"] < 1.35 * front["width"]
    assert front["height"] > 52


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_results_main_button_and_streak_are_in_view_on_the_smallest_screen(new_player, language):
    player = new_player(locale=language, **phone(320, 568)).visit("/daily/")
    player.play(best_line(Game(int(player.table.get_attribute("data-deal")))))
    for part in (".primary", ".days"):
        expect(player.dialog.locator(part)).to_be_in_viewport(ratio=0.99)
    (days,), (buttons,) = boxes(player, ".days"), boxes(player, ".choices")
    assert days["y"] + days["height"] < buttons["y"]
    player.visit("/round/42/").play(finished(Game(round_deals(42)[0])).moves)
    player.press(player.dialog.locator(".primary"))
    player.play("4")
    player.click("undo")
    assert [box["height"] for box in boxes(player, ".toolbar")] == [56]


@pytest.mark.parametrize("size", [(1366, 650), (1366, 768), (1280, 560), (1920, 1000)], ids=str)
def test_on_a_laptop_the_header_the_cards_and_the_toolbar_share_their_edges(player, size):
    show_on(player.open(EASY), Screen(*size))
    rows = (".brand, #menu", ".status > *", "#table .card", ".toolbar")
    spans = [boxes(player, row) for row in rows]
    lefts = {round(min(box["x"] for box in span)) for span in spans}
    rights = {round(max(box["x"] + box["width"] for box in span)) for span in spans}
    assert (len(lefts), len(rights)) == (1, 1)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_navigation_keeps_to_one_line(new_player, language):
    player = new_player(locale=language).visit("/rules/")
    for width in (320, 375, 1024):
        show_on(player, Screen(width, 700))
        assert [box["height"] for box in boxes(player, ".masthead")] == [44]


def test_a_phones_menu_opens_without_a_script_or_a_popover(new_player):
    page = new_player(**phone(), **NO_SCRIPT).open(EASY).page
    assert page.locator("[popover]").count() == 0
    page.get_by_label("Menu").click()
    page.get_by_role("link", name="Records").click()
    expect(page).to_have_url("/stats/")


def test_a_finished_table_keeps_its_toolbar_in_view_on_the_smallest_screen(new_player):
    player = new_player(**phone(320, 568)).open(CLEARED)
    player.keys("Escape")
    for part in ("#show-result", ".toolbar"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_rounds_standing_against_par_is_in_sight_on_the_smallest_screen(new_player):
    player = new_player(**phone(320, 568)).visit("/round/42/")
    first = finished(Game(round_deals(42)[0]))
    player.play(first.moves)
    player.choose("Next hole")
    standing = player.page.locator(".status").get_by_text(f"{first.position.score - 5} over par")
    expect(standing).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_the_link_to_a_club_leaves_the_daily_on_one_screen(new_player, screen):
    player = new_player(**screen)
    player.start_club("Familie Schmidt", "Großmutter")
    expect(player.visit("/daily/").page.locator("#to-clubs")).to_be_visible()
    height = player.page.evaluate("document.documentElement.scrollHeight")
    assert height == screen["viewport"]["height"]


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_long_reason_fits_the_smallest_screen_with_its_table_and_picture(
    new_player, language, options
):
    player = new_player(locale=language, **phone(320, 568), **options).visit("/learn/5/")
    player.press(player.page.locator("#answer"))
    for part in (".next", ".still .columns", ".verdict", "#play-out"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_hints_mark_goes_after_five_seconds(player):
    player.hint_that_stays(EASY)
    player.page.clock.run_for(4900)
    expect(player.page.locator("[data-hint]")).to_have_count(1)
    player.page.clock.run_for(1000)
    expect(player.page.locator("[data-hint]")).to_have_count(0)


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_cards_fly_unless_the_player_asks_for_reduced_motion(new_player, wish, moves):
    player = new_player(reduced_motion=wish)
    player.open(CLEARED.undo()).freeze_motion()
    for key in (CLEARED.moves[-1], "u", "d", "n"):
        player.keys(key)
        assert player.page.evaluate(MOVING) == moves


def test_motion_never_blocks_a_click(new_player):
    player = new_player(**MOTION)
    player.open(EASY).wait_for_stillness()
    player.play("s")
    player.freeze_motion()
    player.click("restart")
    player.choose("Restart")
    for move in "123s":
        box = player.button(move).bounding_box()
        player.page.mouse.click(box["x"] + 10, box["y"] + 10)
        player.wait()
    player.sees(after(EASY, "123s"))
