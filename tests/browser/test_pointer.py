"""Mouse, touch and pen."""

import pytest
from playwright.sync_api import expect

from .hand import Hand, at, sit_down
from .support import (
    CLEARABLE,
    DEAD_END,
    EASY,
    FOLLOWER,
    MOTION,
    STOCK_ENDS,
    after,
    find_deal,
    is_legal,
    phone,
)

DEVICES = ["mouse", "touch", "pen"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_tap_plays_a_card_or_turns_the_stock(new_player, device):
    player, hand = sit_down(new_player, device)
    player.open(EASY)
    for moves in ("1", "1s"):
        hand.tap(at(player.button(moves[-1])))
        player.sees(after(EASY, moves))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("settings", [[], ["Left-handed table"]], ids=["right", "left"])
def test_a_card_dragged_to_the_waste_is_played(new_player, device, settings):
    player, hand = sit_down(new_player, device)
    if settings:
        player.choose_settings(on=settings)
    player.open(EASY)
    for moves in ("1", "12"):
        hand.drag(at(player.card(moves[-1])), at(player.top_of_waste()))
        player.sees(after(EASY, moves))
    expect(player.page.locator(".ghost")).to_have_count(0)


@pytest.mark.parametrize("device", DEVICES)
def test_a_card_dropped_elsewhere_glides_back_and_can_be_played(new_player, device):
    player, hand = sit_down(new_player, device, **MOTION)
    player.open(EASY).wait_for_stillness()
    home, elsewhere = at(player.card("1")), at(player.card("4"))
    hand.down(home)
    hand.move(elsewhere)
    player.until('document.querySelector(".ghost")')
    player.freeze_motion()
    hand.up()
    expect(player.card("1")).to_be_visible()
    assert at(player.card("1")) == pytest.approx(elsewhere, abs=2)
    player.finish_motion()
    assert at(player.card("1")) == pytest.approx(home)
    player.sees(EASY)
    hand.drag(home, at(player.top_of_waste()))
    player.sees(after(EASY, "1"))


def test_a_card_that_does_not_fit_glides_back_from_the_waste_and_says_why(new_player):
    player, hand = sit_down(new_player, "mouse", **MOTION)
    player.open(EASY).wait_for_stillness()
    home, waste = at(player.card("7")), at(player.top_of_waste())
    player.freeze_motion()
    hand.drag(home, waste)
    expect(player.notice).to_contain_text("does not fit")
    assert at(player.card("7")) == pytest.approx(waste, abs=2)
    player.finish_motion()
    assert at(player.card("7")) == pytest.approx(home)
    player.sees(EASY)


def test_dragging_a_card_downwards_does_not_scroll_a_phone(new_player):
    player = new_player(**phone(375, 480))
    player.open(EASY).page.evaluate("document.body.style.height = '200vh'; scrollTo(0, 40)")
    hand, (x, y) = Hand(player, "touch"), at(player.card("1"))
    hand.down((x, y))
    hand.move((x, y + 200))
    expect(player.page.locator(".ghost")).to_be_visible()
    hand.up()
    expect(player.page.locator(".ghost")).to_have_count(0)
    assert player.page.evaluate("scrollY") == 40
    player.sees(EASY)


@pytest.mark.parametrize("replies", ["fast", "slow"])
def test_a_triple_click_plays_one_card_and_a_double_click_turns_one(player, replies):
    player.open(FOLLOWER).add_latency(150 if replies == "slow" else 0)
    hand, between = Hand(player, "mouse"), player.wait if replies == "fast" else lambda: None
    x, y = at(player.card("1"))
    # High on the card, where the one behind it will be under the pointer too.
    hand.multiple_click((x, y - 20), 3, between)
    player.sees(after(FOLLOWER, "1"))
    hand.multiple_click(at(player.button("s")), 2, between)
    player.sees(after(FOLLOWER, "1s"))


def test_a_double_click_on_undo_takes_back_two_moves(player):
    player.open(EASY).play("123")
    Hand(player, "mouse").multiple_click(at(player.button("undo")), 2)
    player.sees(after(EASY, "1"))


def test_a_double_click_in_a_dialog_does_not_fall_through_to_the_table(new_player):
    player = new_player(**phone())
    player.open(DEAD_END).wait_for_stillness()
    batches = player.record_batches()
    restart = player.dialog.get_by_role("button", name="Restart")
    restart.scroll_into_view_if_needed()
    point = at(restart)

    def bring_the_stock_under_the_pointer():
        player.wait()
        x, y = (a - b for a, b in zip(point, at(player.button("s")), strict=True))
        player.button("s").evaluate(f"stock => stock.style.translate = '{x}px {y}px'")

    Hand(player, "mouse").multiple_click(point, 2, bring_the_stock_under_the_pointer)
    player.sees(DEAD_END.restart())
    assert batches == [["restart"]]


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_quick_taps_on_different_cards_all_land_while_replies_are_slow(new_player, device):
    player, hand = sit_down(new_player, device, **MOTION)
    player.open(EASY).wait_for_stillness()
    points = [at(player.button(move)) for move in "123s"]
    player.add_latency(150)
    for point in points:
        hand.tap(point)
    player.sees(after(EASY, "123s"))


@pytest.mark.parametrize("device", ["mouse", "touch"])
@pytest.mark.parametrize("gesture", ["tap", "drag"])
def test_a_reply_that_comes_in_mid_press_loses_nothing(new_player, device, gesture):
    player, hand = sit_down(new_player, device)
    player.open(EASY)
    card, waste = at(player.card("2")), at(player.top_of_waste())
    with player.requests_held():
        player.page.keyboard.press("1")
        hand.down(card)
        if gesture == "drag":
            hand.move(waste)
    player.sees(after(EASY, "1"))
    hand.up()
    player.sees(after(EASY, "12"))


def test_an_uncovered_card_can_be_clicked_before_the_reply_comes(player):
    player.open(FOLLOWER)
    behind = player.page.locator('[data-column="1"] > [data-card]').last.bounding_box()
    with player.requests_held():
        player.button("1").click()
        player.page.mouse.click(behind["x"] + 10, behind["y"] + 10)
    player.sees(after(FOLLOWER, "11"))


@pytest.mark.parametrize("device", DEVICES)
def test_dragging_from_the_stock_to_the_waste_turns_a_card(new_player, device):
    player, hand = sit_down(new_player, device)
    hand.drag(at(player.open(EASY).button("s")), at(player.top_of_waste()))
    player.sees(after(EASY, "s"))
    expect(player.page.locator(".ghost")).to_have_count(0)


@pytest.mark.parametrize("lifted", ["43", "34"])
def test_two_thumbs_that_overlap_play_both_cards_in_the_order_pressed(new_player, lifted):
    player, hand = sit_down(new_player, "touch")
    game = after(CLEARABLE, "56s1s")
    player.open(game)
    thumbs = {move: at(player.card(move)) for move in "43"}
    hand.overlap(thumbs, lifted, apart_ms=80)
    player.sees(after(game, "43"))


@pytest.mark.parametrize("rest", ["#left", "#move-stock"])
def test_a_resting_finger_blocks_no_tap_and_plays_nothing(new_player, rest):
    player, hand = sit_down(new_player, "touch")
    player.open(EASY)
    fingers = {"resting": at(player.page.locator(rest)), "tapping": at(player.card("1"))}
    hand.overlap(fingers, ["tapping", "resting"], apart_ms=2000)
    player.sees(after(EASY, "1"))


def test_sliding_off_the_stock_takes_the_press_back(player):
    player.open(EASY)
    Hand(player, "mouse").drag(at(player.button("s")), at(player.card("4")))
    player.sees(EASY)


@pytest.mark.parametrize("device", ["mouse", "touch"])
@pytest.mark.parametrize(("apart_ms", "counted"), [(300, 8), (210, 8), (150, 1)])
def test_only_presses_under_200_ms_apart_are_a_bounce(new_player, device, apart_ms, counted):
    player, hand = sit_down(new_player, device)
    hand.drum(at(player.open(EASY).button("s")), 8, apart_ms)
    player.sees(after(EASY, "s" * counted))


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_every_tap_on_one_spot_of_a_column_counts_as_its_cards_go(new_player, device):
    game = find_deal(lambda game: is_legal(game, "111"))
    player, hand = sit_down(new_player, device)
    spot = at(player.open(game).card("1"))
    with player.requests_held():
        hand.drum(spot, 3, 300)
    player.sees(after(game, "111"))


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_one_tap_too_many_on_the_stock_does_not_dismiss_the_result(new_player, device):
    player, hand = sit_down(new_player, device)
    stock = at(player.open(STOCK_ENDS.undo()).button("s"))
    batches = player.record_batches()

    def bring_new_deal_under_the_finger():
        new = player.dialog.get_by_role("button", name="New deal")
        expect(new).to_be_visible()
        player.wait_for_stillness()
        x, y = (a - b for a, b in zip(stock, at(new), strict=True))
        player.dialog.evaluate(f"dialog => dialog.style.translate ||= '{x}px {y}px'")

    hand.drum(stock, 3, 700, bring_new_deal_under_the_finger)
    player.sees(STOCK_ENDS)
    assert batches == [["s"]]
    hand.down(stock, timestamp=hand.now() + 5)
    hand.up()
    expect(player.table).to_have_attribute("data-left", "35")


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_card_dragged_away_and_put_back_stays(new_player, device):
    player, hand = sit_down(new_player, device)
    home = at(player.open(EASY).card("1"))
    hand.down(home)
    hand.move(at(player.card("4")))
    hand.move(home)
    expect(player.page.locator(".ghost")).to_have_count(1)
    hand.up()
    expect(player.page.locator(".ghost")).to_have_count(0)
    player.sees(EASY)


def test_a_tap_straight_after_a_flick_counts(new_player):
    player, hand = sit_down(new_player, "touch")
    card, waste, following = map(
        at, (player.open(EASY).card("1"), player.top_of_waste(), player.card("2"))
    )
    # A phone takes such a tap for the stopping of a fling, and sends no click for it.
    player.page.evaluate("addEventListener('click', (event) => event.stopPropagation(), true)")
    hand.drag(card, waste)
    hand.tap(following)
    player.sees(after(EASY, "12"))


def test_space_turns_the_stock_after_a_card_was_dragged(player):
    player.open(EASY).button("hint").evaluate("hint => hint.focus({preventScroll: true})")
    Hand(player, "mouse").drag(at(player.card("1")), at(player.top_of_waste()))
    player.keys("Space")
    player.sees(after(EASY, "1s"))
