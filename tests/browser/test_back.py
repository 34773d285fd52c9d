"""Back to a page that answered a form shows that page, not the browser's own error."""

from playwright.sync_api import expect

from .support import EASY, after
from .test_clubs import found, join


def press(player, button):
    player.submit(player.page.get_by_role("button", name=button).first)


def test_back_after_giving_up_a_game(anyone):
    anyone.open(EASY).click("1")
    anyone.visit("/games/")
    press(anyone, "Give up")
    press(anyone, "Give it up")
    anyone.page.go_back()
    expect(anyone.page.locator("main h1")).to_have_text("Give up this game?")


def test_back_after_correcting_a_nickname(anyone, player):
    anyone.tolerate("status of 400")
    join(anyone, found(player, "The Smiths", "Ann"), "Ann")
    expect(anyone.page.get_by_role("alert")).to_contain_text("has that nickname")
    anyone.page.get_by_label("Your nickname").fill("Bob")
    press(anyone, "Join the club")
    anyone.page.go_back()
    expect(anyone.page.locator("main h1")).to_contain_text("The Smiths")


def test_back_to_a_one_time_link_shows_the_same_link(anyone, player):
    invitation = found(anyone, "The Smiths", "Ann")
    join(player, invitation, "Bob")
    expect(player.page.get_by_role("link", name="Play today’s deal")).to_be_visible()
    page = anyone.visit(f"{invitation}settings/").page
    page.get_by_role("link", name="Lost their place?").click()
    press(anyone, "Make the link")
    link = page.get_by_label("One-time link").input_value()
    anyone.visit("/rules/").open_tab()
    anyone.open(EASY).click("1")
    anyone.sees(after(EASY, "1"))
    page.go_back()
    expect(page.get_by_label("One-time link")).to_have_value(link)
