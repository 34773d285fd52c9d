"""Stepping through a review on a slow network, or none."""

import pytest
from playwright.sync_api import expect

from .support import DEAD_END, FAILURES


@pytest.fixture
def caption(player):
    """That of a review, at its first step."""
    player.open(DEAD_END).dialog.get_by_role("link", name="Review").click()
    player.page.wait_for_url("**/review/**")
    caption = player.page.locator(".caption")
    for key, text in (("End", "The end"), ("Home", "Move 1 ")):
        player.keys(key)
        expect(caption).to_contain_text(text)
    return caption


def test_home_and_end_go_to_the_first_and_last_step(player, caption):
    player.keys("End", "ArrowLeft")
    expect(caption).to_contain_text(f"Move {len(DEAD_END.moves)} ")
    player.keys("Home")
    expect(caption).to_contain_text("Move 1 ")


def test_an_arrow_that_is_held_stops_when_the_key_does(player, caption):
    with player.requests_held():
        player.hold("ArrowRight", repeats=8)
    expect(caption).to_contain_text("Move 2 ")
    player.until('!document.querySelector("#board .htmx-request")')
    expect(caption).to_contain_text("Move 2 ")


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(body="<h1>Sign in</h1>")],
    ids=["offline", "login page"],
)
def test_a_step_that_cannot_be_fetched_says_so_and_can_be_tried_again(player, caption, fail):
    player.tolerate(*FAILURES)
    player.intercept("**/review/**", fail, times=1)
    player.page.click("#step-next")
    expect(player.page.get_by_role("alert")).to_contain_text("No connection")
    player.page.click("#step-next")
    expect(caption).to_contain_text("Move 2 ")
    expect(player.page.get_by_role("alert")).to_have_count(0)
