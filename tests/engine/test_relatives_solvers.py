import tracemalloc
from functools import cache
from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.history import Game
from game.engine.position import Position
from game.engine.rules import BLACK_HOLE, TRIPEAKS
from game.engine.solver import Solution, best, black_hole, first_clearable, solve
from game.engine.solver.black_hole.walks import can_walk, crossings
from tests.support.plain_search import plain_best_score

from .support import RELATIVES_REFERENCE, endings, games, numbers, relatives, replayed_score

TOO_HARD = 115
"""A Black Hole deal whose best score, 1, takes more work to prove than the search is allowed."""


@st.composite
def late_black_hole_positions(draw):
    """Near the end of a best line or a few moves off it, where long lines remain to be found."""
    game = Game(draw(numbers), BLACK_HOLE)
    line = next(black_hole.narrowing(game.position)).found.moves
    position = game._replace(moves=line[: draw(st.integers(24, 36))]).position
    for _ in range(draw(st.integers(0, 3))):
        if position.plays:
            position = position.after(draw(st.sampled_from(position.plays)))
    return position


@pytest.mark.parametrize(
    ("rules", "heading"), [(TRIPEAKS, "best_tripeaks"), (BLACK_HOLE, "best_black_hole")]
)
def test_best_scores_match_the_reference(rules, heading):
    for row in RELATIVES_REFERENCE:
        if (rules, int(row["deal"])) != (BLACK_HOLE, TOO_HARD):
            opening = Position.opening(int(row["deal"]), rules)
            assert replayed_score(opening) == int(row[heading]), row["deal"]


@given(endings(TRIPEAKS, most_left=16), st.integers(0, 23))
def test_tripeaks_endings_match_the_plain_search(position, stock):
    position = position._replace(stock=position.stock[:stock])
    assert replayed_score(position) == plain_best_score(position)


@given(late_black_hole_positions())
def test_black_hole_endings_match_the_plain_search(position):
    assert replayed_score(position) == plain_best_score(position)


@given(late_black_hole_positions())
def test_however_narrow_a_beam_is_it_claims_only_what_is_true(position):
    truth = plain_best_score(position)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(black_hole, "WIDTHS", (1, 2, 4, 8))
        for attempt in black_hole.narrowing(position):
            assert attempt.floor <= truth <= attempt.found.score
            assert attempt.clears in (None, truth == 0)


@given(st.integers(0, 12), st.lists(st.sampled_from([-1, 1]), min_size=1, max_size=30), st.data())
def test_ranks_can_be_walked_exactly_when_a_plain_search_walks_them(top, steps, data):
    @cache
    def walks(counts, rank):
        return not any(counts) or any(
            walks((*counts[:to], counts[to] - 1, *counts[to + 1 :]), to)
            for to in ((rank + 1) % 13, (rank - 1) % 13)
            if counts[to]
        )

    ranks = [*(top + np.cumsum(steps)) % 13, *data.draw(st.lists(st.integers(0, 12), max_size=2))]
    counts, tops = np.bincount(ranks, minlength=13), np.array([top])
    cards = counts[None].astype(np.float32)
    assert can_walk(crossings(cards, tops), tops, cards)[0] == walks(tuple(counts), top)


@settings(max_examples=20)
@given(games(st.just(TRIPEAKS)))
def test_the_best_tripeaks_score_is_that_of_the_best_move(game):
    position = game.position
    scores = [solve(position.after(move)).score for move in position.legal_moves]
    assert replayed_score(position) == min(scores, default=position.score)


@settings(max_examples=30)
@given(games(relatives, finished=True))
def test_a_finished_deal_keeps_its_score(game):
    assert solve(game.position) == Solution(game.position.score, "")


def test_a_search_that_runs_out_of_work_says_so_and_stays_small():
    opening = Position.opening(TOO_HARD, BLACK_HOLE)
    tracemalloc.start()
    try:
        assert best(opening) is None
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
    with pytest.raises(ValueError, match="ran out of work"):
        solve(opening)


def test_a_fresh_black_hole_deal_is_one_that_is_known_to_clear():
    stuck = [int(row["deal"]) for row in RELATIVES_REFERENCE if row["best_black_hole"] != "0"]
    assert first_clearable([*stuck, 3, 1], BLACK_HOLE) == 3
    assert first_clearable(count(1), TRIPEAKS) == 1
