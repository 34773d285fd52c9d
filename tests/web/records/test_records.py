from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.history import Game
from game.players.merging import add_outcomes
from game.records.book import Records
from game.records.facts import Outcome
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line

from .support import STANDARD, bests


def test_a_deal_counts_once_with_its_lowest_score(player):
    player.open(DEAL_90).batch(best_line(90)).press("undo").press("stock")
    form = player.form()
    last = player.finish()
    for _ in range(3):
        player.open(DEAL_90).press("stock", form)
    assert last > -6
    assert (player.stat("played"), player.stat("won")) == (1, 1)
    assert player.records.golf.scores == {-6: 1}
    assert bests(player) == {(STANDARD, False): -6, (STANDARD, True): last}


def test_an_assisted_best_does_not_displace_the_unaided_one(quick):
    quick.open(DEAL_5).batch(best_line(5))
    quick.open(DEAL_90).press("hint").batch(best_line(90))
    assert bests(quick) == {(STANDARD, False): 1, (STANDARD, True): -6}
    assert "Lowest score 1 Lowest score with help −6" in quick.open("/stats/").text


def test_a_game_or_rule_that_was_never_played_takes_no_room(quick):
    assert quick.open("/stats/").view.games == []
    quick.open(DEAL_5).finish()
    assert [game.name for game in quick.open("/stats/").view.games] == ["Golf · Standard"]
    assert "Clear TriPeaks" not in quick.text


@pytest.mark.parametrize(
    ("presses", "assisted"),
    [
        (["hint"], True),
        (["stock", "undo"], True),
        (["stock", "restart"], True),
        (["stock", "7", "undo", "redo"], False),
    ],
)
def test_what_makes_a_result_assisted(quick, presses, assisted):
    quick.open(DEAL_5)
    for move in presses:
        quick.press(move, confirm=1)
    score = quick.finish()
    assert bests(quick) == {(STANDARD, assisted): score}


def test_only_a_started_game_is_lost_by_replacing_it(quick):
    assert quick.open(DEAL_5).press("new").press("new").stat("played") == 0
    quick.press("stock").press("new", confirm=1)
    assert (quick.stat("played"), quick.stat("won")) == (1, 0)


def test_the_records_page_shows_rates_streaks_and_the_histogram(quick):
    quick.open(DEAL_90).batch(best_line(90)).open(DEAL_5).batch(best_line(5))
    quick.open(ROUND_42).press("stock").press("new", confirm=1).open("/stats/")
    figures = quick.view.games[0].figures
    longest_run = max(map(len, f"{best_line(90)}s{best_line(5)}".split("s")))
    assert list(figures.values()) == ["3", "67%", "33%", "0", "2", str(longest_run), "−2.5", "−6"]
    assert "Score −6: 1 game. Score 1: 1 game." in quick.html


def test_an_achievement_is_announced_once_and_others_show_progress(player):
    line = best_line(90)
    assert "Holed out" in player.open(DEAL_90).play(line).dialog
    assert "Holed out" not in player.open(DEAL_90).dialog
    assert "Holed out" not in player.press("undo").play(line[-1]).dialog
    assert "Play 100 games of Golf 1 of 100" in player.open("/stats/").text


@given(st.lists(st.tuples(st.integers(1, 12), st.sampled_from([5, 5, 6, None])), max_size=60))
def test_streaks_and_totals_agree_with_a_list_of_every_game(events):
    """A score of None is a give-up."""
    outcomes = [
        Outcome("single", deal, "rule=standard", 1, deal, score or 3, given_up=not score)
        for deal, score in events
    ]
    firsts = {}
    for deal, score in events:
        firsts.setdefault(deal, score == 5)
    streaks = [sum(games) for _, games in groupby(firsts.values())] or [0]
    golf = Records.of(outcomes, [], []).golf
    assert (golf.streak.current, golf.streak.longest) == (streaks[-1], max(streaks))
    assert golf.played == len(firsts)
    assert golf.won(5) == len({deal for deal, score in events if score == 5})


def test_replaying_a_recent_deal_under_other_rules_is_assisted(quick):
    quick.open(f"{DEAL_5}&start=empty").finish()
    quick.open("/?seed=5&rule=wrap").finish()
    assert "Assisted" in quick.dialog


def test_giving_a_deal_up_after_seeing_its_stock_makes_the_next_try_assisted(quick):
    quick.open(DEAL_5).press("stock").press("new", confirm=1).open(DEAL_5).finish()
    assert "Assisted" in quick.dialog


def test_the_run_of_a_game_that_is_given_up_counts(quick):
    line = "56s1s43575s53672371213"
    assert Game(90, moves=line).longest_run == 11
    quick.open(DEAL_90).batch(line).press("new", confirm=1)
    assert (quick.records.golf.longest_run, quick.stat("played")) == (11, 1)
    assert quick.notice == "Achievement earned: Long drive."


def test_giving_up_the_hundredth_game_earns_club_regular(quick):
    (row,) = quick.open(DEAL_5).press("stock").started()
    lost = [Outcome("single", n, "rule=standard", 1, n, 35, True) for n in range(101, 200)]
    add_outcomes(quick.row, lost)
    assert "Club regular" in quick.post("/games/", give_up=row.field, confirm=1).text


def test_only_an_unaided_score_under_the_players_lowest_is_a_personal_best(quick):
    quick.open(DEAL_5).finish()
    assert "lowest score yet" not in quick.dialog
    assert "lowest score yet" not in quick.open("/?seed=1").press("hint").batch(best_line(1)).dialog
    assert "Your lowest score yet!" in quick.open("/?seed=2").batch(best_line(2)).dialog
    assert "data-celebrate" in quick.html


def test_the_last_five_holes_open_from_the_records(quick):
    for deal in range(2, 8):
        quick.open(f"/?seed={deal}").batch(best_line(deal))
    quick.open("/stats/")
    assert "seed=7&" in quick.link("/review/")
    assert ("seed=3&" in quick.html, "seed=2&" in quick.html) == (True, False)
