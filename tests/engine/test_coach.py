from pathlib import Path
from statistics import mean

import pytest

from benchmarks.figures import LONGEST_RUN, read
from game.engine import hint
from game.engine.coach.figures import NOISE, assess, skill
from game.engine.hint import follow
from game.engine.history import Game
from game.engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from tests.support.quick_coach import think_little
from tests.support.simple_players import leftmost, play

EXACT = Path(__file__).with_name("fair_values.csv")


def test_the_figures_are_near_the_exact_ones_and_each_mistake_is_real():
    errors, lessons = [], []
    for true in read(EXACT, LONGEST_RUN):
        found = assess(true.game)
        worth, cost, _luck = found.figures
        errors.append((abs(worth / 10 - true.expected(0)), abs(cost / 10 - sum(true.costs))))
        assert all(true.costs[step] > 0.1 for step in found.mistakes)
        lessons += (found.steps[step].lesson for step in found.mistakes)
    worth_errors, cost_errors = zip(*errors, strict=True)
    assert mean(worth_errors) < 0.5
    assert mean(cost_errors) < 0.7
    assert lessons
    assert all(lessons)


@pytest.mark.parametrize("rules", [Rules(), TRIPEAKS])
def test_the_holes_luck_is_that_of_its_moves_and_only_a_hidden_card_brings_luck(rules, monkeypatch):
    think_little(monkeypatch)
    game = play(Game(1001, rules, "s" * 9), leftmost)
    found = assess(game)
    assert sum(step.luck for step in found.steps) * 10 == pytest.approx(found.figures.luck, abs=1)
    for made, step in enumerate(found.steps, 1):
        assert game._replace(moves=game.moves[:made]).last_move_revealed or not step.luck
    costs = [found.steps[step].cost for step in found.mistakes]
    assert min(costs) > NOISE
    assert costs == sorted(costs, reverse=True)


def test_a_deal_is_worth_the_same_however_it_is_played_and_the_hint_costs_nothing(monkeypatch):
    think_little(monkeypatch)
    careless, careful = assess(play(Game(5), leftmost)), assess(follow(Game(5)))
    assert careless.figures.worth == careful.figures.worth
    assert careless.figures.cost > careful.figures.cost == 0


def test_black_hole_has_no_luck_and_one_move_that_lost_it():
    found = assess(play(Game(1003, BLACK_HOLE), leftmost))
    (lost,) = found.mistakes
    assert found.expected[lost] == 0 < found.expected[lost + 1]
    assert found.figures.luck == 0


def test_skill_loses_a_point_for_each_tenth_of_a_stroke_and_stops_at_zero():
    assert [skill(cost) for cost in (0, 32, 100, 136)] == [100, 68, 0, 0]


def test_the_figures_are_the_same_whatever_other_games_left_in_the_cache(monkeypatch):
    think_little(monkeypatch)
    game, other = (play(Game(90, moves=opening), leftmost) for opening in ("s", "ss"))
    hint.remembered.cache_clear()
    alone, searches = assess(game), hint.remembered.cache_info().misses
    hint.remembered.cache_clear()
    assess(other)
    before = hint.remembered.cache_info().misses
    assert assess(game) == alone
    assert hint.remembered.cache_info().misses - before < searches


def test_positions_that_differ_only_under_the_wastes_top_share_a_search():
    seen = Game(5, moves="s").position.sight
    top = seen.waste[-1]._replace(suit="H")
    assert hint.look(seen) is hint.look(seen._replace(waste=(top,)))
