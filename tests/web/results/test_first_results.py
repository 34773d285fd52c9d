"""A newcomer's first round, and what its results say."""

from random import Random

import numpy as np
import pytest

from game.engine.coach.figures import Figures
from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import Rules
from game.play.first_rounds import first_rounds
from game.presenters.results.coach_line import coach_line
from tests.support.client import tags
from tests.support.quick_coach import Searches
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line, words
from tools.find_first_rounds import shuffled_ranks


def wins_by_any_card(deal, chance):
    position = Game(deal).position
    while not position.over:
        position = position.after(chance.choice(position.plays or "s"))
    return position.score <= 5


def main_button(player):
    (button,) = tags(player.html[player.html.index("<dialog") :], "button primary")
    return button.get("value")


def test_any_card_that_fits_wins_most_first_holes():
    chance, rounds = Random(7), first_rounds()
    wins = [wins_by_any_card(round_deals(one)[0], chance) for one in rounds for _ in range(3)]
    assert len(set(rounds)) >= 200
    assert sum(wins) / len(wins) >= 0.85


def test_the_tool_that_finds_them_shuffles_as_the_engine_does():
    opening = Game(5).position
    cards = [*sum(opening.columns, ()), *opening.waste, *opening.stock[::-1]]
    assert shuffled_ranks(np.array([5]))[0].tolist() == [card.rank for card in cards]


def test_only_a_newcomers_first_round_is_a_kind_one(quick, monkeypatch):
    monkeypatch.setattr("game.play.fresh._fresh_number", lambda: 42)
    assert quick.open("/").state["match"]["number"] in first_rounds()
    quick.finish()
    quick.press("new", confirm=1).press("stock").press("new", confirm=1)
    assert quick.open("/round/").state["match"]["number"] == 42


@pytest.mark.parametrize(
    ("cost", "luck", "is_newcomer", "line"),
    [
        (32, -14, False, "Skill 68 of 100. The stock was kind to you."),
        (2, 60, False, "Well played! Skill 98 of 100. The stock was against you."),
        (2, 3, True, "Well played!"),
        (136, 3, True, "The coach has a tip for you in the review."),
    ],
)
def test_the_coachs_line(cost, luck, is_newcomer, line):
    assert coach_line([Figures(51, cost, luck)], Rules(), is_newcomer).text == line


def test_the_skill_mark_waits_for_the_fourth_hole(quick, monkeypatch):
    Searches(monkeypatch)
    quick.open(ROUND_42)
    marks = []
    for _hole in range(4):
        quick.finish()
        line = quick.client.get(quick.link("/coach/"), headers=quick.headers).text
        assert "data-skill" in line
        marks.append(("Skill" in words(line), "Skill" in quick.html))
        quick.press("next")
    assert marks == [(False, False)] * 3 + [(True, True)]


def test_a_result_starts_with_what_went_well_and_says_if_nobody_could_have_won(quick):
    quick.open("/?seed=457&rule=standard").finish()
    assert f"Your longest run was {quick.game.longest_run} card" in quick.dialog
    best = quick.open(quick.link("/best/")).text
    assert best.startswith("Nobody could have won this deal. Best possible score: 25.")
    quick.open(DEAL_5).batch("s" * 16).finish()
    assert quick.open(quick.link("/best/")).text.startswith("Leave 5 cards or fewer to win.")


def test_a_challenges_verdict_is_the_headline(quick):
    quick.open(DEAL_5).batch("s" * 16).finish()
    lost = quick.table["data-score"]
    friend = Player().open(quick.link("beat=")).batch(best_line(5))
    assert friend.dialog.startswith(f"You win this one: 1 against {lost}. 1 card left")
    assert "You won!" not in friend.dialog


def test_only_the_first_win_offers_sound_and_its_result_stays_open(quick):
    assert "Turn on sound" in quick.open(DEAL_90).batch(best_line(90)).dialog
    assert "You won!" in quick.press(sound="on").dialog
    assert (" data-sound" in quick.html, "Turn on sound" in quick.dialog) == (True, False)
    assert "Turn on sound" not in quick.press(sound="off").open(DEAL_5).batch(best_line(5)).dialog


def test_after_a_daily_the_main_button_shares_and_new_deals_fresh_cards(quick):
    quick.open(ROUND_42).press("stock").open("/daily/").finish()
    assert main_button(quick) == "share"
    assert (quick.press("new").state["match"]["kind"], quick.counts) == ("single", (35, 16))
