"""The private link, with a laptop and a phone."""

import pytest
from playwright.sync_api import expect

from .support import DEAD_END, EASY, NO_SCRIPT, SAVED, after, phone


def private_link(player):
    player.visit("/devices/").page.get_by_role("button", name="Show my private link").click()
    return player.page.locator("[data-private-link]").get_attribute("data-private-link")


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
def test_a_phone_joins_a_laptop_and_is_cut_off_again(new_player, options):
    laptop, mobile = new_player(**options), new_player(**phone(), **options)
    laptop.open(EASY).click("1")
    laptop.sees(after(EASY, "1"))
    link = private_link(laptop)

    referers = []
    mobile.context.on("request", lambda request: referers.append(request.headers.get("referer")))
    mobile.visit(link).page.get_by_role("button", name="Play them here").click()
    mobile.page.get_by_role("link", name="Go to the game").click()
    mobile.sees(after(EASY, "1"))
    assert f"{mobile.site}/" in referers
    assert not any("/me/" in referer for referer in referers if referer)

    for heading in ("Replace your private link?", "Play on another device"):
        laptop.page.get_by_role("button", name="Replace the link").click()
        expect(laptop.page.locator("h1")).to_have_text(heading)
    mobile.tolerate("409")  # The move waits until the player there adds or drops it.
    mobile.button("2").click()
    expect(mobile.page.get_by_text("was replaced on another device")).to_be_visible()


def test_a_phone_that_is_cut_off_is_asked_nothing_on_its_way_to_the_new_link(new_player):
    laptop, mobile = new_player(), new_player(**phone())
    laptop.open(EASY).play("1")
    mobile.visit(private_link(laptop)).submit(mobile.page.locator("main .primary"))
    mobile.open(EASY).tolerate("409")
    for _step in ("ask", "confirm"):
        laptop.submit(laptop.page.get_by_role("button", name="Replace the link"))
    link = laptop.page.locator("[data-private-link]").get_attribute("data-private-link")
    mobile.page.keyboard.press("2")
    expect(mobile.page.get_by_role("button", name="Why?")).to_be_visible()
    expect(mobile.dialog).to_have_count(0)
    mobile.visit(link).submit(mobile.page.locator("main .primary"))
    mobile.until(SAVED)
    laptop.open(EASY).sees(after(EASY, "12"))


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
def test_an_offer_that_is_dismissed_leaves_the_page_and_stays_away(new_player, options):
    founder = new_player(**options).visit("/clubs/").page
    founder.locator('[name="name"]').fill("The Smiths")
    founder.locator('[name="nickname"]').fill("Ann")
    founder.keyboard.press("Enter")
    founder.wait_for_url("**/clubs/*/")
    page = new_player(**options).visit(founder.url).page
    page.locator('[name="nickname"]').fill("Bob")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="No, thanks").click()
    expect(page.locator(".offer")).to_have_count(0)
    page.reload()
    expect(page.locator("h1")).to_have_text("The Smiths")
    expect(page.locator(".offer")).to_have_count(0)


def test_going_back_to_a_question_shows_a_page(player):
    private_link(player)
    for _step in ("ask", "confirm"):
        player.submit(player.page.get_by_role("button", name="Replace the link"))
    player.page.go_back()
    expect(player.page.locator("main h1")).to_be_visible()


def test_a_double_tap_sends_a_form_once(player):
    button = player.visit("/devices/").page.get_by_role("button", name="Show my private link")
    were_stopped = button.evaluate("""button => {
      const stopped = [];
      addEventListener("submit", (event) => stopped.push(event.defaultPrevented));
      button.click();
      button.click();
      return stopped;
    }""")
    assert were_stopped == [False, True]
    expect(player.page.locator("[data-private-link]")).to_be_visible()


def test_records_that_come_back_into_view_show_what_another_device_has_played(player, new_player):
    mobile = new_player().visit(private_link(player))
    mobile.page.get_by_role("button", name="Play them here").click()
    expect(mobile.page.locator("[data-private-link]")).to_be_visible()
    played = player.visit("/stats/").page.locator('[data-stat="played"]')
    expect(played).to_have_text("0")
    mobile.open(DEAD_END.restart()).play(DEAD_END.moves)
    mobile.sees(DEAD_END)
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(played).to_have_text("1")
