"""Lessons and practice."""

import re

import pytest

from game.engine.coach.lessons import Lesson
from game.engine.coach.practice import lesson_positions, practice_positions
from game.players.records import progress_of
from game.presenters.coach.review_links import review_address
from game.records.facts import Answer
from game.records.practice import Progress, lesson_due, next_number, position_question
from tests.support.client import tags
from tests.web.devices.support import add
from tests.web.player import Player

from .test_coach import CARELESS, finish

pytestmark = pytest.mark.usefixtures("searches")
LATER = "The picture shows no gain in the next run, so it comes later."


def send(player, **fields):
    hidden = {field["name"]: field["value"] for field in tags(player.html, 'type="hidden"')}
    kept = {name: hidden[name] for name in ("try", "played", "missed") if name in hidden}
    return player.post(player.view.address, **kept | fields)


def tap(player, move):
    return send(player, **{"try": move})


def play_the_run(player):
    puzzle = lesson_positions(Lesson(player.view.card.number))[player.view.position - 1]
    for move in puzzle.run:
        assert not player.view.question.answer
        tap(player, move)
    return player if player.view.question.answer else tap(player, "s")


def miss(player):
    return tap(player, shown(player).rival[:1] or "s")


def shown(player):
    return practice_positions()[int(player.view.title.split()[-1]) - 1]


def answering(*numbers):
    return Progress.of([Answer(position_question(number), True) for number in numbers], [])


@pytest.mark.parametrize("lesson", Lesson)
def test_a_lesson_is_three_runs_played_card_by_card_with_no_search(player, searches, lesson):
    player.open(f"/learn/{lesson}/")
    for puzzle in lesson_positions(lesson):
        assert not progress_of(player.row).has_taken(lesson)
        assert "Not that one" in tap(player, puzzle.rival[0]).text
        assert "Yes, that is the best play." in play_the_run(player).text
        player.open(player.view.onward)
    assert player.view.card.number == (2 if lesson == 1 else 1)
    assert [row.taken for row in player.open("/learn/").view.rows] == [n is lesson for n in Lesson]
    assert "1 lesson taken" in player.open("/reset/").text
    assert not searches.started


def test_a_lesson_carries_on_where_it_was_left_and_a_replay_takes_nothing_away(player):
    play_the_run(player.open("/learn/2/"))
    assert play_the_run(player.open("/learn/2/")).view.position == 2
    play_the_run(player.open("/learn/2/?position=0"))
    assert player.open("/learn/2/").view.position == 3


def test_being_shown_the_answers_does_not_finish_a_lesson(player):
    for position in (0, 1):
        address = f"/learn/2/?position={position}"
        assert tap(player.open(address), "show").view.onward == address
    last = play_the_run(player.open("/learn/2/?position=2")).view
    assert (last.finished, last.onward) == (False, "/learn/2/?position=0")
    assert progress_of(player.row).levels_left(Lesson(2)) == [1, 2]


def test_a_wrong_answer_gets_its_own_reason_and_the_answer_is_set_against_it(player):
    player.open("/learn/5/")
    assert tap(player, "s").view.question.flaw == "Turning the stock now wastes a card that fits."
    flaw = tap(player, "4").view.question.flaw
    assert ("King of diamonds" in flaw, "King of clubs" in flaw) == (True, False)
    asked = tap(player, "5").view.question
    assert asked.answer.endswith(flaw)
    assert send(player, next="8").view.question.picture.rival.name == "King of diamonds"


def test_the_picture_has_the_run_of_each_unseen_rank_and_a_tap_plays_it(player, searches):
    picture = tap(player.open("/learn/5/"), "show").view.question.picture
    rows = [(one.unseen.letter, one.unseen.cards, one.run, one.rival) for one in picture.ranks]
    assert rows == [
        ("3", 1, 0, 0),
        ("4", 2, 4, 6),
        ("7", 2, 3, 5),
        ("8", 1, 0, 2),
        ("9", 1, 1, 3),
        ("10", 1, 3, 2),
        ("J", 1, 2, 0),
        ("K", 1, 0, 0),
    ]
    assert (picture.better, picture.rival) == (
        ("King of clubs", 1, "2.0"),
        ("Jack of hearts", 1, "2.9"),
    )
    assert "Here the better way pays off later." in player.text
    better, rival = send(player, next="9").view.question.pair.ways
    assert (better.caption, rival.caption) == ("10 → J Q K · 25 left", "10 → 9 8 · 26 left")
    assert "25 left. Jack of hearts: 10 → 9 8 · 26 left." in player.text
    assert re.findall(r'data-card="(.)', rival.table.partition("waste")[2]) == list("T98")
    assert not searches.started


def test_where_no_fact_explains_the_gap_the_answer_says_what_the_picture_shows(player):
    answer = tap(player.open("/practice/905/"), "show").view.question.answer
    assert "Save the 10 of clubs to link up a later run." in answer
    assert answer.endswith(LATER)


@pytest.mark.parametrize("number", [65, 255])
def test_an_answer_quotes_no_count_that_favours_the_mistake(player, number):
    assert tap(player.open(f"/practice/{number}/"), "show").view.question.answer.endswith(LATER)


def test_five_answers_make_a_set_and_a_shown_one_is_not_among_them(player):
    tap(player.open("/practice/"), "show")
    for right in (True, False, True, True, True):
        assert player.view.next_label == "Next position"
        player.open(player.view.next)
        tap(player if right else miss(player), shown(player).answer.move)
    assert player.view.marks == [True, False, True, True, True]
    assert "You got 4 of 5 on the first try" in player.open(player.view.next).text
    assert player.view.level == "Medium"
    assert player.open(player.view.next).view.marks == [None] * 5
    assert miss(player).open("/practice/set/").view.marks == [False, *[None] * 4]


def test_the_list_says_how_often_a_lesson_has_come_up(player):
    assert "came up" not in player.open("/learn/").text
    finish(player, CARELESS).open(review_address(CARELESS))
    assert "This came up in 1 of your last ten games." in player.open("/learn/").text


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
    assert progress_of(tap(player, puzzle.answer.move).row)[:3] == (1, 1, 1)
    tap(player.open("/practice/"), "show")
    assert progress_of(tap(player, shown(player).answer.move).row)[:3] == (1, 1, 1)
    miss(player.open("/practice/"))
    assert progress_of(tap(player, shown(player).answer.move).row)[:3] == (2, 1, 0)
    assert (player.history.outcomes, player.history.matches) == ([], [])
    assert not searches.started


def test_a_position_counts_once_however_it_was_reached(player):
    for number in (13, 22, 40, 21, 27, 13):
        miss(player.open(f"/practice/{number}/"))
    assert progress_of(player.row).tried == 5


def test_a_position_that_is_sent_on_never_carries_its_answer(player):
    tap(player.open("/practice/13/?lesson=4"), "show")
    assert player.view.share == "http://testserver/practice/13/"
    assert not player.response.redirect_chain
    assert "<textarea" not in player.html
    assert f"{player.view.share}</textarea>" in send(player, share="1").html
    assert not player.open("/practice/13/?try=show").view.question.answer


def test_practice_starts_easy_and_follows_the_players_level(player):
    levels = []
    for right in [True] * 7 + [False] * 3:
        puzzle = shown(player.open("/practice/?lesson=3"))
        assert puzzle.lesson == 3
        levels.append(puzzle.level)
        tap(player, puzzle.answer.move if right else puzzle.rival[0])
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3, 2]


def test_practice_favours_the_costliest_lesson_and_gives_the_others_a_turn():
    due = [lesson_due(Progress(tried), Lesson.LAST_CHANCE) for tried in range(8)]
    assert due == [5, 5, 5, 1, 5, 5, 5, 2]
    assert [lesson_due(Progress(tried), None) for tried in range(7)] == [1, 2, 3, 4, 5, 6, 1]


def test_when_all_are_answered_the_positions_come_round_again():
    done = answering(*range(1, len(practice_positions()) + 1))
    assert practice_positions()[next_number(done, Lesson.NEXT_RUN) - 1].lesson is Lesson.NEXT_RUN


def test_practice_mixes_in_own_mistakes_whose_address_gives_a_friend_the_same_position(player):
    finish(player, CARELESS).open(review_address(CARELESS))
    for _ in range(2):
        assert shown(miss(player.open("/practice/"))).lesson is Lesson.LONG_RUN
    own = tap(player.open("/practice/"), "show").view
    assert own.title == "One of your own mistakes"
    assert player.open("/practice/").view.title.startswith("Practice ")
    friend = Player().open(own.share)
    assert (friend.view.title, friend.view.question.answer) == ("A position from a game", "")
    assert tap(friend, "show").view.question.answer == own.question.answer
    assert friend.row.pk is None


@pytest.mark.parametrize("number", ["0", "100000", "five", "9" * 500])
def test_a_practice_position_that_does_not_exist_says_which_do(player, number):
    assert player.open(f"/practice/{number}/").status == 404
    assert "numbered 1 to" in player.text


def test_two_players_progress_adds_up_once(player):
    def practise(one, numbers, lessons):
        for number in numbers:
            miss(one.open(f"/practice/{number}/"))
        for lesson in lessons:
            play_the_run(one.open(f"/learn/{lesson}/"))
        return one

    practise(player, (1, 2, 3), (2, 2, 2))
    other = practise(Player(), (3, 7), (2, 5, 5))
    both = progress_of(add(player, other).row)
    left = [len(both.levels_left(lesson)) for lesson in Lesson]
    assert (both.tried, left) == (4, [3, 0, 3, 3, 1, 3])
    assert progress_of(add(player, other).row) == progress_of(add(other, player).row) == both
