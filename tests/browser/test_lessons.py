"""A lesson, played through."""

import pytest
from playwright.sync_api import expect

from game.engine.coach.lessons import Lesson
from game.engine.coach.practice import lesson_positions

from .support import NO_SCRIPT, phone


@pytest.mark.parametrize("options", [phone(), NO_SCRIPT], ids=["script", "no script"])
def test_a_run_is_played_by_keyboard_and_then_played_out_beside_the_other(new_player, options):
    player, puzzle = new_player(**options), lesson_positions(Lesson.LONG_RUN)[0]
    player.visit("/learn/1/")
    page = player.page
    for played, move in enumerate(puzzle.run):
        expect(page.locator("[name=played]")).to_have_value(str(played))
        page.locator(f"#try-{move}").press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Yes, that is the best play.")
    page.get_by_role("button", name="Play out both ways").click()
    page.get_by_role("button", name="End").click()
    expect(page.locator(".way").first).to_contain_text("The run ends")
    assert "try" not in page.url
    page.get_by_role("link", name="Next position").click()
    expect(page.locator("#position h2")).to_contain_text("position 2 of 3")
