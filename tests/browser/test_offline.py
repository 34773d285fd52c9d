"""A hole needs no network once it is dealt."""

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rules import BLACK_HOLE, TRIPEAKS
from game.play.links import deal_carrying
from game.play.shelf import ROOM
from tests.support.servers import Server
from tests.support.simple_players import leftmost, play

from .support import CLEARED, EASY, FAILURES, SAVED, after, finished, table_of


def play_unaided(player, game, moves):
    """Each move must show with no help from the server."""
    for move in moves:
        player.page.keyboard.press(move)
        game = game.after(move)
        assert player.read_table() == table_of(game)
    return game


def close_and_reopen_browser(player, new_player):
    state = player.context.storage_state()
    player.page.close()
    return new_player(storage_state=state)


@pytest.mark.parametrize(
    "game",
    [CLEARED, play(Game(7, TRIPEAKS), leftmost), play(Game(7, BLACK_HOLE), leftmost)],
    ids=["golf", "tripeaks", "black hole"],
)
def test_a_whole_hole_is_played_offline_and_saved_when_the_site_is_next_opened(new_player, game):
    player, left = new_player(), game.position.left
    player.open(game.restart()).go_offline()
    play_unaided(player, game.restart(), game.moves)
    expect(player.notice).to_contain_text(f"Cards left: {left}." if left else "Table cleared")
    expect(player.notice).to_contain_text("Your result follows")
    player = close_and_reopen_browser(player, new_player).visit("/")
    player.sees(game)
    expect(player.table).to_have_attribute("data-score", str(game.position.score))
    expect(player.page.locator("dialog.result:modal")).to_be_visible()


def test_the_result_follows_by_itself_and_the_sign_goes(player):
    player.open(CLEARED.restart()).go_offline()
    player.page.keyboard.type(CLEARED.moves + "s")
    expect(player.page.locator(".unsaved")).to_be_visible()
    player.go_online()
    player.sees(CLEARED)
    expect(player.dialog.locator(".earned li").first).to_be_visible()
    expect(player.page.locator(".unsaved")).to_have_count(0)


def test_the_daily_turns_offline_and_its_undo_stops_at_a_turn(player):
    game = Game(int(player.visit("/daily/").table.get_attribute("data-deal")))
    player.go_offline()
    game = play_unaided(player, game, "ssss")
    player.page.keyboard.press("u")
    expect(player.notice).to_contain_text("not allowed")
    player.go_online()
    player.sees(game)


def test_the_next_hole_of_a_round_brings_its_own_hidden_cards(player):
    first = Game(int(player.visit("/round/42/").table.get_attribute("data-deal")))
    player.play(finished(first).moves)
    player.choose("Next hole")
    second = Game(int(player.table.get_attribute("data-deal")))
    player.go_offline()
    assert second != first
    play_unaided(player, second, "ss")


def test_new_is_refused_offline_and_each_tap_lands_once_on_the_deal_in_view(player):
    game = Game(93)
    player.open(game).go_offline()
    player.button("new").click()
    expect(player.notice).to_contain_text("needs a connection")
    game = play_unaided(player, game, "ss")
    player.go_online()
    player.sees(game)
    player.open(game.restart()).sees(game)


def test_taps_made_while_new_is_on_its_way_stay_off_the_new_deal(player):
    player.open(Game(93))
    with player.requests_held():
        player.page.keyboard.press("n")
        play_unaided(player, Game(93), "ss")
    expect(player.table).not_to_have_attribute("data-deal", "93")
    player.sees(Game(int(player.table.get_attribute("data-deal"))))
    player.open(Game(93)).sees(Game(93))


@pytest.mark.parametrize("control", ["#move-restart", "#move-hint", "header a[href='/daily/']"])
def test_what_needs_the_server_says_so_and_holds_no_move_up(player, control):
    player.open(EASY).go_offline()
    game = play_unaided(player, EASY, "1")
    expect(player.notice).to_contain_text("not saved yet")
    player.page.locator(control).dispatch_event("click")
    expect(player.notice).to_contain_text("needs a connection")
    game = play_unaided(player, game, "23")
    player.go_online()
    player.sees(game)
    expect(player.page.locator("dialog[open], [data-hint]")).to_have_count(0)


def leave_moves_unsaved(player, moves):
    player.go_offline()
    player.page.keyboard.type(moves)
    player.page.close()
    player.go_online()
    player.open_tab()


def test_waiting_moves_are_sent_from_a_page_with_no_table_and_a_new_token(player):
    leave_moves_unsaved(player.open(EASY), "12")
    player.context.clear_cookies(name="golf_csrf")
    player.visit("/rules/").until(SAVED)
    assert 'data-left="33"' in player.context.request.get("/").text()


def test_another_page_says_why_moves_were_refused_and_leads_to_their_game(player):
    player.open(EASY).play("1")
    player.play_elsewhere("s")
    leave_moves_unsaved(player, "23")
    alert = player.visit("/rules/").page.get_by_role("alert")
    expect(alert).to_contain_text("moved on somewhere else")
    alert.get_by_role("link").click()
    player.sees(after(EASY, "1s"))


def test_a_tab_that_stays_open_sends_the_moves_of_one_that_closes(player):
    first = player.open(EASY).page
    player.open_tab()
    player.open(EASY).go_offline()
    first.keyboard.type("12")
    first.close()
    player.go_online()
    player.sees(after(EASY, "12"))


def test_two_tabs_show_the_same_waiting_moves_and_send_them_once(player):
    first = player.open(EASY).page
    player.open_tab()
    player.open(EASY).go_offline()
    first.keyboard.type("dd")
    expect(player.table).to_have_attribute("data-stock", "14")
    player.page.keyboard.type("d")
    expect(first.locator("#table")).to_have_attribute("data-stock", "13")
    answered = []
    player.context.on("response", lambda reply: answered.append(reply.request.post_data or ""))
    player.go_online()
    player.sees(after(EASY, "sss"))
    expect(first.locator(".unsaved")).to_have_count(0)
    assert "".join(answered).count("stock") == 3
    first.keyboard.type("d")
    player.sees(after(EASY, "ssss"))


@pytest.fixture
def asked_for_room(player):
    for number in range(1, ROOM + 1):
        player.open(Game(number)).play("s")
    player.open(EASY).go_offline()
    player.page.keyboard.type("123d")
    player.go_online()
    expect(player.dialog).to_contain_text("No room")
    return player


def test_a_question_about_a_full_shelf_holds_the_waiting_moves_through_a_reload(asked_for_room):
    player = asked_for_room
    player.page.reload()
    player.dialog.locator("[name=give_up]").first.check()
    player.choose("Give it up")
    player.sees(after(EASY, "123s"))


def test_waiting_moves_are_saved_once_room_is_made_on_the_shelf(asked_for_room):
    page = asked_for_room.page
    asked_for_room.dialog.get_by_role("link", name="Your games").click()
    page.locator("[name=give_up]").first.click()
    page.get_by_role("button", name="Give it up").click()
    expect(page.locator("main")).to_contain_text(f"Deal {EASY.number}")
    asked_for_room.open(EASY).sees(after(EASY, "123s"))


def test_closing_the_question_takes_the_waiting_moves_back(asked_for_room):
    asked_for_room.choose("Dismiss")
    asked_for_room.sees(EASY)
    expect(asked_for_room.page.locator(".unsaved")).to_have_count(0)


@pytest.mark.parametrize(("answer", "kept"), [("Keep my moves", "1"), ("Use the link’s", "sss")])
def test_moves_made_on_a_link_follow_the_answer_about_it(player, answer, kept):
    player.open(EASY).play("1")
    player.open(after(EASY, "ss")).choose("Not now")
    player.page.keyboard.press("d")
    player.dialog.get_by_text(answer).click()
    player.sees(after(EASY, kept))


def test_a_challenge_that_is_opened_again_shows_the_moves_that_waited(player):
    challenge = deal_carrying(finished(EASY), "beat")
    player.visit(challenge).play("1")
    player.sees(after(EASY, "1"))
    leave_moves_unsaved(player, "23")
    player.visit(challenge).sees(after(EASY, "123"))


def test_records_show_a_finish_that_was_saved_as_they_opened(player):
    leave_moves_unsaved(player.open(CLEARED.restart()), CLEARED.moves)
    expect(player.visit("/stats/").page.locator('[data-stat="played"]')).to_have_text("1")


@pytest.fixture(scope="module")
def stoppable():
    with Server(GOLF_WORKERS=1, GOLF_PATH_PREFIX="/golf", GOLF_TIME_ZONE="UTC") as server:
        yield server


def test_with_the_server_gone_the_site_opens_at_the_hole_in_hand(new_player, stoppable):
    player = new_player(site=f"http://{stoppable.address}", service_workers="allow")
    player.tolerate(*FAILURES)
    page = player.visit("/golf/daily/").page
    daily = Game(int(player.table.get_attribute("data-deal")))
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    player.visit("/golf/rules/").visit(f"/golf/?seed={EASY.number}").play("1")
    stoppable.stop()
    page.keyboard.type("2")
    page.reload()
    assert player.read_table() == table_of(after(EASY, "12"))
    game = play_unaided(player, after(EASY, "12"), "3s")
    player.visit("/golf/daily/")
    daily = play_unaided(player, daily, "ss")
    player.visit("/golf/stats/")
    expect(page.get_by_role("heading", level=1)).to_have_text("No connection")
    page.get_by_role("link", name="Back to the game").click()
    expect(player.table).to_have_attribute("data-stock", "14")
    stoppable.start()
    player.sees(daily)
    player.visit(f"/golf/?seed={EASY.number}").sees(game)
    kept = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => new URL(url).pathname);
    }""")
    assert [path for path in kept if "/static/" not in path] == ["/golf/offline/"]


def test_with_the_server_gone_the_tabs_keep_to_their_game(new_player, stoppable):
    player = new_player(site=f"http://{stoppable.address}", service_workers="allow")
    player.tolerate(*FAILURES)
    player.visit(f"/golf/?seed={EASY.number}").play("1")
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    player.visit("/golf/?seed=7&game=tripeaks")
    stoppable.stop()
    for tab, number in (("deal/", EASY.number), ("deal/?game=tripeaks", 7)):
        expect(player.visit(f"/golf/{tab}").table).to_have_attribute("data-deal", str(number))
    stoppable.start()
