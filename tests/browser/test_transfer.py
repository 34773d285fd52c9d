"""Moving to a new browser with a file."""

import pytest
from playwright.sync_api import expect

from .support import EASY, NO_SCRIPT, after


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
def test_a_downloaded_file_is_added_elsewhere_and_back_shows_a_page(player, new_player, options):
    player.open(EASY).play("12")
    with player.visit("/devices/").page.expect_download() as download:
        player.page.get_by_role("link", name="Download my games").click()
    elsewhere = new_player(**options).visit("/devices/")
    page = elsewhere.page
    page.get_by_label("A file of games that you downloaded").set_input_files(download.value.path())
    page.get_by_role("button", name="Add to my games").click()
    page.wait_for_url("**/stats/")
    page.go_back()
    expect(page.locator("main h1")).to_be_visible()
    elsewhere.visit("/").sees(after(EASY, "12"))
