"""A page that is open plays on with no connection."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.engine.solver import solve
from game.play.links import deal_carrying
from tests.support.simple_players import leftmost, play

from .support import CLEARED, DEAD_END, EASY, SAVED, after, finished, phone, table_of

FRAME = """() => [document.title, ...[".title", "nav [aria-current]", "#about"].map(
  (selector) => document.querySelector(selector).textContent.trim().split(/\\s+/).join(" "),
)]"""


def close_and_reopen_browser(player, new_player):
    state = player.context.storage_state()
    player.page.close()
    return new_player(storage_state=state)


def cut_off(player):
    """The page has noticed, once it has tried."""
    player.go_offline()
    player.wait()
    return player


@pytest.mark.parametrize(
    "game",
    [CLEARED, play(Game(7, TRIPEAKS), leftmost), play(Game(7, BLACK_HOLE), leftmost)],
    ids=["golf", "tripeaks", "black hole"],
)
def test_a_hole_gets_its_result_offline_and_is_saved_when_the_site_is_next_opened(new_player, game):
    player, left = new_player(), game.position.left
    player.open(game.restart()).go_offline()
    player.play_ahead(game.restart(), game.moves)
    expect(player.notice).to_contain_text(f"Cards left: {left}." if left else "Table cleared")
    expect(player.dialog.get_by_role("button", name="New deal")).to_be_focused()
    expect(player.table).not_to_have_attribute("data-score", re.compile(""))
    headline = player.dialog.get_by_role("heading").inner_text()
    assert ("You won!" in headline) == (game.position.score <= game.rules.layout.par)
    player = close_and_reopen_browser(player, new_player).visit("/")
    player.sees(game)
    expect(player.table).to_have_attribute("data-score", str(game.position.score))
    assert player.dialog.get_by_role("heading").inner_text() == headline


def test_the_servers_result_follows_by_itself(player):
    player.open(CLEARED.restart()).go_offline()
    player.page.keyboard.type(CLEARED.moves + "s")
    expect(player.sign).to_contain_text("not saved yet")
    player.go_online()
    player.sees(CLEARED)
    expect(player.dialog.locator(".earned li").first).to_be_visible()
    expect(player.sign).to_have_text("Your moves are saved, and the deal that you finished counts.")


def test_when_the_connection_returns_one_line_says_what_was_saved_and_earned(player):
    cut_off(player.open(CLEARED.restart())).page.keyboard.type(CLEARED.moves)
    player.go_on("New deal")
    game = player.play_ahead(player.game_in_view(), "s")
    player.go_online()
    player.sees(game)
    expect(player.sign).to_contain_text(re.compile("the deal that you finished counts. .+"))
    expect(player.dialog).to_have_count(0)
    player.play("s")
    expect(player.sign).to_have_count(0)


def test_a_result_that_was_closed_offline_stays_closed(player):
    game = cut_off(player.open(EASY)).finish_ahead()
    player.go_on("Dismiss")
    player.go_online()
    expect(player.table).to_have_attribute("data-score", str(game.position.score))
    expect(player.dialog).to_have_count(0)


def test_the_sign_leaves_a_newcomer_the_guide(new_player):
    online, offline = (new_player(**phone(320, 568)).open(EASY) for _ in range(2))
    offline.go_offline()
    for move in "1s":
        online.play(move)
        offline.page.keyboard.press(move)
        expect(offline.sign).to_contain_text("not saved yet")
        expect(offline.notice).to_have_text(online.notice.inner_text())
    assert offline.table.bounding_box() == online.table.bounding_box()


def test_the_daily_turns_offline_and_its_undo_stops_at_a_turn(player):
    game = cut_off(player.visit("/daily/")).play_ahead(player.game_in_view(), "ssss")
    player.page.keyboard.press("u")
    expect(player.notice).to_contain_text("not allowed")
    player.go_online()
    player.sees(game)


@pytest.mark.parametrize(
    "query", ["rule=wrap&start=empty&jokers=2", "game=tripeaks", "game=blackhole"]
)
def test_the_next_hole_looks_as_the_server_would_show_it(player, query):
    first = cut_off(player.visit(f"/round/42/?{query}")).finish_ahead()
    score = first.position.score
    expect(player.dialog.locator(".nine li:not(.total) b:not(:empty)")).to_have_text(
        [str(score).replace("-", "−")]
    )
    player.go_on("Next")
    second = Game(round_deals(42)[1], first.rules)
    second = player.play_ahead(second, second.position.legal_moves[0])
    expect(player.table).to_have_attribute("data-hole", "2")
    expect(player.table).to_have_attribute("data-total", str(score))
    ahead = player.page.evaluate(FRAME)
    player.go_online()
    player.sees(second)
    assert player.page.evaluate(FRAME)[:3] == ahead[:3]
    assert player.page.evaluate(FRAME)[3].startswith(ahead[3])


@pytest.mark.parametrize(("answer", "given_up"), [("Keep it for later", 0), ("Give it up", 1)])
def test_new_asks_offline_too_and_the_answer_counts(player, answer, given_up):
    cut_off(player.open(EASY)).page.keyboard.type("1n")
    player.go_on(answer)
    dealt = player.play_ahead(player.game_in_view(), "ss")
    assert dealt.number != EASY.number
    player.go_online()
    player.sees(dealt)
    assert [one["given_up"] for one in player.history()] == [True] * given_up
    player.open(EASY).sees(EASY if given_up else after(EASY, "1"))


def test_restart_works_offline_and_marks_the_result_as_assisted(player):
    cut_off(player.open(EASY)).page.keyboard.type("1s")
    player.button("restart").dispatch_event("click")
    expect(player.dialog).to_contain_text("counts as assisted")
    player.go_on("Restart")
    assert player.read_table() == table_of(EASY)
    game = player.finish_ahead()
    player.go_online()
    player.sees(game)
    assert [(one["moves"], one["assisted"]) for one in player.history()] == [(game.moves, True)]


def test_a_deal_opens_by_its_number_and_the_tabs_and_the_menu_lead_to_games(player):
    wrap = Game(EASY.number, Rules(KingRule.WRAP))
    cut_off(player.open(wrap)).play_ahead(wrap, "s")
    player.page.get_by_role("link", name="Round").click()
    expect(player.table).to_have_attribute("data-hole", "1")
    player.page.get_by_role("link", name="One deal").click()
    assert player.read_table() == table_of(after(wrap, "s"))
    player.reveal(player.page.locator("#menu a[href$=tripeaks]")).click()
    assert player.game_in_view().rules == TRIPEAKS
    player.reveal(player.page.get_by_label("Deal number")).fill(" #1,234")
    player.page.keyboard.press("Enter")
    game = player.play_ahead(Game(1234, TRIPEAKS), "s")
    player.go_online()
    player.sees(game)


def test_a_deal_with_no_first_move_says_so_and_gives_no_score(player):
    cut_off(player.open(Game(7, BLACK_HOLE)))
    player.reveal(player.page.get_by_label("Deal number")).fill("11")
    player.page.keyboard.press("Enter")
    expect(player.dialog.get_by_role("heading")).to_have_text("This deal has no first move.")
    expect(player.dialog.get_by_role("button")).to_have_text(["New deal", "×"])


def test_where_deals_must_be_clearable_new_takes_twenty_checked_numbers(player):
    player.open(Game(7, BLACK_HOLE))
    player.until('localStorage.getItem("golf-solitaire:/ numbers single game=blackhole")')
    dealt = set()
    cut_off(player)
    for _ in range(20):
        player.page.keyboard.press("Shift+N")
        dealt.add(player.game_in_view())
    assert len(dealt) == 20
    assert {solve(game.position).score for game in sorted(dealt)[:2]} == {0}
    player.page.keyboard.press("Shift+N")
    expect(player.notice).to_contain_text("needs a connection")


def test_taps_made_while_new_is_on_its_way_land_on_the_new_deal(player):
    player.open(Game(93))
    with player.requests_held():
        player.page.keyboard.press("n")
        dealt = player.play_ahead(player.game_in_view(), "ss")
    player.sees(dealt)
    player.open(Game(93)).sees(Game(93))


@pytest.mark.parametrize("control", ["#sound", "#move-hint", "header a[href='/stats/']"])
def test_what_needs_the_server_says_so_and_holds_no_move_up(player, control):
    player.open(EASY).go_offline()
    game = player.play_ahead(EASY, "1")
    expect(player.sign).to_contain_text("not saved yet")
    player.page.locator(control).dispatch_event("click")
    expect(player.notice).to_contain_text("needs a connection")
    game = player.play_ahead(game, "23")
    player.go_online()
    player.sees(game)
    expect(player.page.locator("dialog[open], [data-hint], [data-sound]")).to_have_count(0)


def test_waiting_moves_are_sent_from_a_page_with_no_table_and_a_new_token(player):
    player.open(EASY).leave_moves_unsaved("12")
    player.context.clear_cookies(name="golf_csrf")
    player.visit("/rules/").until(SAVED)
    assert 'data-left="33"' in player.context.request.get("/").text()


def test_another_page_says_why_moves_were_not_made_and_leads_to_their_game(player):
    player.open(EASY).play("1")
    player.play_elsewhere("s")
    player.leave_moves_unsaved("23")
    banner = player.visit("/rules/").page.locator(".banner", has_text="somewhere else")
    player.submit(banner.get_by_role("link"))
    player.sees(after(EASY, "1s"))


@pytest.mark.parametrize(("answer", "kept"), [("Keep my moves", "1"), ("Use the link’s", "ss")])
def test_a_link_that_parts_from_the_players_game_takes_no_move_before_an_answer(
    player, answer, kept
):
    player.open(EASY).play("1")
    player.open(after(EASY, "ss")).choose("Not now")
    player.page.keyboard.press("d")
    expect(player.dialog).to_contain_text("already playing this game")
    assert player.read_table() == table_of(after(EASY, "ss"))
    player.dialog.get_by_text(answer).click()
    expect(player.page).to_have_url(f"/?seed={EASY.number}&rule=standard")
    player.page.wait_for_load_state()
    player.sees(after(EASY, kept))


def test_a_challenge_that_is_opened_again_shows_the_moves_that_waited(player):
    challenge = deal_carrying(finished(EASY), "beat")
    player.visit(challenge).play("1")
    player.sees(after(EASY, "1"))
    player.leave_moves_unsaved("23")
    player.visit(challenge).sees(after(EASY, "123"))


def test_records_show_a_finish_that_was_saved_as_they_opened(player):
    player.open(DEAD_END.restart()).leave_moves_unsaved(DEAD_END.moves)
    expect(player.visit("/stats/").page.locator('[data-stat="played"]')).to_have_text("1")
