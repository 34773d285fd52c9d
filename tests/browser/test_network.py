"""Lost connections, lost replies and servers that are down."""

import pytest
from playwright.sync_api import expect

from .support import DEAD_END, EASY, FAILURES, after, table_of


def lose_the_reply(route):
    """The server has the move and the browser its cookie, but the page never hears of it."""
    route.fetch()
    route.abort()


@pytest.mark.parametrize(
    "fail",
    [
        lambda route: route.abort(),
        lose_the_reply,
        lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"),
        lambda route: route.fulfill(status=500, body="<h1>The proxy is broken</h1>"),
        lambda route: route.fulfill(status=200, body="<h1>Somebody else’s page</h1>"),
        lambda route: route.fulfill(
            status=503, headers={"Retry-After": "1", "HX-Retarget": "#overlay"}
        ),
        lambda route: None,
    ],
    ids=["lost", "reply lost", "bad gateway", "proxy’s error", "strange page", "busy", "stalled"],
)
def test_failed_moves_stay_on_the_table_and_are_sent_until_they_are_saved(player, fail):
    player.open(EASY).play("1")
    with player.requests_failing(fail):
        player.page.keyboard.type("23")
        expect(player.sign).to_contain_text("not saved yet")
        assert player.read_table() == table_of(after(EASY, "123"))
        player.page.keyboard.press("d")
    expect(player.page.locator("#announce")).to_have_text("Your moves are saved.")
    expect(player.sign).to_have_text("Your moves are saved.")
    player.sees(after(EASY, "123s"))
    player.page.reload()
    player.sees(after(EASY, "123s"))


def test_a_turn_whose_reply_was_lost_is_not_doubled(player):
    player.tolerate(*FAILURES)
    player.open(EASY).play("1")
    player.intercept("**/*", lose_the_reply, times=1)
    player.play("s")
    player.sees(after(EASY, "1s"))
    player.page.reload()
    player.sees(after(EASY, "1s"))


@pytest.mark.parametrize(
    "fail", [lambda route: route.abort(), lose_the_reply], ids=["lost", "reply lost"]
)
def test_unsent_moves_survive_a_reload(player, fail):
    player.open(EASY)
    with player.requests_failing(fail):
        with player.page.expect_event("requestfailed"):
            player.page.keyboard.type("123d")
        player.page.reload()
        expect(player.sign).to_contain_text("not saved yet")
    player.sees(after(EASY, "123s"))


def test_unsent_moves_show_again_after_a_reload_and_belong_to_their_own_game(player):
    player.open(EASY)
    with player.requests_failing():
        player.page.keyboard.type("123")
        assert player.open(DEAD_END.restart()).read_table() == table_of(DEAD_END.restart())
        assert player.open(EASY).read_table() == table_of(after(EASY, "123"))
    player.sees(after(EASY, "123"))


def test_when_the_server_disagrees_the_table_becomes_its_own_and_says_why(player):
    player.open(EASY).play("1")
    with player.requests_failing():
        player.page.keyboard.type("23")
        player.play_elsewhere("s")
    player.sees(after(EASY, "1s"))
    expect(player.notice).to_contain_text("somewhere else")
    expect(player.page.locator("#announce")).to_contain_text("somewhere else")


def test_a_hole_finished_here_counts_although_the_game_has_gone_another_way(player):
    player.open(EASY).play("1")
    with player.requests_failing():
        game = player.finish_ahead()
        player.play_elsewhere("2")
    player.sees(after(EASY, "12"))
    assert player.finishes() == [(EASY.number, game.moves)]


def test_a_player_who_is_being_asked_something_is_still_told_that_the_game_has_moved_on(player):
    player.open(EASY).play("1")
    with player.requests_failing():
        player.page.keyboard.type("23n")
        player.play_elsewhere("s")
    player.sees(after(EASY, "1s"))
    expect(player.sign).to_have_count(0)
    expect(player.page.locator(".banner")).to_contain_text("somewhere else")


def test_a_hole_finished_offline_counts_although_the_csrf_cookie_has_gone(player):
    player.tolerate("403")
    player.open(EASY).go_offline()
    game = player.finish_ahead()
    player.context.clear_cookies(name="golf_csrf")
    player.go_online()
    player.sees(game)
    assert player.finishes() == [(EASY.number, game.moves)]


def test_moves_that_the_server_refuses_wait_and_the_sign_leads_to_the_cause(new_player, proxy):
    def block_cookies(exchange):
        del exchange.headers["Cookie"]
        status, body, headers = exchange.fetch()
        exchange.answer(status, body, [pair for pair in headers if pair[0] != "Set-Cookie"])

    player = new_player(site=proxy.site).open(EASY)
    player.tolerate("403")
    with proxy.behaving(block_cookies):
        game = player.play_ahead(EASY, "12")
        expect(player.sign).to_contain_text("not taking moves")
        player.sign.get_by_role("button", name="Why?").click()
        expect(player.dialog).to_contain_text("Cookies are needed")
        player.go_on("Close")
        game = player.play_ahead(game, "3")
    player.come_back()
    player.sees(game)


def test_a_page_of_another_release_reloads_itself_and_loses_no_move(player):
    player.open(EASY).play("1")
    player.page.evaluate("rulebook.release = 'earlier'")
    with player.page.expect_navigation(), player.requests_held():
        player.page.keyboard.type("23")
    player.sees(after(EASY, "123"))
    assert player.page.evaluate("rulebook.release") != "earlier"


def test_a_dialogs_button_that_needs_the_server_says_so_and_queues_nothing(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open(DEAD_END).go_offline()
    player.go_on("Share")
    expect(player.dialog).to_contain_text("needs a connection")
    player.go_online()
    player.sees(DEAD_END)
    expect(player.dialog.get_by_role("textbox")).to_have_count(0)
    player.go_on("Share")
    expect(player.dialog.get_by_role("textbox")).to_be_visible()


def test_a_tab_that_comes_back_into_view_shows_what_was_played_elsewhere(player):
    player.open(EASY).play("1")
    player.play_elsewhere("2s")
    player.come_back()
    player.sees(after(EASY, "12s"))
    player.play("s")
    player.sees(after(EASY, "12ss"))


@pytest.mark.parametrize(
    "fail",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(
            status=503, headers={"HX-Retarget": "#overlay"}, body="<dialog open>Sorry</dialog>"
        ),
        lambda route: route.fulfill(status=200, body="<h1>Sign in to this network</h1>"),
    ],
    ids=["lost", "database down", "strange page"],
)
def test_the_best_score_and_the_coachs_line_come_by_themselves_after_a_failure(player, fail):
    player.tolerate(*FAILURES)
    for pattern in ("**/best/**", "**/coach/**"):
        player.intercept(pattern, fail, times=1)
    player.open(DEAD_END)
    expect(player.page.locator("[data-best]")).to_have_text("1")
    expect(player.page.locator(".coach-line [data-skill]")).to_be_visible()
    expect(player.dialog).to_have_count(1)
