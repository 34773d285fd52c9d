"""A merge is a union, by a private link and by a file alike."""

import pytest

from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from game.players.history import achievements_of
from tests.web.player import DEAL_5, DEAL_90, Player, best_line

from .support import (
    add,
    by_link,
    download,
    finish,
    give_up,
    records,
    row_of,
    show_link,
    upload,
)

IN_THE_GROOVE = 6


@pytest.fixture(params=[add, by_link], ids=["file", "link"])
def merge(request):
    return request.param


def test_copies_that_have_long_parted_count_every_hole_once(quick, merge):
    copy = add(Player(htmx=True), finish(quick, 1))
    merge(finish(quick, *range(100, 160)), finish(copy, *range(200, 260)))
    assert quick.stat("played") == merge(quick, copy).stat("played") == 121


def test_games_given_up_on_each_side_all_count(player, merge):
    copy = add(Player(), finish(player, 1, 2, 3))
    merge(give_up(player, 11, 12), give_up(copy, 21, 22))
    assert (player.stat("played"), records(player).golf.given_up) == (7, 4)


def test_an_older_file_does_not_bring_back_a_broken_streak(quick):
    for number in (5, 52, 90, 814):
        finish(quick, number, line=best_line(number))
    older = download(quick)
    upload(finish(quick, 457), older)
    assert records(quick).golf.streak == (0, 4)
    assert records(finish(quick, 1609, line=best_line(1609))).golf.streak == (1, 4)
    assert IN_THE_GROOVE not in achievements_of(row_of(quick))


def test_the_daily_streak_follows_from_the_days_of_both(clock, merge):
    sides = [Player(), Player()]
    for day in range(21, 25):
        clock(f"2026-12-{day}T12:00")
        sides[day % 2].open("/daily/").finish()
    dailies = records(merge(*sides)).dailies
    assert (dailies.finished, dailies.longest, dailies.streak) == (4, 4, 4)


@pytest.mark.parametrize("into_first", [True, False])
def test_a_day_on_both_sides_has_the_finish_that_came_first(merge, into_first):
    first, second = Player(htmx=True), Player(htmx=True)
    score = first.open("/daily/").finish()
    assert int(second.open("/daily/").batch(best_line(20261221)).table["data-score"]) < score
    player = merge(first, second) if into_first else merge(second, first)
    assert [one.score for one in records(player).dailies.firsts.values()] == [score]
    assert records(player).golf.scores == {score: 1}


@pytest.mark.parametrize("into_first", [True, False])
@pytest.mark.parametrize(("moves", "assisted"), [("s", True), ("finish", True), ("", False)])
def test_a_finish_is_assisted_if_the_other_side_had_seen_its_cards(
    player, quick, merge, into_first, moves, assisted
):
    opening = Game(52, Rules(KingRule.WRAP)).position
    player.open("/?seed=52&rule=wrap")
    if moves == "finish":
        player.finish()
    else:
        player.play(moves or opening.plays[0]).press("new", confirm=1)
    finish(quick, 52, line=best_line(52))
    both = merge(player, quick) if into_first else merge(quick, player)
    assert [one.assisted for one in both.history.outcomes] == [False, assisted]


@pytest.mark.parametrize("lines", [("s", "s7"), ("s7", "s")])
def test_the_same_game_carries_on_from_whichever_side_is_further(player, quick, merge, lines):
    merge(player.open(DEAL_5).play(lines[0]), quick.open(DEAL_5).play(lines[1]))
    assert player.open(DEAL_5).counts == (34, 15)


@pytest.mark.parametrize("into_first", [True, False])
def test_of_a_game_played_two_ways_the_later_stands(player, quick, merge, into_first):
    sides = [player.open(DEAL_5).play("sss"), quick.open(DEAL_5).play("s7")]
    both = merge(*sides) if into_first else merge(*sides[::-1])
    assert (both.open(DEAL_5).counts, both.stat("played")) == ((34, 15), 0)


@pytest.mark.parametrize("older_first", [True, False])
def test_an_old_copy_of_a_game_that_has_since_ended_does_not_come_back(player, quick, older_first):
    older = download(quick.open(DEAL_5).play("s").open(DEAL_90).play("s"))
    quick.open(DEAL_90).press("new", confirm=1).open(DEAL_5).finish()
    for file in (older, download(quick))[:: 1 if older_first else -1]:
        upload(player, file)
    assert "Started" not in player.open("/reset/").text
    assert player.stat("played") == 2


def test_any_number_of_started_games_come_along(player, quick, merge):
    for number in range(1, 31):
        (player if number % 2 else quick).open(f"/?seed={number}").press("stock")
    assert "30 started games" in merge(player, quick).open("/reset/").text


def test_this_browsers_language_and_large_text_stand(player, quick, merge):
    quick.choose(language="de", left_handed="on")
    merge(player.choose(language="fr", large="on"), quick)
    chosen = row_of(player).settings
    assert (chosen.language, chosen.large, chosen.left_handed) == ("fr", True, True)
    assert '<html lang="fr"' in player.html


def test_a_link_says_beforehand_what_becomes_of_the_language_and_the_text(player, quick):
    link = show_link(quick.choose(language="de"))
    assert "The language changes to Deutsch" in player.choose(large="on").open(link).text
    assert "Your other devices get large print too" in player.text
    assert '<html lang="de"' in player.post(link).html


def test_a_file_that_changes_the_text_says_so(player, quick):
    assert "The size of the text changes" in add(player, quick.choose(large="on")).text
    assert "The size of the text changes" not in add(player, quick).text
