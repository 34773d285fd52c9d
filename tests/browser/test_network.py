"""Slow replies, lost connections and servers that are down."""

import pytest
from playwright.sync_api import expect

from .support import DEAD_END, EASY, MOTION, after, centre

FAILURES = ("net::ERR_", "htmx:", "502")


def test_a_card_that_fits_starts_to_move_before_the_reply(new_player):
    player = new_player(**MOTION)
    player.open(EASY).wait_for_stillness()
    waste = centre(player.top_of_waste().bounding_box())
    with player.requests_held():
        player.page.keyboard.press("1")
        player.wait_for_stillness()
        assert centre(player.card("1").bounding_box()) == pytest.approx(waste, abs=2)
        expect(player.table).to_have_attribute("data-left", "35")
    player.sees(after(EASY, "1"))


def test_a_card_that_does_not_fit_waits_for_the_reply(player):
    home = player.open(EASY).card("7").bounding_box()
    with player.requests_held():
        player.page.keyboard.press("7")
        assert player.card("7").bounding_box() == home


@pytest.mark.parametrize(
    "fail",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"),
        lambda route: route.fulfill(status=200, body="<h1>Sign in to this network</h1>"),
        lambda route: None,
    ],
    ids=["lost", "bad gateway", "login page", "stalled"],
)
def test_a_failed_move_is_taken_back_with_a_message_and_play_carries_on(player, fail):
    player.tolerate(*FAILURES)
    home = player.open(EASY).card("2").bounding_box()
    player.play("1")
    down = True
    player.page.route("**/*", lambda route: fail(route) if down else route.fallback())
    with player.requests_held():
        player.page.keyboard.type("23d")
    expect(player.notice).to_contain_text("No connection")
    down = False
    assert player.card("2").bounding_box() == home
    expect(player.notice).to_have_text("Connected again.")
    player.sees(after(EASY, "1"))
    player.play("23")
    player.sees(after(EASY, "123"))


def test_a_move_whose_reply_was_lost_is_not_doubled(player):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    player.tolerate(*FAILURES)
    player.open(EASY).play("1")
    player.page.route("**/*", lose_the_reply, times=1)
    player.play("s")
    player.sees(after(EASY, "1s"))
    player.page.reload()
    player.sees(after(EASY, "1s"))


def test_the_result_comes_back_with_the_connection(player):
    player.tolerate(*FAILURES)
    player.open(DEAD_END).context.set_offline(True)
    player.choose("Share")
    expect(player.dialog).to_have_count(0)
    expect(player.notice).to_contain_text("No connection")
    player.context.set_offline(False)
    expect(player.dialog).to_contain_text("No moves left")
