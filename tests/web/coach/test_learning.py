"""Lessons and practice."""

import pytest

from game.engine.coach.lessons import Lesson
from game.engine.coach.practice import lesson_positions, practice_positions
from game.players.records import progress_of
from game.records.facts import Answer
from game.records.practice import Progress, lesson_due, next_number, position_question
from tests.support.client import tags
from tests.web.devices.support import add
from tests.web.player import Player

from .test_coach import CARELESS, finish

pytestmark = pytest.mark.usefixtures("searches")


def tap(player, move):
    hidden = {field["name"]: field["value"] for field in tags(player.html, 'name="played"')}
    return player.post(player.view.address, **hidden, **{"try": move})


def shown(player):
    return practice_positions()[int(player.view.title.split()[-1]) - 1]


def answering(*numbers):
    return Progress.of([Answer(position_question(number), True) for number in numbers], [])


@pytest.mark.parametrize("lesson", Lesson)
def test_a_lesson_is_three_runs_played_card_by_card_with_no_search(player, searches, lesson):
    player.open(f"/learn/{lesson}/")
    assert f"Worth about {round(lesson.worth * 10)} cards" in player.text
    for puzzle in lesson_positions(lesson):
        assert not progress_of(player.row).has_taken(lesson)
        assert "There is a better move" in tap(player, puzzle.rival[0]).text
        for move in puzzle.run:
            assert not player.view.question.answer
            tap(player, move)
        if not player.view.question.answer:
            tap(player, "s")
        assert "Yes, that is the best play." in player.text
        player.open(player.view.onward)
    assert player.view.card.number == (2 if lesson == 1 else 1)
    assert [row.taken for row in player.open("/learn/").view.rows] == [n is lesson for n in Lesson]
    assert "1 lesson taken" in player.open("/reset/").text
    assert not searches.started


def test_a_lesson_carries_on_where_it_was_left_and_a_replay_takes_nothing_away(player):
    tap(player.open("/learn/2/"), "show")
    assert tap(player.open("/learn/2/"), "show").view.position == 2
    tap(player.open("/learn/2/?position=0"), "show")
    assert player.open("/learn/2/").view.position == 3


@pytest.mark.parametrize("typed", ["0", "7", "two"])
def test_a_lesson_that_does_not_exist_says_which_do(player, typed):
    for address, status in ((f"/learn/{typed}/", 404), (f"/practice/?lesson={typed}", 400)):
        assert player.open(address).status == status
        assert "numbered 1 to 6" in player.text


def test_a_hint_links_to_its_lesson(player):
    player.open("/?seed=50001&rule=standard").batch(lesson_positions(Lesson(1))[0].moves).press(
        "hint"
    )
    assert f'href="{player.view.notice.lesson.address}"' in player.html
    assert player.view.notice.lesson.name in player.notice


def test_practice_counts_first_answers_apart_from_the_records(player, searches):
    puzzle = shown(player.open("/practice/"))
    seen = puzzle.game.position.sight
    misfit = next(move for move in seen.reachable if move not in seen.legal_moves)
    assert "does not fit on the" in tap(player, misfit).text
    assert "Yes, that is the best play." in tap(player, puzzle.answer.move).text
    assert tap(player, puzzle.answer.move).view.progress[:3] == (1, 1, 1)
    tap(player.open("/practice/"), "show")
    assert tap(player, shown(player).answer.move).view.progress[:3] == (2, 1, 0)
    assert (player.history.outcomes, player.history.matches) == ([], [])
    assert not searches.started


def test_a_position_counts_once_however_it_was_reached(player):
    for number in (13, 22, 40, 21, 27, 13):
        tap(player.open(f"/practice/{number}/"), "show")
    assert player.view.progress.tried == 5


def test_a_position_that_is_sent_on_never_carries_its_answer(player):
    tap(player.open("/practice/13/?lesson=4"), "show")
    assert player.view.share == "http://testserver/practice/13/"
    assert not player.response.redirect_chain
    assert not player.open("/practice/13/?try=show").view.question.answer


def test_practice_starts_easy_and_follows_the_players_level(player):
    levels = []
    for right in [True] * 7 + [False] * 3:
        puzzle = shown(player.open(player.view.next if levels else "/practice/?lesson=3"))
        assert puzzle.lesson == 3
        levels.append(puzzle.level)
        tap(player, puzzle.answer.move if right else "show")
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3, 2]


def test_practice_favours_the_costliest_lesson_and_gives_the_others_a_turn():
    due = [lesson_due(Progress(tried), Lesson.LAST_CHANCE) for tried in range(8)]
    assert due == [5, 5, 5, 1, 5, 5, 5, 2]
    assert [lesson_due(Progress(tried), None) for tried in range(7)] == [1, 2, 3, 4, 5, 6, 1]


def test_when_all_are_answered_the_positions_come_round_again():
    done = answering(*range(1, len(practice_positions()) + 1))
    assert practice_positions()[next_number(done, Lesson.NEXT_RUN) - 1].lesson is Lesson.NEXT_RUN


def test_practice_mixes_in_own_mistakes_whose_address_gives_a_friend_the_same_position(player):
    player.open(finish(player, CARELESS).link("/coach/"))
    views = [tap(player.open("/practice/"), "show").view for _ in range(6)]
    assert [view.title == "One of your own mistakes" for view in views].count(True) == 1
    assert progress_of(player.row).tried == 6
    assert views[0].question.lesson.name == "Look for the long run"
    friend = Player().open(views[2].share)
    assert (friend.view.title, friend.view.question.answer) == ("A position from a game", "")
    assert tap(friend, "show").view.question.answer == views[2].question.answer
    assert friend.view.progress.tried == 0


@pytest.mark.parametrize("number", ["0", "100000", "five", "9" * 500])
def test_a_practice_position_that_does_not_exist_says_which_do(player, number):
    assert player.open(f"/practice/{number}/").status == 404
    assert "numbered 1 to" in player.text


def test_two_players_progress_adds_up_once(player):
    def show(one, *addresses):
        for address in addresses:
            tap(one.open(address), "show")
        return one

    show(player, "/practice/1/", "/practice/2/", "/practice/3/", *["/learn/2/"] * 3)
    other = show(Player(), "/practice/3/", "/practice/7/", "/learn/2/", *["/learn/5/"] * 2)
    both = progress_of(add(player, other).row)
    assert (both.tried, [both.played_in(lesson) for lesson in Lesson]) == (4, [0, 3, 0, 0, 2, 0])
    assert progress_of(add(player, other).row) == progress_of(add(other, player).row) == both
