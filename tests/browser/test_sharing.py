"""One tap shares a result: by the share sheet, else the clipboard, else selected text."""

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from .support import DEAD_END, NO_SCRIPT

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def share(player, sheet):
    """Returns the text on offer."""
    player.page.add_init_script(f"navigator.share = {sheet}")
    text = player.open(DEAD_END).dialog.locator("[data-share]").get_attribute("data-share")
    player.choose("Share")
    return text


def refusing(name):
    return f"async () => {{ window.asked = true; throw new DOMException('', '{name}') }}"


def test_one_tap_opens_the_share_sheet_with_one_text_and_one_link(player):
    text = share(player, "async (data) => { window.shared = data }")
    assert player.page.evaluate("shared") == {"text": text}
    assert text.count(player.site) == 1
    expect(player.page.locator("dialog.result:modal")).to_be_visible()


@pytest.mark.parametrize("sheet", ["undefined", refusing("NotAllowedError")], ids=["none", "fails"])
def test_with_no_share_sheet_the_text_is_copied(new_player, sheet):
    player = new_player(**CLIPBOARD)
    text = share(player, sheet)
    expect(player.dialog.get_by_role("alert")).to_have_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == text


def test_a_share_sheet_that_is_closed_leaves_the_clipboard_alone(new_player):
    player = new_player(**CLIPBOARD)
    player.page.add_init_script("navigator.clipboard.writeText = () => { window.copied = true }")
    share(player, refusing("AbortError"))
    assert player.page.evaluate("[window.asked, window.copied]") == [True, None]


@pytest.mark.parametrize(
    ("sheet", "clipboard", "status"),
    [
        ("async () => {}", "async () => {}", ""),
        (refusing("NotAllowedError"), "async () => {}", "Copied."),
        ("undefined", "undefined", "Selected, ready for you to copy."),
    ],
    ids=["sheet", "clipboard", "selection"],
)
def test_a_box_to_send_falls_back_in_the_same_way(player, sheet, clipboard, status):
    box = render_to_string("game/parts/send.html", {"id": "x", "label": "Link", "text": "Come!"})
    player.visit("/rules/").page.evaluate(
        f"""box => {{
          navigator.share = {sheet};
          navigator.clipboard.writeText = {clipboard};
          document.querySelector("main").innerHTML = box;
        }}""",
        box,
    )
    player.choose("Share")
    expect(player.page.locator(".copy [role=status]")).to_have_text(status)
    has_failed = clipboard == "undefined"
    expect(player.page.locator("textarea")).to_be_visible(visible=has_failed)
    assert player.page.evaluate("getSelection().toString()") == ("Come!" if has_failed else "")


def test_with_no_script_a_box_to_send_shows_its_text_and_no_buttons(new_player):
    player = new_player(**NO_SCRIPT).visit("/devices/")
    player.choose("Show my private link")
    expect(player.page.locator("#copy-link")).to_be_visible()
    expect(player.page.locator(".copy button:visible")).to_have_count(0)


def test_with_no_clipboard_the_text_is_shown_selected(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    offered = share(player, "undefined")
    text = player.dialog.get_by_role("textbox")
    expect(text).to_be_focused()
    assert player.page.evaluate("getSelection().toString()") == text.input_value() == offered
    player.choose("Copy")
    expect(player.dialog).to_contain_text("ready for you to copy")
    expect(text).to_be_focused()
