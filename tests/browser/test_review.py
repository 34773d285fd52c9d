"""The best possible score, and the review of a hole."""

import re

import pytest
from playwright.sync_api import expect

from game.play.links import deal_carrying

from .support import DEAD_END, NO_SCRIPT, after, phone


def open_review(player):
    player.open(DEAD_END).dialog.get_by_role("link", name="Review").click()
    player.page.wait_for_url("**/review/**")
    return player.page.locator(".caption")


def open_at_the_start(player):
    caption = open_review(player)
    player.page.locator("#step-first").click()
    expect(caption).to_contain_text("Move 1 ")
    return caption


def test_the_best_score_loads_after_the_result(player):
    player.open(DEAD_END.undo())
    with player.requests_held("**/best/**"):
        player.play(DEAD_END.moves[-1])
        expect(player.dialog).to_contain_text("cards left")
        expect(player.dialog.locator("[data-best]")).to_have_count(0)
    expect(player.dialog.locator("[data-best]")).to_have_text("1")


def test_the_coachs_line_never_delays_a_move_and_comes_by_itself(player):
    with player.requests_held("**/coach/**"):
        player.open(DEAD_END).keys("u")
        player.sees(DEAD_END.undo())
    player.play(DEAD_END.moves[-1])
    expect(player.dialog.locator("[data-skill]")).to_be_visible()


@pytest.mark.parametrize("options", [phone(), NO_SCRIPT], ids=["script", "no script"])
def test_a_review_asks_for_a_better_move_and_goes_on_to_the_next_mistake(new_player, options):
    player = new_player(**options)
    first, verdict = open_review(player).inner_text(), player.page.locator(".verdict")
    player.page.locator("button.mistake").click()
    expect(verdict).to_contain_text("the move that was made")
    player.page.get_by_role("button", name="Show the answer").click()
    expect(player.page.locator(".better")).to_be_visible()
    player.page.get_by_role("link", name="Next mistake").click()
    expect(verdict).to_contain_text(re.compile("something better|Tap a better one"))
    expect(player.page.locator(".caption")).not_to_have_text(first)


def test_on_a_laptop_the_table_and_the_chart_are_side_by_side(player):
    open_review(player)
    table, chart = (player.page.locator(name).bounding_box() for name in (".still", ".chart"))
    assert table["x"] + table["width"] <= chart["x"]


def test_a_review_that_is_told_to_wait_comes_by_itself(player):
    player.intercept(
        "**/review/**",
        lambda route: route.fulfill(status=429, headers={"Refresh": "1"}, body="One moment"),
        times=2,
    )
    player.visit(deal_carrying(DEAD_END, "line", "review"))
    assert player.page.locator("#board").count() == 1


def test_a_slow_best_score_never_delays_a_move(player):
    with player.requests_held("**/best/**"):
        player.open(DEAD_END).keys("u")
        player.sees(DEAD_END.undo())


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
def test_a_review_steps_through_a_line_and_tries_again_from_there(new_player, options):
    player = new_player(**options)
    caption = open_review(player)
    for link, text in (("End", "The end"), ("Start", "Move 1 "), ("Next", "Move 2 ")):
        player.page.get_by_role("link", name=link, exact=True).click()
        expect(caption).to_contain_text(text)
    player.page.reload()
    expect(caption).to_contain_text("Move 2 ")
    player.page.get_by_role("link", name="Try again from here").click()
    player.page.wait_for_url("**/?seed=*resume*")
    player.click("s")
    player.sees(after(DEAD_END.restart(), DEAD_END.moves[0] + "s"))


def test_the_arrows_step_through_the_best_line_and_each_step_is_announced(player):
    caption = open_at_the_start(player)
    player.page.get_by_text("Where the score came from").click()
    best = player.page.get_by_role("link", name="Knowing the stock")
    best.click()
    expect(best).to_have_attribute("aria-current", "true")
    for key, text in (("Right", "Move 2 "), ("Right", "Move 3 "), ("Left", "Move 2 ")):
        player.keys(f"Arrow{key}")
        expect(caption).to_contain_text(text)
        expect(player.page.locator("#announce")).to_contain_text(text)
    expect(best).to_be_focused()


def test_quick_steps_through_a_review_all_count(player):
    caption = open_at_the_start(player)
    with player.requests_held():
        player.keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight")
        player.page.get_by_role("link", name="Next", exact=True).click()
    expect(caption).to_contain_text("Move 5 ")
