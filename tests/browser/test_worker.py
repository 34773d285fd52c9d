"""Opening the site when the server is stopped, slow, or hidden by a proxy."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.engine.deals import daily_number
from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import TRIPEAKS, KingRule, Rules
from tests.support.servers import Server

from .proxy import Exchange
from .support import DEAD_END, EASY, FAILURES, after, table_of

CACHED = """await caches.open(`offline:${(await navigator.serviceWorker.ready).scope}`)
  .then((cache) => cache.keys()).then((all) => all.map(({ url }) => new URL(url).pathname))"""
# With no icon of its own, the browser would ask the site for one after the proxy has let go.
SIGN_IN = b'<head><link rel="icon" href="data:,"></head><h1>Sign in to this network</h1>'


def arrive(new_player, site, address):
    player = new_player(site=site, service_workers="allow")
    player.tolerate(*FAILURES)
    return player.visit(address).install_worker()


@pytest.fixture
def visitor(new_player, proxy):
    player = arrive(new_player, proxy.site, f"/?seed={EASY.number}")
    player.play("1")
    player.sees(after(EASY, "1"))
    return player


def shows(player, game):
    expect(player.table).to_be_visible()
    expect(player.table).to_have_attribute("data-deal", str(game.number))
    assert player.read_table() == table_of(game)


def test_after_one_visit_a_round_a_new_one_and_the_daily_need_no_server(new_player):
    with Server(GOLF_WORKERS=1, GOLF_PATH_PREFIX="/golf", GOLF_TIME_ZONE="UTC") as server:
        player = arrive(new_player, f"http://{server.address}", "/golf/round/42/")
        page, played = player.page, []
        server.stop()
        for number, deal in enumerate(round_deals(42), 1):
            shows(player, Game(deal))
            played.append(player.finish_ahead())
            if number == 5:
                page.reload()
            expect(player.dialog.locator(".nine li:not(.total) b:not(:empty)")).to_have_count(
                number
            )
            if number < 9:
                player.go_on("Next hole")
        total = sum(hole.position.score for hole in played)
        expect(player.dialog).to_contain_text(f"You finished the round with {total}")
        player.go_on("New round")
        played.append(player.finish_ahead())
        player.go_on("Next hole")
        in_hand = player.play_ahead(player.game_in_view(), "ss")

        player.visit("/golf/daily/")
        shows(player, Game(daily_number(datetime.now(UTC).date())))
        played.append(player.finish_ahead())
        player.visit("/golf/?seed=7&game=tripeaks")
        shows(player, Game(7, TRIPEAKS))
        player.page.keyboard.press("s")
        shows(player.visit("/golf/deal/?game=tripeaks"), Game(7, TRIPEAKS, "s"))
        shows(player.visit("/golf/round/"), in_hand)
        player.submit(player.reveal(page.locator("#menu a[href$='/rules/']")))
        expect(page.get_by_role("heading", level=1)).to_have_text("How to play")
        player.visit("/golf/stats/")
        expect(page.get_by_role("heading", level=1)).to_have_text("No connection")
        expect(page.locator("#started a")).to_have_count(2)
        page.locator("#started a[href*=round]").click()
        shows(player, in_hand)

        player.tolerate("status of 400")
        server.restart(GOLF_ALLOWED_HOSTS="mistyped.example")
        expect(player.sign).to_contain_text("not taking moves")
        server.restart(GOLF_ALLOWED_HOSTS="127.0.0.1")
        player.sees(in_hand)
        expect(player.sign).to_contain_text("the 11 deals that you finished count")
        assert player.finishes() == [(hole.number, hole.moves) for hole in played]
        assert not any("late" in one or "assisted" in one for one in player.history())
        kept = [path for path in page.evaluate(f"async () => {CACHED}") if "." not in path]
        assert sorted(kept) == ["/golf/offline/", "/golf/offline/rules/"]


def test_with_no_table_stored_a_slow_servers_table_comes_late_and_nothing_reloads(visitor, proxy):
    visitor.visit("/rules/").page.evaluate("localStorage.clear()")
    loads = []
    visitor.page.on("load", loads.append)

    def answer_after_five_seconds(exchange):
        exchange.hang(5)

    with proxy.behaving(answer_after_five_seconds):
        shows(visitor.visit("/"), after(EASY, "1"))
    assert len(loads) == 1


def test_with_the_server_hanging_and_the_http_cache_cleared_the_stored_table_shows(visitor, proxy):
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    with proxy.behaving(Exchange.hang):
        shows(visitor.visit(f"/?seed={EASY.number}&rule=standard"), after(EASY, "1"))
        visitor.play_ahead(after(EASY, "1"), "2")
        shows(visitor.visit("/"), after(EASY, "12"))
    visitor.sees(after(EASY, "12"))


def test_a_proxys_own_error_page_does_not_hide_the_stored_table(visitor, proxy):
    for status in (500, 502, 503, 504, 522):
        with proxy.behaving(lambda exchange, status=status: exchange.answer(status, b"Sorry")):
            shows(visitor.visit("/"), after(EASY, "1"))


@pytest.mark.parametrize("status", [200, 302, 401, 511])
def test_a_networks_page_for_signing_in_is_named_and_can_be_reached(visitor, proxy, status):
    def want_sign_in(exchange):
        if exchange.path == "/sign-in":
            exchange.answer(200, SIGN_IN)
        else:
            exchange.answer(status, SIGN_IN, {"Location": "/sign-in"}.items())

    visitor.tolerate("status of 401")
    with proxy.behaving(want_sign_in):
        visitor.page.keyboard.press("2")
        expect(visitor.sign).to_contain_text("wants you to sign in")
        visitor.sign.get_by_role("link", name="Sign in").click()
        expect(visitor.page.get_by_role("heading")).to_have_text("Sign in to this network")
    visitor.visit("/").sees(after(EASY, "12"))


def test_emptied_caches_are_filled_again_but_never_with_a_page_for_signing_in(visitor, proxy):
    needed = [one for one in visitor.page.evaluate(f"async () => {CACHED}") if "/looks/" not in one]
    visitor.page.evaluate("async () => caches.delete((await caches.keys())[0])")
    refused = []

    def stand_in_for_the_offline_page(exchange):
        if exchange.path == "/offline/":
            exchange.answer(200, SIGN_IN)
            refused.append(exchange)
        else:
            exchange.forward()

    with proxy.behaving(stand_in_for_the_offline_page):
        # By the second try, the worker is done with the first.
        while len(refused) < 2:
            visitor.visit("/rules/")
    assert "/offline/" not in visitor.page.evaluate(f"async () => {CACHED}")
    visitor.visit("/").until(f"((all) => {needed}.every((one) => all.includes(one)))({CACHED})")
    with proxy.behaving(lambda exchange: None):
        shows(visitor.visit("/"), after(EASY, "1"))


def test_how_to_play_keeps_the_players_large_text_and_king_rule_with_no_connection(visitor, proxy):
    visitor.visit("/relaxed/").submit(visitor.page.locator("main form button"))
    visitor.sees(visitor.game_in_view())
    online = visitor.visit("/rules/").page.locator(".basics").inner_text()
    assert "a King on an Ace" in online
    with proxy.behaving(lambda exchange: None):
        expect(visitor.visit("/rules/").page.locator("body")).to_have_class("large")
        expect(visitor.page.locator(".basics")).to_have_text(online, use_inner_text=True)


def test_a_round_keeps_its_own_rule_with_no_connection_when_a_link_names_none(visitor, proxy):
    game = Game(round_deals(42)[0], Rules(KingRule.WRAP), "ss")
    visitor.visit("/round/42/?rule=wrap").play("ss")
    visitor.sees(game)
    with proxy.behaving(lambda exchange: None):
        shows(visitor.visit("/round/42/"), game)


def test_a_game_that_was_begun_again_opens_from_that_address_with_no_connection(visitor, proxy):
    visitor.open(DEAD_END.restart()).play(DEAD_END.moves)
    visitor.sees(DEAD_END)
    again = f"/?seed={DEAD_END.number}&rule=standard&again=1"
    visitor.visit(again)
    with proxy.behaving(lambda exchange: None):
        game = visitor.play_ahead(DEAD_END.restart(), "ss")
        shows(visitor.visit(again), game)
    visitor.sees(game)
