from collections import Counter
from statistics import mean
from zlib import crc32

import pytest

from game.engine.coach.lessons import Lesson, best_run, follow
from game.engine.coach.practice import LEVELS, lesson_positions, practice_positions
from game.engine.history import Game
from tests.support.simple_players import longest_run, play
from tools.find_practice import leads

from .test_hint import sight


@pytest.mark.parametrize(
    ("lesson", "columns", "stock", "run"),
    [
        (Lesson.LONG_RUN, "KS 4S/KH 7H 6H", "KD", "22"),
        (Lesson.LEVEL_COLUMNS, "4S/KH KS 4H", "KD", "2"),
        (Lesson.OPEN_FRONTS, "KS 4S/9H 4H", "8D TD", "2"),
        (Lesson.NEXT_RUN, "KS 4S/9H 4H/TC", "KD", "2"),
        (Lesson.LAST_CHANCE, "KS 4S/KH 6H", "3D", "2"),
        (Lesson.STRAND_NOTHING, "KS 4S/KH 6H/3C 9D", "5D 5H", "2"),
    ],
)
def test_each_lesson_alone_chooses_the_run_that_it_teaches(lesson, columns, stock, run):
    seen = sight(columns, "5C", stock)
    assert best_run(seen, [lesson]) == run


def test_the_lessons_never_turn_down_a_cleared_table():
    assert best_run(sight("3S 4S", "5C", "KD"), []) == "11"


def test_the_lessons_beat_the_longest_run_by_over_a_stroke():
    games = [Game(number) for number in range(1, 21)]
    by_lessons = mean(follow(game).position.score for game in games)
    assert by_lessons < mean(play(game, longest_run).position.score for game in games) - 1


def test_each_lesson_has_a_position_of_each_level_that_its_rules_solve():
    for lesson in Lesson:
        puzzles = lesson_positions(lesson)
        assert tuple(puzzle.level for puzzle in puzzles) == LEVELS
        assert all(best_run(puzzle.game.position.sight) == puzzle.run for puzzle in puzzles)


def test_every_practice_position_is_a_choice_in_a_deal_of_its_own():
    puzzles = practice_positions()
    assert len({puzzle.deal for puzzle in puzzles}) == len(puzzles) > 1000
    assert all(len(puzzle.game.position.legal_moves) > 1 for puzzle in puzzles)


def test_practice_has_ten_positions_of_each_lesson_at_each_level():
    counts = Counter((puzzle.lesson, puzzle.level) for puzzle in practice_positions())
    assert min(counts[lesson, level] for lesson in Lesson for level in LEVELS) >= 10


def test_a_practice_positions_answer_is_clearly_best():
    for puzzle in practice_positions()[::130]:
        assert leads(puzzle.game.position.sight, puzzle.answer.move)


def test_the_practice_positions_keep_their_numbers():
    listed = " ".join(f"{puzzle.deal} {puzzle.moves}" for puzzle in practice_positions()[:1000])
    assert crc32(listed.encode()) == 1487557365
