"""Back to a page that answered a form shows that page, not the browser's own error."""

import pytest
from playwright.sync_api import expect

from .support import EASY, NO_SCRIPT, after
from .test_clubs import found, join


@pytest.fixture(params=[{}, NO_SCRIPT], ids=["script", "no script"])
def visitor(request, new_player):
    return new_player(**request.param)


def press(player, button):
    with player.page.expect_navigation():
        player.page.get_by_role("button", name=button).first.click()


def test_back_after_giving_up_a_game(visitor):
    visitor.open(EASY).click("1")
    visitor.visit("/games/")
    press(visitor, "Give up")
    press(visitor, "Give it up")
    visitor.page.go_back()
    expect(visitor.page.locator("main h1")).to_have_text("Give up this game?")


def test_back_after_choosing_between_games(visitor, player):
    visitor.open(EASY).click("1")
    player.open(EASY).play("s")
    code = player.visit("/transfer/").page.get_by_label("This browser’s code").input_value()
    page = visitor.visit("/transfer/").page
    page.get_by_label("A code or a private link from another browser").fill(code)
    for button in ("Check this code", "Add to this browser’s", "Keep this one"):
        press(visitor, button)
    page.go_back()
    expect(page.locator("main h1")).to_have_text("Which game?")


def test_back_after_correcting_a_nickname(visitor, player):
    visitor.tolerate("status of 400")
    join(visitor, found(player, "The Smiths", "Ann"), "Ann")
    expect(visitor.page.get_by_role("alert")).to_contain_text("has that nickname")
    visitor.page.get_by_label("Your nickname").fill("Bob")
    press(visitor, "Join the club")
    visitor.page.go_back()
    expect(visitor.page.locator("main h1")).to_contain_text("The Smiths")


def test_back_to_a_one_time_link_shows_the_same_link(visitor, player):
    invitation = found(visitor, "The Smiths", "Ann")
    join(player, invitation, "Bob")
    expect(player.page.get_by_role("link", name="Play today’s deal")).to_be_visible()
    page = visitor.visit(f"{invitation}settings/").page
    page.get_by_role("link", name="Lost their place?").click()
    press(visitor, "Make the link")
    link = page.get_by_label("One-time link").input_value()
    visitor.visit("/rules/").open_tab()
    visitor.open(EASY).click("1")
    visitor.sees(after(EASY, "1"))
    page.go_back()
    expect(page.get_by_label("One-time link")).to_have_value(link)
