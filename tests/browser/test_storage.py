"""Waiting moves, with several tabs, a full storage, a wrong clock, an erasing and an upgrade."""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import TRIPEAKS

from .support import CLEARED, DEAD_END, EASY, SAVED, WAITING, after, finished, table_of

RELEASE_3 = json.loads(Path(__file__).with_name("release_3_storage.json").read_text("utf-8"))

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(`other app ${count++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}"""


def second_device(player, new_player):
    return new_player(storage_state={"cookies": player.context.cookies()})


def test_two_windows_pressed_in_turn_each_keep_every_move(player):
    first = player.open(CLEARED.restart()).page
    player.open_tab()
    player.open(DEAD_END.restart())
    for one, other in zip(CLEARED.moves, DEAD_END.moves, strict=False):
        first.keyboard.press(one)
        player.page.keyboard.press(other)
    first.keyboard.type(CLEARED.moves[len(DEAD_END.moves) :])
    expect(first.locator("#table")).to_have_attribute("data-score", "-6")
    player.sees(DEAD_END)
    assert sorted(player.finishes()) == [(one.number, one.moves) for one in (DEAD_END, CLEARED)]


def test_a_tab_that_stays_open_sends_the_moves_of_one_that_closes(player):
    first = player.open(EASY).page
    player.open_tab()
    player.open(EASY).go_offline()
    first.keyboard.type("12")
    first.close()
    player.go_online()
    player.sees(after(EASY, "12"))


def test_two_tabs_show_the_same_waiting_moves_and_each_is_made_once(player):
    first = player.open(EASY).page
    player.open_tab()
    player.open(EASY).go_offline()
    first.keyboard.type("dd")
    expect(player.table).to_have_attribute("data-stock", "14")
    player.page.keyboard.type("d")
    expect(first.locator("#table")).to_have_attribute("data-stock", "13")
    player.go_online()
    player.sees(after(EASY, "sss"))
    expect(first.locator(".sign")).to_have_text("Your moves are saved.")
    first.keyboard.type("d")
    player.sees(after(EASY, "ssss"))


def test_with_the_storage_full_play_goes_on_and_closing_the_page_asks_first(player):
    player.open(CLEARED.restart()).go_offline()
    game = player.play_ahead(CLEARED.restart(), CLEARED.moves[:3])
    player.page.evaluate(FILL_STORAGE)
    game = player.play_ahead(game, CLEARED.moves[3:15])
    player.come_back()
    expect(player.sign).to_contain_text("closing it would lose your last moves")
    assert player.read_table() == table_of(game)
    with player.page.expect_event("dialog") as question:
        player.page.close(run_before_unload=True)
    question.value.dismiss()
    player.go_online()
    expect(player.sign).to_have_text("Your moves are saved.")
    player.page.reload()
    player.sees(game)


def test_the_browser_is_asked_to_keep_its_storage_once_moves_wait(player):
    player.page.add_init_script("asked = 0; navigator.storage.persist = () => asked++")
    player.open(EASY).go_offline()
    assert player.page.evaluate("asked") == 0
    player.page.keyboard.type("123")
    expect(player.sign).to_be_visible()
    assert player.page.evaluate("asked") == 1


def test_a_clock_that_was_an_hour_fast_does_not_bring_an_old_table_back(player, new_player):
    player.page.clock.set_system_time(time.time() + 3600)
    player.open(EASY).play("1")
    player.sees(after(EASY, "1"))
    laptop = second_device(player, new_player).open(EASY)
    laptop.play("23")
    laptop.sees(after(EASY, "123"))
    player.page.clock.set_system_time(time.time())
    player.come_back()
    player.sees(after(EASY, "123"))
    player.page.reload()
    player.sees(after(EASY, "123"))


@pytest.fixture
def asked_after_erasing(player, new_player):
    player.tolerate("409")
    player.open(EASY).play("1")
    player.sees(after(EASY, "1"))
    player.go_offline()
    player.page.keyboard.type("23")
    other = second_device(player, new_player).visit("/reset/")
    other.submit(other.page.get_by_role("button", name="Erase"))
    player.go_online()
    expect(player.dialog).to_contain_text("Add these moves to your games?")
    return player


def test_moves_from_before_an_erasing_outlast_a_closed_question_and_can_be_added(
    asked_after_erasing,
):
    player = asked_after_erasing
    player.page.keyboard.press("Escape")
    player.play_ahead(after(EASY, "123"), "s")
    assert player.page.evaluate(WAITING) == 3
    player.sign.get_by_role("button", name="Why?").click()
    player.page.keyboard.press("Escape")
    player.page.reload()
    player.go_on("Add them")
    player.sees(after(EASY, "123s"))


def test_moves_from_before_an_erasing_can_be_thrown_away(asked_after_erasing):
    asked_after_erasing.go_on("Throw them away")
    asked_after_erasing.sees(EASY)
    expect(asked_after_erasing.sign).to_have_count(0)


@pytest.mark.parametrize("arrived", ["1", "12"], ids=["batch lost", "its reply lost"])
def test_the_moves_that_release_3_left_waiting_are_sent(player, arrived):
    """In one deal, "2" was in flight, with a turn, Undo and a turn behind it."""
    first, second = (finished(Game(deal)) for deal in round_deals(42)[:2])
    player.visit("/round/42/").play(first.moves)
    player.go_on("Next hole")
    player.play(second.moves[:2])
    player.open(EASY).play(arrived)
    player.until(SAVED)
    player.page.evaluate(
        "stored => { localStorage.clear(); Object.assign(localStorage, stored) }", RELEASE_3
    )
    player.open(EASY).sees(after(EASY, "12s"))
    expect(player.page.locator("main")).not_to_contain_text("somewhere else")
    assert player.finishes() == [(hole.number, hole.moves) for hole in (first, second)]
    assert not set(RELEASE_3) & set(player.page.evaluate("Object.keys(localStorage)"))
    player.open(Game(7, TRIPEAKS)).sees(Game(7, TRIPEAKS, "ss"))


OFFER_TO_INSTALL = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: async () => { window.prompted = true },
}))"""


def test_installing_is_offered_once_in_a_result_on_the_third_day_of_play(player):
    player.open(EASY).page.evaluate(OFFER_TO_INSTALL)
    offer, offers = player.dialog.get_by_role("button", name="Install it"), []
    for day in (1, 1, 2, 3, 4):
        player.page.clock.set_system_time(f"2027-01-0{day}T12:00:00Z")
        player.finish_ahead()
        expect(player.table).to_have_attribute("data-score", re.compile(r"\d"))
        offers.append(offer.count())
        if offer.count():
            player.go_on("Install it")
        player.go_on("New deal")
    assert offers == [0, 0, 0, 1, 0]
    assert player.page.evaluate("prompted")
