import os
import subprocess
import sys
from functools import cache
from itertools import permutations
from pathlib import Path
from statistics import mean

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.engine.cards import FACE_DOWN
from game.engine.hint import advise, expected_scores, follow, open_deal, tripeaks
from game.engine.hint.tripeaks import estimate
from game.engine.hint.tripeaks.search import Horizon, search
from game.engine.hint.tripeaks.sights import Sights
from game.engine.history import Game
from game.engine.position import Position
from game.engine.rules import BLACK_HOLE, TRIPEAKS
from game.engine.solver import black_hole as black_hole_solver
from game.engine.solver import solve
from tests.support.simple_players import leftmost, play

from .support import RELATIVES_REFERENCE, endings, games

STUCK = next(int(row["deal"]) for row in RELATIVES_REFERENCE if int(row["best_black_hole"]) > 40)


def arrangements(sight):
    """Every position that looks like this."""
    for order in map(list, permutations(sight.unseen)):
        columns = tuple((order.pop(),) if FACE_DOWN in c else c for c in sight.columns)
        yield Position(sight.rules, columns, sight.waste, tuple(order))


@cache
def slow_scores(sight):
    def best(seen):
        return min(slow_scores(seen).values(), default=seen.left or -seen.stock)

    def forgetful(position):
        return position._replace(waste=position.waste[-1:]).sight

    positions = list(arrangements(sight))
    return {
        move: mean(best(forgetful(position.after(move))) for position in positions)
        for move in sight.legal_moves
    }


@settings(max_examples=40)
@given(endings(TRIPEAKS, most_left=6), st.integers(0, 3))
def test_a_full_search_agrees_with_trying_every_order_of_the_unseen_cards(position, stock):
    sight = position._replace(stock=position.stock[:stock]).sight
    assume(len(sight.unseen) <= 5)
    found = search(Sights.of(sight), Horizon(width=10**6, depth=12))
    assert found.tolist() == pytest.approx(list(slow_scores(sight).values()))


@settings(max_examples=40)
@given(games(st.just(TRIPEAKS)))
def test_tripeaks_advice_is_the_best_scored_move_and_a_run_of_cards_in_sight(game):
    sight = game.position.sight
    assume(sight.plays)
    scores, advice = expected_scores(sight), advise(sight)
    assert sorted(scores) == sorted(sight.legal_moves)
    assert advice.move == next(iter(scores)) == min(scores, key=scores.get)
    assert all(-sight.stock - 1e-9 <= score <= sight.left + 1e-9 for score in scores.values())
    for card in advice.run:
        game = game.after(sight.rules.layout.places[sight.columns.index((card,))])


def test_following_the_tripeaks_hint_beats_the_first_card_that_fits():
    deals = [Game(number, TRIPEAKS) for number in range(1001, 1007)]
    hinted = sum(follow(game).position.score for game in deals)
    assert hinted < sum(play(game, leftmost).position.score for game in deals)


def test_the_estimate_agrees_with_a_search_that_looks_further():
    deals = [play(Game(number, TRIPEAKS), leftmost) for number in range(1001, 1005)]
    sights = [Sights.of(p.sight) for game in deals for p in game.positions() if not p.over]
    errors = [
        search(one, Horizon(width=1, depth=1)).min() - search(one, tripeaks.LOOK).min()
        for one in sights
    ]
    assert abs(np.mean(errors)) < 0.05
    assert np.mean(np.abs(errors)) < 0.15


def test_the_estimate_never_sums_past_what_float32_holds_exactly():
    largest_feature = 16
    first, *later = (abs(weights).sum(axis=0) + abs(bias) for weights, bias in estimate.network())
    assert first.max() * largest_feature * estimate.ONE < 2**24
    for sums in later:
        assert sums.max() * estimate.CEILING * estimate.GRAIN * estimate.ONE < 2**24


def test_a_plainer_processor_gives_the_same_hints():
    program = (
        "from game.engine.hint import expected_scores, open_deal;"
        "from game.engine.history import Game; from game.engine.rules import *;"
        "print([(expected_scores(Game(n, TRIPEAKS).position.sight),"
        " open_deal.outlook(Game(n, BLACK_HOLE).position.sight)) for n in range(1, 9)])"
    )
    extensions = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    plain = {"NPY_DISABLE_CPU_FEATURES": " ".join(extensions), "OPENBLAS_CORETYPE": "Nehalem"}
    command, root = [sys.executable, "-c", program], Path(__file__).parents[2]
    here, there = (
        subprocess.check_output(command, env=os.environ | env, cwd=root) for env in ({}, plain)
    )
    assert here == there


def test_following_the_black_hole_hint_reaches_the_best_score():
    for row in RELATIVES_REFERENCE[:6]:
        game = follow(Game(int(row["deal"]), BLACK_HOLE))
        assert game.position.score == int(row["best_black_hole"])


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_last_chance_is_the_last_position_that_can_be_cleared(number):
    start = Game(number, BLACK_HOLE)
    game = play(start._replace(moves=solve(start.position).moves[:15]), leftmost)
    step, line, certain = open_deal.last_chance(game)
    assert certain
    assert start._replace(moves=game.moves[:step] + line).position.left == 0
    lost = start._replace(moves=game.moves[: step + 1]).position
    assert solve(lost).score > 0
    assert open_deal.outlook(lost.sight).clears is False


def test_a_game_that_can_still_be_cleared_is_at_its_last_chance():
    start = Game(1, BLACK_HOLE)
    line = solve(start.position).moves
    assert open_deal.last_chance(start._replace(moves=line[:20])).step == 20
    assert open_deal.last_chance(start._replace(moves=line)) == (51, "", True)


def test_a_deal_that_cannot_be_cleared_never_had_a_chance():
    start = Game(STUCK, BLACK_HOLE)
    assert open_deal.outlook(start.position.sight).clears is False
    assert open_deal.last_chance(play(start, leftmost)) is None


def test_the_hint_still_has_a_line_when_it_does_not_know(monkeypatch):
    monkeypatch.setattr(black_hole_solver, "WIDTHS", (1,))
    start = Game(1234, BLACK_HOLE)
    line, clears = open_deal.outlook(start.position.sight)
    assert clears is None
    assert start._replace(moves=line).position.over


@pytest.mark.parametrize("number", [1, 2, STUCK])
def test_best_lines_agree_with_solving_every_position(number):
    start = Game(number, BLACK_HOLE)
    game = play(start._replace(moves=solve(start.position).moves[:20]), leftmost)
    lines = open_deal.best_lines(game)
    assert [line.score for line in lines] == [solve(p).score for p in game.positions()]
    for step, (score, line) in enumerate(lines):
        end = start._replace(moves=game.moves[:step] + line).position
        assert (end.over, end.score) == (True, score)


def test_each_black_hole_move_is_scored_by_the_best_line_after_it():
    start = Game(2, BLACK_HOLE)
    position = start._replace(moves=solve(start.position).moves[:30]).position
    scores = expected_scores(position.sight)
    assert scores == {move: solve(position.after(move)).score for move in position.plays}
    assert next(iter(scores)) == advise(position.sight).move
