"""Moving to a new browser."""

import pytest
from playwright.sync_api import expect

from .support import EASY, NO_SCRIPT, after


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
def test_going_back_after_an_import_shows_a_page(player, new_player, options):
    player.open(EASY).play("12")
    code = player.visit("/transfer/").page.get_by_label("This browser’s code").input_value()
    elsewhere = new_player(**options).visit("/transfer/")
    page = elsewhere.page
    page.get_by_label("A code or a private link from another browser").fill(
        f"Hello!\n{code}\nLove, Jo"
    )
    page.get_by_role("button", name="Check this code").click()
    page.get_by_role("button", name="Import and replace").click()
    page.wait_for_url("**/stats/")
    page.go_back()
    expect(page.locator("main h1")).to_be_visible()
    elsewhere.visit("/").sees(after(EASY, "12"))
