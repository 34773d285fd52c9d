"""The rules of a merge."""

import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.history import Game
from game.engine.rules import Rules
from game.play import actions, shelf
from game.play.counting import catch_up
from game.play.fresh import daily_key
from game.play.kinds import SINGLE
from game.play.matches import Key
from game.play.opening import open_table
from game.save.merging import merge
from game.save.model import Save
from game.save.transfer import export_code, import_code
from tests.support.simple_players import leftmost, play
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line

SAMPLES = Path(__file__).parents[1] / "save"
RELEASED = [json.loads((SAMPLES / f"save_v{n}.json").read_text())["transfer code"] for n in (1, 2)]

few = st.integers(0, 6)
any_number = st.one_of(few, st.just(23))


def copy(save):
    return Save.of(save.texts())


def finish(save, key):
    table = open_table(save, key, {})
    for move in play(table.game, leftmost).moves[len(table.game.moves) :]:
        actions.move(table, move)


def played(save, first, games):
    for number in range(first, first + games):
        finish(save, Key(SINGLE, number, Rules()))
    return copy(save)


def merged(into, other):
    into = copy(into)
    merge(into, copy(other))
    return copy(into)


def totals(save):
    catch_up(save)
    return save.standing.golf


def add(player, other, **fields):
    code = export_code(other.save)
    return player.open("/transfer/").post("/transfer/", code=code, merge=1, **fields)


@settings(max_examples=12)
@given(any_number, any_number)
def test_two_unrelated_saves_add_up_and_only_once(ours, theirs):
    one, other = played(Save.of({}), 1, ours), played(Save.of({}), 100, theirs)
    both = merged(one, other)
    assert totals(both).scores == totals(one).scores + totals(other).scores
    assert both.standing.achievements >= one.standing.achievements | other.standing.achievements
    assert merged(both, other).texts() == merged(merged(both, other), other).texts() == both.texts()
    assert totals(merged(both, one)).scores == totals(both).scores


@settings(max_examples=15)
@given(any_number, few, few, st.booleans())
def test_a_save_and_its_copy_count_their_common_games_once(common, ours, theirs, turned_round):
    start = played(Save.of({}), 1, common)
    one, other = played(copy(start), 100, ours), played(copy(start), 200, theirs)
    both = merged(other, one) if turned_round else merged(one, other)
    assert totals(both).scores == totals(one).scores + totals(other).scores - totals(start).scores
    latest = [*range(1, common + 1), *range(100, 100 + ours), *range(200, 200 + theirs)][-20:]
    assert {hole.deal for hole in both.recent} == set(latest)


def test_a_copy_that_played_little_adds_its_games_whichever_way_they_are_merged():
    start = played(Save.of({}), 1, 1)
    much, little = played(copy(start), 100, 30), played(copy(start), 200, 5)
    for both in (merged(much, little), merged(little, much)):
        assert totals(both).played == 36
        assert totals(merged(both, much)).played == totals(merged(both, little)).played == 36


def test_copies_that_have_long_parted_lose_no_total_and_double_none():
    start = played(Save.of({}), 1, 5)
    one, other = played(copy(start), 100, 25), played(copy(start), 200, 25)
    sides, both = [totals(one), totals(other)], totals(merged(one, other))
    assert 30 <= both.played <= 55
    assert all(both.won(score) >= side.won(score) for side in sides for score in range(-16, 36))


@pytest.mark.parametrize("code", RELEASED, ids=["version 1", "version 2"])
def test_a_released_code_merges_once_into_a_stranger_and_not_at_all_into_its_own_future(code):
    old = import_code(code)
    both = merged(played(Save.of({}), 300, 3), old)
    assert totals(both).played == totals(merged(both, old)).played == 15
    assert len(shelf.under_way(both)) == len(shelf.under_way(old))
    later = played(import_code(code), 300, 25)
    assert totals(merged(later, old)).played == totals(merged(old, later)).played == 37


def test_the_streak_follows_from_the_days_of_both(clock):
    saves = [Save.of({}), Save.of({})]
    for day in range(21, 25):
        clock(f"2026-12-{day}T12:00")
        finish(saves[day % 2], daily_key(date(2026, 12, day)))
    dailies = merged(*saves).dailies
    assert (dailies.finished, dailies.longest, dailies.streak(date(2026, 12, 24))) == (4, 4, 4)


@pytest.mark.parametrize("into_first", [True, False])
def test_a_day_on_both_sides_keeps_the_finish_that_came_first(into_first):
    first, second = Player(htmx=True), Player(htmx=True)
    score = first.open("/daily/").finish()
    assert int(second.open("/daily/").batch(best_line(20261221)).table["data-score"]) < score
    player = add(first, second) if into_first else add(second, first)
    assert player.open("/daily/").table["data-score"] == str(score)
    assert player.records.dailies.finished == 1


def test_a_code_is_offered_to_be_added_first_and_brings_its_settings(player, quick):
    quick.choose(left_handed="on").open(DEAL_90).batch(best_line(90)).open(ROUND_42).play("s")
    player.open(DEAL_5).play("s7").post("/transfer/", code=export_code(quick.save))
    assert player.text.index("Add to this browser’s") < player.text.index("Import and replace")
    add(player, quick)
    assert (player.open(DEAL_5).counts, player.open(ROUND_42).counts) == ((34, 15), (35, 15))
    assert (player.stat("won"), player.save.settings.left_handed) == (1, True)


def test_the_same_game_carries_on_from_whichever_side_is_further(player, quick):
    add(player, quick.open(DEAL_5).play("s"))
    assert add(player, quick.play("7")).open(DEAL_5).counts == (34, 15)
    assert add(player.play("s"), quick).open(DEAL_5).counts == (34, 14)


def test_an_old_copy_of_a_game_that_has_since_ended_does_not_come_back(player, quick):
    add(player, quick.open(DEAL_5).play("s").open(DEAL_90).play("s"))
    player.open(DEAL_90).press("new", confirm=1).open(DEAL_5).finish()
    add(player, quick)
    assert (shelf.under_way(player.save), player.stat("played")) == ([], 2)


def test_the_same_game_played_two_ways_asks_which_to_keep(player, quick):
    before = player.open(DEAL_5).play("s7").cookie
    assert "two ways" in add(player, quick.open(DEAL_5).play("sss")).text
    assert player.cookie == before
    add(player, quick, let_go=player.view.games[1].name)
    assert (player.open(DEAL_5).counts, player.stat("played")) == ((35, 13), 0)


def test_if_the_games_do_not_all_fit_the_player_chooses(player, quick):
    for deal in range(1, 10):
        (player if deal < 5 else quick).open(f"/?seed={deal}").press("stock")
    games = add(player, quick).view.games
    assert [game.row.name for game in games] == [f"Deal {deal}" for deal in range(9, 0, -1)]
    add(player, quick, let_go=games[0].name)
    assert [match.hole.game for match in player.save.shelf] == [
        Game(n, moves="s") for n in range(8, 0, -1)
    ]
