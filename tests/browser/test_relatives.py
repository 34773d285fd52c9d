"""TriPeaks and Black Hole by tap, drag, keys and screen reader, and with no script."""

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS

from .hand import at, sit_down
from .support import NO_SCRIPT, after, best_line, find_deal, is_legal, table_of

RELATIVES = pytest.mark.parametrize("rules", [TRIPEAKS, BLACK_HOLE], ids=["tripeaks", "black hole"])
# Places J and K cover place A, and can be played in that order.
UNCOVERS = find_deal(lambda game: is_legal(game, "jk"), TRIPEAKS)


def cleared(rules):
    game = Game(5, rules)
    return after(game, best_line(game))


@RELATIVES
def test_a_deal_is_cleared_by_the_keys_on_its_cards(player, rules):
    game = cleared(rules)
    player.open(game.restart()).play(game.moves)
    player.sees(game)
    expect(player.dialog).to_contain_text("You won!")


@RELATIVES
@pytest.mark.parametrize("way", ["tap", "drag", "screen reader"])
def test_cards_are_played(new_player, rules, way):
    game = cleared(rules)
    player, hand = sit_down(new_player, "touch")
    player.open(game.restart())
    for count, move in enumerate(game.moves[:8], 1):
        button = player.button(move)
        if way == "screen reader":
            button.evaluate("button => button.click()")
        elif way == "drag" and move != "s":
            hand.drag(at(button), at(player.top_of_waste()))
        else:
            # A second apart however quick the machine, or a second turn would be a bounce.
            hand.tap(at(button), timestamp=hand.now() + count)
        player.sees(game._replace(moves=game.moves[:count]))


@RELATIVES
def test_cards_are_played_with_no_script(new_player, rules):
    game = cleared(rules)
    player = new_player(**NO_SCRIPT).open(game.restart())
    player.click(*game.moves[:4])
    player.sees(game._replace(moves=game.moves[:4]))


def test_a_letter_plays_its_place_and_with_shift_gives_the_command(player):
    game = find_deal(lambda game: is_legal(game, "hdf"), BLACK_HOLE)
    player.open(game).keys("h", "d", "f", "Space", "Shift+H")
    player.sees(after(game, "hdf"))
    expect(player.notice).not_to_be_empty()
    expect(player.page.locator(":fullscreen")).to_have_count(0)


def test_a_play_that_uncovers_a_card_shows_that_card_at_once(player):
    player.open(UNCOVERS)
    with player.requests_held():
        player.page.keyboard.type("jk")
        assert player.read_table() == table_of(after(UNCOVERS, "jk"))
    player.sees(after(UNCOVERS, "jk"))
    with player.requests_held():
        player.page.keyboard.press("u")
        assert player.read_table() == table_of(after(UNCOVERS, "j"))
    player.sees(after(UNCOVERS, "j"))


def test_a_tap_on_a_card_that_was_just_uncovered_plays_it(new_player):
    game = find_deal(lambda game: is_legal(game, "jka"), TRIPEAKS)
    player, hand = sit_down(new_player, "touch")
    player.open(game)
    with player.requests_held():
        player.page.keyboard.type("jk")
        hand.tap(at(player.page.locator('[data-place="a"]')))
    player.sees(after(game, "jka"))


def test_in_a_round_undo_does_not_run_ahead_past_a_card_turned_up(player):
    number, game = next(
        (number, game)
        for number in range(1, 9999)
        if is_legal(game := Game(round_deals(number)[0], TRIPEAKS), "jk")
    )
    player.visit(f"/round/{number}/?game=tripeaks")
    with player.requests_held():
        player.page.keyboard.type("jku")
        expect(player.table).to_have_attribute("data-left", "26")
    player.sees(after(game, "jk"))
    expect(player.notice).to_contain_text("Undo stops")


def test_the_focus_moves_on_from_a_place_that_is_emptied(player):
    player.open(UNCOVERS).button("j").focus()
    player.keys("Enter")
    player.sees(after(UNCOVERS, "j"))
    expect(player.page.locator("#table .lit:focus")).to_be_visible()
