"""A daily's result beside everyone else's, and the text that shares it."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.engine import hint
from game.engine.history import Game
from game.players.models import OutcomeRow
from game.records.facts import Grade
from tests.hosting.test_queries import steps_of
from tests.support.client import tags
from tests.support.quick_coach import Searches
from tests.web.player import best_line

from .support import DAILY, daily, give, part, shared


def others_score(*scores, **marks):
    for score in scores:
        give(None, daily(score, **marks))


def standing(player):
    player.open(DAILY)
    if found := tags(player.html, "data-players="):
        return int(found[0]["data-players"]), part(player, '<div class="everyone"', "b")
    return None


def test_it_shows_from_ten_players_and_only_after_ones_own_finish(player):
    others_score(*[20] * 8)
    assert player.open(DAILY).finish() == 11
    assert standing(player) is None
    others_score(20)
    assert standing(player) == (10, "Better than everyone else so far!")
    others_score(20)
    assert standing(type(player)()) is None


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        ([12] * 7 + [11, 3, 3], "Better than 7 in 10 players"),
        ([12] * 19 + [11], "Better than 9 in 10 players"),
        ([11] * 10, "How everyone did"),
    ],
)
def test_a_tie_is_not_beaten_and_the_share_is_rounded_down(player, scores, said):
    others_score(*scores)
    player.open(DAILY).finish()
    assert standing(player) == (len(scores) + 1, said)


@pytest.mark.parametrize("mark", ["assisted", "late", "imported"])
def test_a_player_who_is_not_counted_is_set_against_all_who_are(player, mark):
    others_score(*[12] * 9, 3)
    player.open(DAILY).finish()
    OutcomeRow.objects.of(player.row).update(**{mark: True})
    assert standing(player) == (10, "Better than 9 in 10 players")


def test_only_first_finishes_of_that_daily_are_counted(player):
    others_score(*[12] * 6, *[3] * 3)
    others_score(30, given_up=True)
    others_score(30, number=20261220)
    player.open(DAILY).finish()
    player.press("restart").batch(best_line(20261221))
    assert standing(player) == (10, "Better than 6 in 10 players")
    assert tags(player.html, 'viewBox="-24')[0]["aria-label"] == (
        "Score 3: 3 games. Score 11: 1 game. Score 12: 6 games. "
    )


def test_on_a_small_site_the_coachs_score_stands_in(player, monkeypatch):
    searches = Searches(monkeypatch)
    player.open(DAILY).finish()
    rival, searches.busy = player.link("/rival/"), True
    assert "load delay:2s" in player.open(rival).html
    searches.busy = False
    score = hint.follow(Game(20261221)).position.score
    assert player.open(rival).text == f"With the same cards, the coach scored {score}."


def test_the_queries_of_a_result_do_not_grow_with_the_players(player):
    def queries():
        with CaptureQueriesContext(connection) as made:
            player.open(DAILY)
        return [query["sql"] for query in made]

    player.open(DAILY).finish()
    others_score(*range(9))
    few = queries()
    others_score(*range(30))
    assert len(queries()) == len(few)
    (step,) = steps_of(sql for sql in few if "GROUP BY" in sql)
    assert re.fullmatch(r"SEARCH stores_outcome USING .*INDEX daily_scores \(number=\?\)", step)


def test_the_shared_text_has_the_streak_the_skill_and_squares_that_explain_themselves(player):
    give(player, *(daily(3, number=day) for day in (20261201, 20261202, 20261220)))
    player.open(DAILY).finish()
    assert shared(player).splitlines()[3] == "Skill {skill} of 100"
    assert "Skill" not in player.press(show="share").dialog
    OutcomeRow.objects.update(grade=Grade(50, 23, None))
    assert shared(player.open(DAILY)).splitlines()[:-1] == [
        "Golf Solitaire, 21 December 2026",
        "11 cards left · 2 days in a row",
        "🟦🟦🟦🟦🟦🟦⬜⬜⬜⬜ 24 of 35 cards played",
        "Skill 77 of 100",
        "Can you beat it?",
    ]
