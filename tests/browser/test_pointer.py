"""Mouse, touch and pen."""

import pytest
from playwright.sync_api import expect

from .support import DEAD_END, EASY, FOLLOWER, MOTION, after, centre, phone

DEVICES = ["mouse", "touch", "pen"]


class Hand:
    """Real input through Chromium's own protocol, since Playwright has no pen or touch drag."""

    def __init__(self, player, device):
        self.session = player.context.new_cdp_session(player.page)
        self.page, self.device = player.page, device

    def _send(self, mouse, touch, point, **more):
        x, y = self.point = point
        if self.device == "touch":
            points = [] if touch == "touchEnd" else [{"x": x, "y": y}]
            self.session.send("Input.dispatchTouchEvent", {"type": touch, "touchPoints": points})
        else:
            event = {"type": mouse, "x": x, "y": y, "button": "left", "pointerType": self.device}
            self.session.send("Input.dispatchMouseEvent", event | more)

    def down(self, point, **more):
        self._send("mousePressed", "touchStart", point, **{"buttons": 1, "clickCount": 1} | more)

    def move(self, to):
        (x, y), steps = self.point, 5
        for step in range(1, steps + 1):
            point = x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps
            self._send("mouseMoved", "touchMove", point, buttons=1)

    def up(self, **more):
        self._send("mouseReleased", "touchEnd", self.point, **{"clickCount": 1} | more)

    def tap(self, point):
        self.down(point)
        self.up()

    def drag(self, start, end):
        self.down(start)
        self.move(end)
        self.up()

    def multiple_click(self, point, count, between=lambda: None):
        """The clicks all carry the same time, however slow the machine."""
        now = self.page.evaluate("Date.now() / 1000")
        for click in range(1, count + 1):
            self.down(point, clickCount=click, timestamp=now)
            self.up(clickCount=click, timestamp=now)
            between()


def at(locator):
    return centre(locator.bounding_box())


def sit_down(new_player, device, **options):
    player = new_player(**(phone() if device == "touch" else {}), **options)
    return player, Hand(player, device)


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
    player.open(EASY).page.evaluate("scrollTo(0, 40)")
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
    sent = []
    player.page.on("request", lambda request: sent.append(request.post_data or ""))
    restart = player.dialog.get_by_role("button", name="Restart")
    restart.scroll_into_view_if_needed()
    point = at(restart)

    def bring_the_stock_under_the_pointer():
        player.wait()
        x, y = (a - b for a, b in zip(point, at(player.button("s")), strict=True))
        player.button("s").evaluate(f"stock => stock.style.translate = '{x}px {y}px'")

    Hand(player, "mouse").multiple_click(point, 2, bring_the_stock_under_the_pointer)
    player.sees(DEAD_END.restart())
    assert sum("move=" in body for body in sent) == 1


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


def test_sliding_off_the_stock_takes_the_press_back(player):
    player.open(EASY)
    Hand(player, "mouse").drag(at(player.button("s")), at(player.card("4")))
    player.sees(EASY)
