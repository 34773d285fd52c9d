import os
import pickle
import subprocess
import sys
from functools import cache, reduce
from pathlib import Path
from statistics import mean

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.engine import hint
from game.engine.cards import RANKS, Card
from game.engine.hint import Advice, advise, estimate, expected_scores, follow, search, stock
from game.engine.history import Game
from game.engine.layouts import BY_DECKS, DOUBLE_GOLF
from game.engine.position import IllegalMove, Position
from game.engine.rules import TRIPEAKS, KingRule, Rules
from tests.support.simple_players import longest_run, play
from tools.fit_hint import fit, largest_stock

from .support import any_rules, games, numbers

EVERY_NETWORK = [Rules(king, layout=layout) for king in KingRule for layout in BY_DECKS.values()]


def cards(text):
    return tuple(map(Card.parse, text.split()))


def sight(columns, waste, stock="", **rules):
    columns = tuple(map(cards, columns.split("/")))
    return Position(Rules(**rules), columns, cards(waste), cards(stock)).sight


@st.composite
def small_positions(draw):
    opening = Position.opening(draw(numbers), draw(any_rules))
    columns = tuple(column[: draw(st.integers(0, 2))] for column in opening.columns)
    return opening._replace(columns=columns, stock=opening.stock[: draw(st.integers(0, 3))])


@cache
def slow_score(position, move):
    """The expected score after a move, by trying every card that the stock could give."""
    if move != "s":
        return slow_best(position.after(move))
    stock = position.stock
    orders = ((card, *stock[:i], *stock[i + 1 :]) for i, card in enumerate(stock))
    return mean(slow_best(position._replace(stock=order).turn()) for order in orders)


def slow_best(position):
    position = position._replace(waste=position.waste[-1:])
    scores = (slow_score(position, move) for move in position.sight.legal_moves)
    return min(scores, default=position.score)


def test_the_hint_points_at_the_stock_when_nothing_fits():
    assert advise(sight("9S/2H", "5C", "8D AD")) == Advice("s", ())


def test_the_hint_names_the_run_it_starts():
    assert advise(sight("9S 4S/8H 7H 6H", "5C")) == Advice("2", cards("6H 7H 8H"))


def test_the_hint_turns_while_a_card_fits_when_that_card_is_needed_later():
    seen = sight("6H/7S 5D", "7C", "4D")
    assert seen.plays == ("1",)
    assert advise(seen) == Advice("s", ())


def test_the_hint_counts_cards():
    columns = "4S/6H"
    assert advise(sight(columns, "5C", "7D")).move == "1"
    assert advise(sight(columns, "5C", "3D")).move == "2"


@pytest.mark.parametrize(
    ("king", "run"), [("standard", "KS"), ("queen", "KS QS"), ("wrap", "KS AS 2S")]
)
def test_the_hint_follows_the_king_rule(king, run):
    assert advise(sight("KS/QS/2S AS", "QC", king=KingRule(king))).run == cards(run)


def test_a_joker_links_two_runs():
    assert advise(sight("XR/6H/TS JS", "5C", jokers=1)).run == cards("6H XR JS TS")


def test_an_empty_waste_takes_the_card_that_starts_the_best_run():
    assert advise(sight("9S/2H/4C 3C", "", empty_start=True)).run == cards("2H 3C 4C")


@pytest.mark.parametrize("over", [sight("9S", "5C"), sight("", "5C", "6C")])
def test_a_finished_deal_has_no_hint(over):
    assert expected_scores(over) == {}
    with pytest.raises(IllegalMove):
        advise(over)


@settings(max_examples=40)
@given(small_positions())
def test_a_study_late_in_a_deal_agrees_with_a_slow_search(position):
    slow = {move: slow_score(position, move) for move in position.sight.legal_moves}
    prospects, exact = search.search(position.sight, hint.STUDY[1])
    assert exact
    assert {move: score for move, score, _run in prospects} == pytest.approx(slow, abs=0.01)
    for _move, score, run in prospects:
        end = reduce(Position.after, run, position)
        stopping = slow_score(end, "s") if "s" in end.legal_moves else end.score
        assert stopping == pytest.approx(score, abs=0.02)


@pytest.mark.parametrize("rules", [Rules(), TRIPEAKS])
def test_the_next_hints_agree_with_the_planned_run(rules):
    game, promised = Game(1003, rules), ()
    while not game.position.over:
        advice = advise(game.position.sight)
        assert not game.moves or game.last_move_revealed or advice.run == promised
        game, promised = game.after(advice.move), advice.run[1:]


@pytest.mark.parametrize(("king", "ranks"), [("standard", "2JQ"), ("queen", "2Q"), ("wrap", "")])
def test_the_key_ranks_are_those_that_some_other_rank_depends_on(king, ranks):
    assert "".join(RANKS[rank] for rank in stock.key_ranks(Rules(KingRule(king)))) == ranks


def test_a_stock_of_tracked_ranks_alone_scores_as_the_exact_one():
    unseen = np.bincount([1, 1, 10, 11], minlength=14)
    tracked = stock.CountedStock(unseen, stock.BESIDE_KEY_RANKS, [1, 10, 11])
    plays = np.array([[[2000, 9000], [1000, 500], [3000, 2500]]] * 12, np.int16)
    exact = stock.ExactStock(unseen).turn_scores(plays, stuck=2800)[-1]
    assert tracked.turn_scores(plays, stuck=2800)[-1] == pytest.approx(exact, abs=4)


@settings(max_examples=20)
@given(games())
def test_the_hint_is_the_best_legal_move_and_its_run_can_be_played(game):
    seen = game.position.sight
    assume(seen.legal_moves)
    advice, scores = advise(seen), expected_scores(seen)
    assert set(scores) == set(seen.legal_moves)
    assert advice.move == min(scores, key=scores.get)
    assert advice.run[:1] == (
        () if advice.move == "s" else game.after(advice.move).position.waste[-1:]
    )
    tops = [seen.top, *(card.rank for card in advice.run)]
    assert all(seen.rules.fits(card.rank, top) for card, top in zip(advice.run, tops, strict=False))
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_the_largest_game_stays_within_the_bound_on_work(monkeypatch):
    scores, work = search.layer_scores, []

    def counted(layers, stock, left):
        work.append(sum(layer.shapes for layer in layers) * (len(stock.sizes) + search.SHAPE_WORK))
        return scores(layers, stock, left)

    monkeypatch.setattr(search, "layer_scores", counted)
    rules = Rules(KingRule.WRAP, empty_start=True, jokers=2, layout=DOUBLE_GOLF)
    search.search(Position.opening(1001, rules).sight, hint.STUDY[2])
    assert 0 < sum(work) <= hint.STUDY[2].work


def test_following_the_hint_ends_the_deal_and_beats_the_longest_run():
    deals = [Game(1001 + index, Rules(king)) for index, king in enumerate(KingRule)]
    ends = [follow(game).position for game in deals]
    assert all(end.over for end in ends)
    assert sum(end.score for end in ends) < sum(play(g, longest_run).position.score for g in deals)


def test_a_plainer_processor_gives_the_same_scores():
    sights = [Position.opening(1001, rules._replace(jokers=1)).sight for rules in EVERY_NETWORK[:2]]
    program = (
        "import pickle, sys; from game.engine.hint import expected_scores;"
        "print([expected_scores(sight) for sight in pickle.load(sys.stdin.buffer)])"
    )
    extensions = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    plain = {"NPY_DISABLE_CPU_FEATURES": " ".join(extensions), "OPENBLAS_CORETYPE": "Nehalem"}
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        input=pickle.dumps(sights),
        env=os.environ | plain,
        cwd=Path(__file__).parents[2],
    )
    assert printed.decode().strip() == str([expected_scores(seen) for seen in sights])


@pytest.mark.parametrize("rules", EVERY_NETWORK)
def test_the_estimate_never_sums_past_what_float32_holds_exactly(rules):
    network = estimate.load(estimate.weights_path(rules))
    for weights, bias in (network[2:4], network[4:6]):
        most = np.abs(weights).sum(axis=0) * estimate.CEILING + np.abs(bias)
        assert most.max() * estimate.ONE < 2**24
    assert len(network.output_bias) == largest_stock(rules) + 1


def test_the_fitting_script_makes_a_network_of_the_shipped_shape():
    shipped = estimate.load(estimate.weights_path(Rules()))
    assert [part.shape for part in fit(Rules(), steps=2)] == [part.shape for part in shipped]
