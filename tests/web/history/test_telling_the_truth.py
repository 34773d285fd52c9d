"""Figures, streaks and verdicts say what really happened."""

import pytest

from game.engine.history import Game
from game.engine.rules import BLACK_HOLE, TRIPEAKS
from tests.support.client import tags
from tests.support.simple_players import leftmost, play
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line

from .support import daily, give, link_in, listed, names, part, rows, shared

ONLY_TURNS = "s" * 16


def test_every_figure_and_row_names_its_game(player):
    player.open("/?game=tripeaks&seed=1").batch(best_line(1, TRIPEAKS))
    player.open("/?game=blackhole&seed=1").batch(best_line(1, BLACK_HOLE))
    player.open("/round/42/?game=tripeaks").batch(play(Game(1721215, TRIPEAKS), leftmost).moves)
    totals = part(player.open("/stats/"), '<table class="plain figures">', "table")
    assert totals == "Game Played Won Golf 0 0 TriPeaks 2 1 Black Hole 1 1"
    assert [game.name for game in player.view.games] == ["TriPeaks", "Black Hole"]
    recent = [row.name for row in player.response.context["rows"]]
    assert recent == ["TriPeaks · Round 42 · hole 1", "Black Hole · Deal 1", "TriPeaks · Deal 1"]
    assert names(player) == recent


def test_a_deal_that_was_never_played_has_no_lowest_score(player):
    player.open(DEAL_90).batch(best_line(90))
    assert "lowest" not in player.open(DEAL_5).text.lower()


def streaks(player):
    return player.open("/calendar/").view.streak, player.open("/stats/").view.daily_streak


def test_tomorrows_daily_adds_to_the_streak_while_todays_is_still_open(player):
    give(player, *(daily(5, number) for number in (20261218, 20261219, 20261220)))
    player.open("/daily/2026-12-22/").finish()
    assert "4 days in a row" in player.dialog
    assert streaks(player) == (4, 4)


def test_a_daily_that_was_begun_on_time_keeps_the_streak_until_it_closes(player, clock):
    give(player, *(daily(5, number) for number in (20261218, 20261219, 20261220)))
    player.open("/daily/2026-12-21/").play("s")
    clock("2026-12-22T18:00")
    assert streaks(player) == (3, 3)
    assert "21 December still counts for your streak" in player.open("/calendar/").text
    clock("2026-12-23T12:01")
    assert streaks(player) == (0, 0)
    assert "21 December still counts" not in player.open("/calendar/").text


def test_the_calendar_marks_open_days_and_a_closed_one_says_so_before_it_is_played(player, clock):
    clock("2026-12-21T11:00")
    open_days = [day["href"] for day in tags(player.open("/calendar/").html, 'class="open"')]
    assert open_days == ["/daily/2026-12-20/", "/daily/2026-12-21/"]
    late = "This day is over, so it will not add to your streak."
    assert late in player.open("/daily/2026-12-19/").notice
    assert late not in player.open("/daily/2026-12-20/").notice


def with_score_above(deal, score):
    """A game that turns the whole stock first, and so does badly."""
    game = play(Game(deal, moves=ONLY_TURNS), leftmost)
    assert game.position.score > score
    return game.moves


def verdict(player):
    return part(player, '<h2 id="dialog-title">', "h2") if player.dialog else player.notice


def test_a_challenge_after_a_worse_restart_gives_both_sides_one_verdict(player):
    assert player.open(ROUND_42).finish() == 9
    player.press("restart", confirm="1").batch(with_score_above(1721215, 9))
    assert shared(player).splitlines()[1] == "9 cards left"
    friend = Player().open(link_in(shared(player)))
    friend.batch(play(Game(1721215, moves="sss"), leftmost).moves)
    score = friend.table["data-score"]
    assert verdict(friend) == f"Your friend wins this one: {score} against 9."
    player.open(link_in(shared(friend)))
    assert verdict(player) == f"You win this one: 9 against {score}."


def test_history_sends_the_finish_by_which_the_answer_will_be_judged(player):
    player.open(ROUND_42).batch(with_score_above(1721215, 9))
    assert player.open("/?seed=1721215&rule=standard").finish() == 9
    assert [row.challenge.splitlines()[1] for row in rows(player)] == [
        "9 cards left · assisted"
    ] * 2


@pytest.mark.parametrize("address", [DEAL_5, "/daily/2026-12-21/", ROUND_42])
def test_ones_own_challenge_has_no_verdict(player, address):
    player.open(address).finish()
    player.open(link_in(shared(player)))
    assert player.notice == "This is your own challenge. Send it to a friend!"
    assert "a tie" not in player.text


def test_a_round_whose_finished_first_hole_is_restarted_still_waits(player):
    player.open(ROUND_42).finish()
    assert player.press("restart", confirm="1").counts == (35, 16)
    player.open(DEAL_5).play("s")
    assert [row.name for row in player.started()] == ["Deal 5", "Round 42"]


def test_undoing_out_of_a_dead_end_in_black_hole_is_free(player):
    lost = play(Game(1, BLACK_HOLE), leftmost).moves
    player.open("/?game=blackhole&seed=1").batch(lost)
    player.press(moves=" ".join(["undo"] * len(lost))).batch(best_line(1, BLACK_HOLE))
    assert "Event horizon" in player.dialog
    assert "Assisted" not in player.dialog
    assert rows(player)[0].details == "21 December 2026 · first try: 33"


def test_a_deal_with_no_first_move_says_so_and_counts_nowhere(player):
    player.open("/?game=blackhole&seed=11")
    assert player.notice == "This deal has no first move."
    assert player.dialog.startswith(
        "This deal has no first move. It does not count in your records."
    )
    assert [word for word in ("51", "Share", "Restart") if word in player.dialog] == []
    player.post("/?game=blackhole&seed=11", move="restart", revision="0")
    assert (listed(player), player.started(), player.history.outcomes) == ([], [], [])
