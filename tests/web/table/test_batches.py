"""Moves that travel together, as the script sends them."""

from datetime import date

import pytest

from game.engine.history import Game
from game.views.presses import LONGEST_BATCH
from tests.support.client import tags
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line


def test_a_batch_is_made_in_order(quick):
    quick.open(DEAL_5).batch(["s", "7", "undo", "redo", "s"])
    assert quick.save.shelf[0].hole.game == Game(5, moves="s7s")


def test_a_press_that_does_not_fit_is_passed_over(quick):
    assert quick.open(DEAL_5).batch("s17").counts == (34, 15)
    assert "does not fit" in quick.open(DEAL_90).batch("7").notice


def test_a_batch_that_is_sent_again_is_made_once_without_complaint(either_store, quick):
    form = quick.open(DEAL_5).form()
    quick.batch("s7s", form).batch("s7s", form)
    assert (quick.counts, " data-stale" in quick.html) == ((34, 14), False)
    assert " data-stale" in quick.batch("ss", form).html
    assert (quick.counts, "out of date" in quick.notice) == ((34, 14), True)


@pytest.mark.parametrize("fields", [{"move": "next"}, {"move": "new", "confirm": 1}])
def test_any_other_request_that_is_sent_again_is_made_once(quick, fields):
    quick.open(ROUND_42).finish()
    form = quick.form()
    table = quick.press(form=form, **fields).table
    assert (quick.press(form=form, **fields).table, " data-stale" in quick.html) == (table, False)


def test_a_press_too_many_leaves_the_achievement_announced(quick):
    assert "Holed out" in quick.open(DEAL_90).batch(best_line(90) + "s").dialog
    assert "Cleared" in quick.batch("s").dialog
    assert quick.notice == "Table cleared. You scored −6."


def test_a_batch_past_the_limit_is_refused_whole(quick):
    quick.open(DEAL_5).batch("s" * (LONGEST_BATCH + 1))
    assert (quick.counts, "the limit is 300" in quick.notice) == ((35, 16), True)


def test_the_hidden_cards_come_once_for_each_hole(quick):
    def brings_the_deal(player):
        return " data-cards=" in player.html

    assert brings_the_deal(quick.open(ROUND_42))
    outdated = quick.form()
    assert not brings_the_deal(quick.batch("s"))
    assert not brings_the_deal(quick.press(show="card"))
    quick.finish()
    assert brings_the_deal(quick.press("next"))
    assert brings_the_deal(quick.batch("ss", outdated))
    assert brings_the_deal(quick.press("keep"))


def test_undoing_a_turn_within_a_batch_makes_the_hole_assisted(quick):
    quick.open(DEAL_90).batch(["s", "undo", *best_line(90)])
    assert quick.save.shelf[0].hole.finish.assisted


DAY, DAYS = "/daily/2026-12-21/", 24 * 60 * 60


def stamp_of(player):
    return tags(player.html, 'id="table"')[0]["data-dealt"]


@pytest.mark.parametrize(
    ("dealt_on", "first", "rest", "late"),
    [
        ("21", 5 * DAYS, 5 * DAYS, False),
        ("21", 5 * DAYS, 4 * DAYS, False),
        ("21", 5 * DAYS, 2 * DAYS, True),
        ("21", 3 * DAYS, 3 * DAYS, True),
        ("23", 5 * DAYS, 5 * DAYS, True),
        ("21", "soon", "9" * 30, True),
    ],
    ids=["on the day", "a day more", "finished late", "begun late", "dealt late", "unreadable"],
)
def test_a_daily_is_judged_by_when_its_moves_were_made(quick, clock, dealt_on, first, rest, late):
    clock(f"2026-12-{dealt_on}T12:00")
    dealt = stamp_of(quick.open(DAY))
    clock("2026-12-26T13:00")
    moves = best_line(20261221)
    waited = f"{first}" + f" {rest}" * (len(moves) - 1)
    quick.press(moves=" ".join(moves).replace("s", "stock"), waited=waited, dealt=dealt)
    assert quick.records.dailies.days[date(2026, 12, 21)].late == late


def test_a_wait_counts_only_with_the_stamp_of_its_own_deal(quick, clock):
    dealt = stamp_of(quick.open(DEAL_5))
    clock("2026-12-26T13:00")
    quick.open(DAY).press(moves="stock", waited=5 * DAYS, dealt=dealt)
    assert quick.save.shelf[0].late


def test_a_batch_that_has_waited_longer_is_still_the_same_batch(quick):
    form = quick.open(DEAL_5).form()
    for waited in (1, 9):
        quick.press(form=form, moves="stock", waited=waited)
    assert (quick.counts, " data-stale" in quick.html) == ((35, 15), False)
