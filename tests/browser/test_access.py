"""Screen readers, the focus, and play without colour."""

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.presenters.words import card_name

from .support import CLEARED, DEAD_END, EASY, after, finished

LISTEN = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
    const observer = new MutationObserver(() => heard.push(region.textContent));
    observer.observe(region, { childList: true, characterData: true, subtree: true });
  }
}"""


def accessibility_tree(player):
    """The role, name and description of all that Chromium gives a screen reader."""
    session = player.context.new_cdp_session(player.page)
    return [
        tuple(node.get(part, {}).get("value", "") for part in ("role", "name", "description"))
        for node in session.send("Accessibility.getFullAXTree")["nodes"]
        if not node["ignored"]
    ]


def test_every_column_can_be_read_out(player):
    tree = accessibility_tree(player.open(EASY))
    for number, (*behind, front) in enumerate(EASY.position.columns, 1):
        name = f"{card_name(front)}, column {number}"
        (about,) = (about for role, said, about in tree if role == "button" and name in said)
        assert ", ".join(map(card_name, reversed(behind))) in about
    assert ("image", card_name(EASY.position.waste[-1]), "") in tree
    assert ("button", "Turn the stock, 16 in it", "") in tree


def test_each_move_is_announced_once(player):
    player.open(EASY).play("s")
    player.skip_guide().keys("u")
    player.page.evaluate(LISTEN)
    for key in "71du":
        player.keys(key)
    played, turned = (card_name(card) for card in after(EASY, "1s").position.waste[1:])
    heard = player.page.evaluate("heard")
    expected = ["does not fit", f"Played {played}", f"Turned {turned}", "Undone"]
    assert len(heard) == len(expected)
    assert all(words in said for words, said in zip(expected, heard, strict=True))


def test_the_result_is_read_out_once_by_its_dialog(player):
    player.open(CLEARED.undo()).play(CLEARED.moves[-1])
    tree = accessibility_tree(player)
    ((name, about),) = ((name, about) for role, name, about in tree if role == "dialog")
    assert "Cleared, with 6 cards to spare" in name
    assert "−6" in about
    assert "status" not in [role for role, _, _ in tree]


def test_a_screen_readers_click_plays_a_card(player):
    player.open(EASY).button("1").evaluate("button => button.click()")
    player.sees(after(EASY, "1"))


def test_the_focus_stays_put_across_moves(player):
    player.open(EASY)
    controls = [player.button(move) for move in ("1", "s", "undo", "undo", "undo", "hint")]
    for control in (*controls, player.page.locator("#highlights")):
        player.reveal(control).focus()
        player.keys("Enter")
        expect(control).to_be_focused()


@pytest.mark.parametrize("way_out", ["Escape", "Enter"])
def test_dialogs_take_the_focus_and_give_it_back(player, way_out):
    player.visit("/round/42/").play(finished(Game(round_deals(42)[0])).moves)
    player.choose("Next hole")
    player.play("s")
    for control in ("#move-new", "#show-card", "#move-restart", "#show-keys"):
        opener = player.page.locator(control)
        player.reveal(opener).focus()
        player.keys("Enter")
        expect(player.page.locator("dialog:modal :focus")).to_have_count(1)
        player.keys(way_out)
        expect(opener).to_be_focused()


def test_the_focus_returns_to_the_table_after_a_result_and_its_sharing(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    last_move = player.open(DEAD_END.undo()).button(DEAD_END.moves[-1])
    last_move.focus()
    player.keys("Enter")
    player.choose("Share")
    player.choose("Back to the result")
    player.choose("Undo")
    expect(last_move).to_be_focused()


def test_with_forced_colours_suits_fitting_cards_and_the_hint_differ_in_shape(new_player):
    player = new_player(forced_colors="active")
    player.hint_that_stays(EASY)
    page = player.page
    suits = page.locator("#sS, #sH, #sC, #sD").evaluate_all(
        "all => all.map((suit) => suit.outerHTML.replace(suit.id, ''))"
    )
    assert len(set(suits)) == 4

    def drawn(control, part, style):
        return control.evaluate(f"one => getComputedStyle(one, '{part}').{style}")

    assert "polygon" in drawn(player.button("1"), "::after", "clipPath")
    assert drawn(player.button("1"), "::after", "backgroundColor") != drawn(
        page.locator("body"), "", "backgroundColor"
    )
    assert drawn(player.button("7"), "::after", "content") == "none"
    assert drawn(page.locator("[data-hint]"), "::before", "borderStyle") == "dashed"


def test_a_control_that_goes_away_hands_the_focus_to_the_cards(player):
    player.open(EASY).play("1")
    player.page.locator("#skip-guide").focus()
    player.keys("Enter")
    expect(player.page.locator("#table .lit").first).to_be_focused()
