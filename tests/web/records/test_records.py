from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.history import Game
from game.engine.rules import Rules
from game.records.book import OpenResult, Outcome, Records
from game.save.formats.records import RECORDS
from game.save.model import Save
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line

STANDARD = Rules()


def test_a_deal_counts_once_with_its_lowest_score(player):
    player.open(DEAL_90).batch(best_line(90)).press("undo").press("stock")
    form = player.form()
    last = player.finish()
    for _ in range(3):
        player.open(DEAL_90).press("stock", form)
    assert last > -6
    assert (player.stat("played"), player.stat("won")) == (1, 1)
    assert player.records.golf.scores == {-6: 1}
    assert player.records.best_deals == {(STANDARD, False): -6, (STANDARD, True): last}


def test_an_assisted_best_does_not_displace_the_unaided_one(quick):
    quick.open(DEAL_5).batch(best_line(5))
    quick.open(DEAL_90).press("hint").batch(best_line(90))
    assert quick.records.best_deals == {(STANDARD, False): 1, (STANDARD, True): -6}
    assert "Your lowest score is 1. With help you have scored −6." in quick.text
    assert "Lowest score 1 Lowest score with help −6" in quick.open("/stats/").text
    assert "Your lowest score" not in quick.open("/?seed=5&rule=wrap").text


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
    assert quick.records.best_deals == {(STANDARD, assisted): score}


def test_replaying_a_recent_deal_is_assisted(quick):
    quick.open(DEAL_5).finish()
    for deal in range(6, 15):
        quick.open(f"/?seed={deal}").batch(best_line(deal))
    quick.open(DEAL_5).batch(best_line(5))
    assert quick.records.best_deals[STANDARD, True] == 1
    assert quick.stat("played") == 11


def test_only_a_started_game_is_lost_by_replacing_it(quick):
    assert quick.open(DEAL_5).press("new").press("new").stat("played") == 0
    quick.press("stock").press("new", confirm=1)
    assert (quick.stat("played"), quick.stat("won")) == (1, 0)


def test_the_records_page_shows_rates_streaks_and_the_histogram(quick):
    quick.open(DEAL_90).batch(best_line(90)).open(DEAL_5).batch(best_line(5))
    quick.open(ROUND_42).press("stock").press("new", confirm=1).open("/stats/")
    figures = quick.view.games[0].figures
    longest_run = max(map(len, f"{best_line(90)}s{best_line(5)}".split("s")))
    assert list(figures.values()) == ["3", "67%", "33%", "0", "2", "−2.5", str(longest_run), "−6"]
    assert "Score −6: 1 game. Score 1: 1 game." in quick.html


def test_an_achievement_is_announced_once_and_others_show_progress(player):
    line = best_line(90)
    assert "Holed out" in player.open(DEAL_90).play(line).dialog
    assert "Holed out" not in player.open(DEAL_90).dialog
    assert "Holed out" not in player.press("undo").play(line[-1]).dialog
    assert "Play 100 games of Golf 1 of 100" in player.open("/stats/").text


@given(
    st.lists(
        st.tuples(
            st.sampled_from(range(1, 9)),
            st.sampled_from(["win", "win", "lose", "replace", "replace", "give up"]),
        ),
        min_size=10,
        max_size=80,
    )
)
def test_streaks_agree_with_a_list_of_every_game(events):
    records, won, open_at = Records(), [], {}
    for serial, event in events:
        if event == "replace":
            records.close(serial)
            open_at.pop(serial, None)
        elif event == "give up":
            records.give_up(STANDARD, 0)
            won.append(False)
        else:
            result = Outcome(5 if event == "win" else 6, False)
            records.enter(serial, OpenResult(STANDARD, result, 1))
            index = open_at.setdefault(serial, len(won))
            won[index : index + 1] = [event == "win" or any(won[index : index + 1])]
        records = RECORDS.value_of(RECORDS.text_of(records))
    streaks = [sum(games) for _, games in groupby(won)] or [0]
    overall = records.as_they_stand().golf
    assert (overall.streak.current, overall.streak.longest) == (streaks[-1], max(streaks))
    assert (overall.played, overall.won(5)) == (len(won), sum(won))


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
    save = Save.of({})
    save.records.tallies[STANDARD].given_up = 99
    quick.give(save.texts()).open(DEAL_5).press("stock").open("/games/")
    assert (
        "Club regular" in quick.post("/games/", give_up=quick.view.rows[0].serial, confirm=1).text
    )


def test_only_an_unaided_score_under_the_players_lowest_is_a_personal_best(quick):
    quick.open(DEAL_5).finish()
    assert "lowest score yet" not in quick.dialog
    assert "lowest score yet" not in quick.open("/?seed=1").press("hint").batch(best_line(1)).dialog
    assert "Your lowest score yet!" in quick.open("/?seed=2").batch(best_line(2)).dialog
    assert "data-celebrate" in quick.html


def test_the_last_twenty_holes_open_from_the_records(quick):
    for deal in range(1, 23):
        quick.open(f"/?seed={deal}").batch(best_line(deal))
    quick.open("/stats/")
    assert "seed=22&" in quick.link("/review/")
    assert ("seed=3&" in quick.html, "seed=2&" in quick.html) == (True, False)
