"""A lesson, played through."""

import pytest
from playwright.sync_api import expect

from game.engine.coach.lessons import Lesson
from game.engine.coach.practice import lesson_positions

from .support import NO_SCRIPT, phone


@pytest.mark.parametrize("options", [phone(), NO_SCRIPT], ids=["script", "no script"])
def test_a_run_is_played_by_keyboard_and_an_unseen_card_is_turned_on_both_tables(
    new_player, options
):
    player, puzzle = new_player(**options), lesson_positions(Lesson.LONG_RUN)[0]
    player.visit("/learn/1/")
    page = player.page
    first, second = puzzle.run
    page.locator(f"#try-{first}").press("Enter")
    expect(page.locator("[name=played]")).to_have_value("1")
    page.locator(f"#try-{second}").press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Yes, that is the best play.")
    page.locator(".ranks button").first.press("Enter")
    expect(page.locator(".pair .still")).to_have_count(2)
    expect(page.locator(".ranks button").first).to_be_focused()
    assert "try" not in page.url
    page.get_by_role("link", name="Next position").click()
    expect(page.locator(".under-title")).to_contain_text("position 2 of 3")


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
def test_the_question_the_answer_and_both_ways_each_fit_a_phone(new_player, options):
    player = new_player(**options, viewport={"width": 390, "height": 720})
    page = player.page

    def in_view(*names):
        for name in names:
            for element in page.locator(name).all():
                expect(element).to_be_in_viewport(ratio=1)

    player.visit("/learn/5/")
    page.locator("#try-4").click()
    expect(page.locator(".verdict")).to_contain_text("King of diamonds")
    in_view(".still", ".verdict", "#answer")
    page.locator("#answer").click()
    expect(page.locator(".verdict")).to_contain_text("Queen of clubs")
    in_view(".still", ".verdict", ".ranks", "#play-out")
    page.get_by_role("button", name="Play it out").click()
    page.get_by_role("button", name="End").click()
    expect(page.locator(".way").last).to_contain_text("Score")
    in_view(".still", ".way", ".verdict", ".steps")
