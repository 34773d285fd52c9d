"""Moves that travel together, in a form's `moves`."""

import pytest

from game.engine.history import Game
from game.views.buttons import LONGEST_BATCH
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line


def test_a_batch_is_made_in_order(quick):
    quick.open(DEAL_5).batch(["s", "7", "undo", "redo", "s"])
    assert quick.latest.hole.game == Game(5, moves="s7s")


def test_a_press_that_does_not_fit_is_passed_over(quick):
    assert quick.open(DEAL_5).batch("s17").counts == (34, 15)
    assert "does not fit" in quick.open(DEAL_90).batch("7").notice


def test_a_batch_that_is_sent_again_is_made_once_without_complaint(quick):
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


def test_undoing_a_turn_within_a_batch_makes_the_hole_assisted(quick):
    quick.open(DEAL_90).batch(["s", "undo", *best_line(90)])
    assert quick.latest.ending.assisted
