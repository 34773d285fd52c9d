"""The page runs ahead of the server, and the server has the last word."""

import random

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.notation import TURN
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.presenters.words import card_name

from .hand import at
from .support import CLEARED, EASY, MOTION, after, find_deal, is_legal, table_of

# All that a player sees or hears of the table.
LOOK = """(page) => {
  const all = (selector, read) => [...page.querySelectorAll(selector)].map(read);
  return {
    cards: all("#table .card", (one) => one.dataset.card ? one.outerHTML : "back"),
    buttons: all("#table button, #move-undo, #move-redo, #move-hint", (one) => [
      one.id, one.name, one.value, one.ariaLabel, one.ariaDisabled,
      one.matches(".lit"), one.matches(".gone"), one.matches("[data-fits]"),
    ]),
    counters: all("#left, .run, #move-stock b, .unseen li", (one) => [
      one.hidden, one.className, one.textContent.trim(),
    ]),
  };
}"""

RUN = max(CLEARED.moves.split(TURN), key=len)
BEFORE_RUN = CLEARED._replace(moves=CLEARED.moves[: CLEARED.moves.index(RUN)])


def test_every_play_of_a_run_shows_before_any_reply_and_they_are_saved_together(player):
    assert len(RUN) >= 7
    batches = player.open(BEFORE_RUN).record_batches()
    with player.requests_held():
        for count, move in enumerate(RUN, 1):
            player.page.keyboard.press(move)
            game = after(BEFORE_RUN, RUN[:count])
            assert player.read_table() == table_of(game)
            assert player.table.get_attribute("data-left") == str(game.position.left)
            assert player.page.inner_text("#left") == str(game.position.left)
            assert player.page.text_content(".run b") == str(count)
            lit = player.page.locator(".front.lit").evaluate_all(
                "all => all.map((one) => one.value)"
            )
            assert tuple(lit) == game.position.plays
    player.sees(game)
    assert batches == [[RUN[0]], list(RUN[1:])]


def test_a_whole_run_is_undone_and_redone_before_any_reply(player):
    player.open(after(BEFORE_RUN, RUN))
    with player.requests_held():
        for count in reversed(range(len(RUN))):
            player.page.keyboard.press("u")
            assert player.read_table() == table_of(after(BEFORE_RUN, RUN[:count]))
        player.page.keyboard.press("Control+y")
        assert player.read_table() == table_of(after(BEFORE_RUN, RUN[0]))
    player.sees(after(BEFORE_RUN, RUN[0]))


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(KingRule.WRAP, True, 2, DOUBLE_GOLF), TRIPEAKS, BLACK_HOLE],
    ids=["golf", "house rules", "tripeaks", "black hole"],
)
def test_the_page_the_server_and_the_engine_agree_as_the_network_comes_and_goes(player, rules):
    game, chance, made = Game(7, rules), random.Random(1), set()
    player.choose_settings(on=["Counting aid"])
    player.open(game)
    for _ in range(4):
        player.go_offline()
        for _ in range(chance.randint(1, 16)):
            key, game = random_step(game, chance)
            made.add(key)
            player.page.keyboard.press(key)
            assert player.read_table() == table_of(game)
        ahead = player.page.evaluate(f"({LOOK})(document)")
        player.go_online()
        player.sees(game)
        assert ahead == look_at_the_servers_markup(player)
    assert {"u", "Control+y"} < made


def random_step(game, chance):
    """A key, and the game after it."""
    luck = chance.random()
    if game.position.over or (game.moves and luck < 0.25):
        return "u", game.undo()
    if game.undone and luck < 0.6:
        return "Control+y", game.redo()
    move = chance.choice(game.position.legal_moves)
    return move, game.after(move)


def look_at_the_servers_markup(player):
    """The script has not drawn on this."""
    html = player.context.request.get(player.page.url).text()
    return player.page.evaluate(
        f"html => ({LOOK})(new DOMParser().parseFromString(html, 'text/html'))", html
    )


def test_a_card_that_fits_flies_to_the_waste_before_the_reply(new_player):
    player = new_player(**MOTION)
    player.open(EASY).wait_for_stillness()
    home, waste = at(player.card("1")), at(player.top_of_waste())
    player.freeze_motion()
    with player.requests_held():
        player.page.keyboard.press("1")
        assert at(player.top_of_waste()) == pytest.approx(home, abs=2)
    player.sees(after(EASY, "1"))
    assert at(player.top_of_waste()) == pytest.approx(home, abs=2), "The reply cut its flight short"
    player.finish_motion()
    assert at(player.top_of_waste()) == pytest.approx(waste, abs=2)


def test_a_card_that_does_not_fit_stays_and_holds_nothing_up(player):
    home = player.open(EASY).card("7").bounding_box()
    with player.requests_held():
        player.page.keyboard.press("7")
        assert player.card("7").bounding_box() == home
        player.page.keyboard.press("1")
        assert player.read_table() == table_of(after(EASY, "1"))
    player.sees(after(EASY, "1"))


def test_a_turn_shows_its_card_at_once_and_what_follows_is_judged_against_it(player):
    game = find_deal(
        lambda game: is_legal(game, "1") and is_legal(game, "s2") and not is_legal(game, "s1")
    )
    player.open(game)
    with player.requests_held():
        player.page.keyboard.type("d12")
        assert player.read_table() == table_of(after(game, "s2"))
    player.sees(after(game, "s2"))


@pytest.mark.parametrize("rules", [Rules(), TRIPEAKS], ids=["golf", "tripeaks"])
def test_no_hidden_card_is_in_the_text_the_markup_or_an_accessible_name(player, rules):
    game = after(Game(7, rules), "ss")
    player.open(game.restart()).keys("s", "s", "s", "u")
    player.sees(game)
    page = player.page.content() + player.page.locator("body").aria_snapshot()

    def is_named(card):
        return f'data-card="{card}"' in page or card_name(card) in page

    assert is_named(game.position.waste[-1])
    assert [card for card in game.position.sight.unseen if is_named(card)] == []


def test_undo_does_not_run_ahead_past_a_turn_in_a_round(player):
    player.visit("/round/42/").play("s")
    before = player.read_table()
    with player.requests_held():
        player.page.keyboard.press("u")
        assert player.read_table() == before
    expect(player.notice).to_contain_text("Undo stops")


def test_plays_show_while_a_hint_is_awaited_and_the_outdated_hint_does_not(player):
    player.open(EASY)
    with player.requests_held():
        player.page.keyboard.type("h1")
        assert player.read_table() == table_of(after(EASY, "1"))
    player.sees(after(EASY, "1"))
    expect(player.page.locator("[data-hint], .step")).to_have_count(0)


def test_a_batch_has_at_most_100_presses(player):
    player.open(EASY).go_offline()
    player.page.evaluate("""() => {
      for (const key of "1u".repeat(50) + "123") {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
    }""")
    batches = player.record_batches()
    player.go_online()
    player.sees(after(EASY, "123"))
    assert [name for batch in batches for name in batch] == ["1", "undo"] * 50 + ["1", "2", "3"]
    assert batches[-1] == ["1", "2", "3"]


def test_a_play_is_announced_before_the_reply(player):
    player.open(EASY)
    with player.requests_held():
        player.page.keyboard.press("1")
        expect(player.page.locator("#announce")).to_contain_text("Played")
        expect(player.page.locator("#announce")).to_contain_text("column 2, fits")
        player.page.keyboard.press("d")
        turned = card_name(EASY.position.stock[0])
        expect(player.page.locator("#announce")).to_contain_text(f"Turned {turned}. 15 in")
