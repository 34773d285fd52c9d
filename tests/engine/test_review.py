import pickle

import pytest

from game.engine.coach.figures import NOISE
from game.engine.hint import advise, expected_scores, follow
from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.review import MOST_SLIPS, review
from game.engine.rules import Rules
from tests.support.quick_coach import think_little
from tests.support.simple_players import leftmost, play

from .support import REFERENCE


@pytest.fixture(scope="module", autouse=True)
def _quick_hint():
    """What a review makes of the hint does not depend on how hard the hint works."""
    with pytest.MonkeyPatch.context() as patch:
        think_little(patch)
        yield


@pytest.fixture(scope="module")
def careless():
    return play(Game(5), leftmost)


def test_the_expected_score_runs_from_the_opening_to_the_final_score(careless):
    expected = review(careless).expected
    assert len(expected) == len(careless.moves) + 1
    assert expected[0] == min(expected_scores(Game(5).position.sight).values())
    assert expected[-1] == careless.position.score


def test_only_the_costliest_slips_are_named_worst_first():
    wasteful = play(Game(5, moves="s" * 16), leftmost)
    costs = [slip.cost for slip in review(wasteful).slips]
    assert len(costs) == MOST_SLIPS
    assert costs == sorted(costs, reverse=True)
    assert min(costs) > NOISE


def test_a_slip_is_judged_by_what_could_be_seen_and_names_the_hints_move(careless):
    slips = review(careless).slips
    assert slips
    for step, better, cost in slips:
        seen = Game(5, moves=careless.moves[:step]).position.sight
        scores = expected_scores(seen)
        assert better == advise(seen).move != careless.moves[step]
        assert cost == scores[careless.moves[step]] - scores[better]


def test_following_the_hint_is_never_a_slip_however_bad_the_luck():
    game = follow(Game(457))
    found = review(game)
    assert game.position.score >= 25
    assert found.slips == ()
    assert found.hint_moves == game.moves


def test_the_best_line_reaches_the_best_score(careless):
    best = next(row["best_standard"] for row in REFERENCE if row["deal"] == "5")
    assert Game(5, moves=review(careless).best_moves).position.score == int(best)


def test_two_decks_have_a_hints_line_but_no_best_line():
    game = play(Game(5, Rules(layout=DOUBLE_GOLF)), leftmost)
    found = review(game)
    assert found.best_moves is None
    assert game._replace(moves=found.hint_moves).position.over


def test_an_unfinished_game_has_no_review():
    with pytest.raises(ValueError, match="unfinished"):
        review(Game(5, moves="s7"))


def test_a_review_can_come_back_from_another_process(careless):
    found = review(careless)
    assert pickle.loads(pickle.dumps(found)) == found
