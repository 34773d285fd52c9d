"""The daily deal, and sharing its result."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from game.engine.deals import daily_day, daily_number
from game.engine.history import Game

from .support import FAILURES, finished


def todays_deal(zone):
    return Game(daily_number(datetime.now(ZoneInfo(zone)).date()))


def finish_the_daily(new_player, **options):
    """Play it where it is about noon, so that the day cannot end in mid-test."""
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
    player = new_player(timezone_id=zone, **options)
    player.page.clock.install()
    game = finished(todays_deal(zone))
    player.visit("/rules/").visit("/daily/").play(game.moves)
    player.sees(game)
    return player, game


def test_a_finished_daily_counts_down_to_the_next(new_player):
    player, _ = finish_the_daily(new_player)
    expect(player.dialog).to_contain_text("1 day")
    countdown = player.dialog.locator("[data-countdown]")
    expect(countdown).to_have_text(re.compile(r"^(10|11|12):\d\d:\d\d$"))
    player.page.clock.fast_forward("08:00:00")
    expect(countdown).to_have_text(re.compile(r"^[234]:\d\d:\d\d$"))
    player.page.clock.fast_forward("05:00:00")
    next_deal = player.dialog.locator("#next-deal")
    expect(next_deal).to_have_text("Play today’s deal")
    expect(next_deal.get_by_role("link")).to_have_attribute("href", "/daily/")


def test_a_daily_result_is_copied_for_sharing(new_player):
    player, game = finish_the_daily(new_player, permissions=["clipboard-read", "clipboard-write"])
    player.choose("Share")
    expect(player.dialog).to_contain_text("Copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert re.search(rf"\b{game.position.score}\b", copied)
    assert f"{player.site}/daily/" in copied


def test_coming_back_next_morning_to_a_finished_daily_asks_for_the_page_afresh(new_player):
    player, _ = finish_the_daily(new_player)
    come_back = "document.dispatchEvent(new Event('visibilitychange'))"
    loads = []
    player.page.on("request", lambda request: loads.append(request.is_navigation_request()))
    player.page.evaluate(come_back)
    player.page.clock.fast_forward("20:00:00")
    with player.page.expect_navigation():
        player.page.evaluate(come_back)
    assert sum(loads) == 1


def test_next_morning_with_no_connection_a_finished_daily_leads_to_the_new_one(new_player, proxy):
    player, game = finish_the_daily(new_player, site=proxy.site, service_workers="allow")
    player.install_worker().tolerate(*FAILURES)
    player.page.clock.fast_forward("20:00:00")
    with proxy.behaving(lambda exchange: None):
        player.page.reload()
        onward = player.dialog.get_by_role("link", name="Play today’s deal")
        expect(onward).to_be_focused()
        expect(player.dialog).not_to_contain_text("as soon as the site answers")
        onward.click()
        tomorrow = daily_number(daily_day(game.number) + timedelta(1))
        expect(player.table).to_have_attribute("data-deal", str(tomorrow))


def test_a_first_visit_that_guessed_the_wrong_day_corrects_itself(new_player):
    # The server keeps UTC. Each zone is on another day, and half an hour or more from midnight.
    now = datetime.now(UTC)
    zone = "Etc/GMT+12" if now.hour < 11 else "Pacific/Kiritimati"
    player = new_player(timezone_id=zone)
    player.page.goto("/daily/", wait_until="commit")
    expect(player.table).to_have_attribute("data-deal", str(todays_deal(zone).number))
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Today’s deal")
