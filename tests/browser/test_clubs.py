"""A club of two, on phones."""

import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

from playwright.sync_api import expect

from game.engine.deals import daily_number
from game.engine.history import Game
from tests.support.clubs import Member

from .blemishes import axe_findings
from .support import NO_SCRIPT, PATIENCE_MS, phone, short_line
from .test_engines import Visitor, firefox

LINES = "name => name.getClientRects().length"
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def found(player, name, nickname):
    player.visit("/clubs/")
    player.page.get_by_label("The club’s name").fill(name)
    player.page.get_by_label("Your nickname").fill(nickname)
    player.page.get_by_role("button", name="Start the club").click()
    return player.page.get_by_label("Anyone with this link can join").input_value()


def join(player, invitation, nickname):
    player.visit(invitation).page.get_by_label("Your nickname").fill(nickname)
    player.page.get_by_role("button", name="Join the club").click()


def play_the_daily(player):
    player.page.get_by_role("link", name="Play today’s deal").click()
    player.page.wait_for_url("**/daily/*/")
    moves = short_line(Game(daily_number(datetime.now(UTC).date())))
    if player.scripted:
        player.play(moves)
    else:
        player.click(*moves)
    return player.dialog.locator(".in-clubs")


def test_two_play_the_daily_with_a_script_and_without(new_player):
    ann, bob = new_player(**phone()), new_player(**phone(), **NO_SCRIPT)
    invitation, referers = found(ann, "The Smiths", "Ann"), []
    bob.page.on("request", lambda request: referers.append(request.headers.get("referer", "")))
    join(bob, invitation, "Bob 🏌")
    expect(play_the_daily(bob)).to_be_visible()
    assert not [referer for referer in referers if "/clubs/" in referer]
    bob.visit(invitation)

    standing = play_the_daily(ann)
    expect(standing).to_contain_text("Place 1 of 2.")
    standing.get_by_role("link", name="The Smiths").click()
    ann.page.get_by_role("button", name="Copy").click()
    expect(ann.page.locator(".copy").get_by_role("status")).not_to_be_empty()
    text = ann.page.get_by_label("Send this table to your group")
    expect(text).to_have_value(re.compile(r"1\. Ann: .*/clubs/\w{8}/\?day=", re.DOTALL))
    ann.page.locator('[data-member="Bob 🏌"][data-score] a').click()
    ann.page.wait_for_url("**/beside/**")
    expect(ann.page.locator("main")).to_contain_text("Bob 🏌")


def test_the_page_fills_in_the_allowance_of_a_member_with_no_script(player, server):
    invitation = found(player, "The Smiths", "Ann")
    player.visit(f"{invitation}settings/")
    player.submit(player.page.get_by_role("button", name="Turn handicaps on"))
    with Member(server.port) as bob:
        bob.join(urlsplit(invitation).path, "Großmutter")
        for number in range(1, 6):
            bob.get(f"/?seed={number}&rule=standard")
            bob.submit({"moves": " ".join(short_line(Game(number))).replace("s", "stock")})
        bob.move(bob.reach_last_move())
    assert "still being worked out" in player.page.goto(invitation).text()
    # The server has five holes to grade first.
    expect(player.page.locator("[data-member] .net")).to_be_visible(timeout=4 * PATIENCE_MS)
    expect(player.page.locator("#tables")).not_to_contain_text("still being worked out")
    player.page.set_viewport_size({"width": 320, "height": 568})
    assert player.page.locator("[data-standing] bdi").evaluate(LINES) == 1


def test_the_longest_names_fit_a_small_phone_and_axe_finds_nothing(new_player):
    ann, bob = (new_player(color_scheme="dark", **phone(320, 568)) for _ in range(2))
    bob.tolerate("status of 400")
    invitation, findings = found(ann, "W" * 60, "M" * 40), {}

    def inspect(player):
        player.page.wait_for_load_state()
        faults = axe_findings(player), player.page.evaluate(OVERFLOW)
        if any(faults):
            findings[player.page.url] = faults

    join(bob, invitation, "m" * 40)
    expect(bob.page.get_by_role("alert")).to_contain_text("has that nickname")
    inspect(bob)
    join(bob, invitation, "جدتي " * 8)
    expect(play_the_daily(bob)).to_contain_text("first to play")
    bob.wait_for_stillness()
    inspect(bob)
    for address in (invitation, f"{invitation}settings/", f"{invitation}delete/", "/reset/"):
        inspect(ann.visit(address))
    ann.visit(f"{invitation}settings/").page.get_by_role("link", name="Lost their place?").click()
    ann.page.get_by_role("button", name="Make the link").click()
    link = ann.page.get_by_label("One-time link").input_value()
    inspect(ann)
    inspect(ann.visit(link))
    ann.visit(f"{invitation}settings/").page.get_by_role("link", name="Remove").click()
    expect(ann.page.get_by_role("checkbox")).to_be_checked()
    inspect(ann)
    assert findings == {}


def test_a_family_name_stays_on_one_line_and_the_club_is_one_tap_from_the_daily(new_player):
    oma, bob = (new_player(locale="de", **phone(320, 568)) for _ in range(2))
    club = oma.start_club("Familie", "Großmutter")
    oma.visit("/daily/").play(short_line(Game(daily_number(datetime.now(UTC).date()))))
    expect(oma.dialog.locator(".in-clubs a")).to_be_visible()
    bob.visit(club).page.locator("#nickname").fill("Bob")
    bob.submit(bob.page.locator("main form .button"))
    play = bob.page.locator('main a[href^="/daily/"]')
    expect(play).to_be_in_viewport(ratio=1)
    play.click()
    bob.page.get_by_role("link", name="Familie").click()
    name = bob.page.locator("[data-standing] bdi")
    expect(name).to_have_text("Großmutter")
    assert name.evaluate(LINES) == 1


def test_back_to_a_one_time_link_shows_it_again_in_firefox(site, server):
    with firefox() as driver, Member(server.port) as bob:
        ann = Visitor(driver, site)
        driver.get(f"{site}/clubs/")
        ann.find("#name").send_keys("The Smiths")
        ann.find("#nickname").send_keys("Ann")
        ann.find("main .primary").click()
        ann.until("document.querySelector('#tables')")
        club = driver.current_url
        bob.join(urlsplit(club).path, "Bob")
        driver.get(f"{club}settings/")
        driver.get(ann.find("a[href*='/readmit/']").get_attribute("href"))
        ann.find("main .primary").click()
        shown = "document.querySelector('#copy-comeback')?.value"
        ann.until(shown)
        link = ann.value(shown)
        driver.get(f"{site}/rules/")
        driver.back()
        ann.until(shown)
        assert ann.value(shown) == link
