"""Find positions in which one lesson decides the best move.

    python -m tools.find_practice 20          adds to practice, until it has 20 of each kind
    python -m tools.find_practice --lessons   chooses the lessons' own positions afresh

A kind is a lesson and a level. Each position comes from a deal of its own, as a player who always
takes the longest run would meet it.
"""

import argparse
import csv
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count, product
from pathlib import Path

from game.engine import hint
from game.engine.coach.explain import compare, likeliest
from game.engine.coach.facts import Fork
from game.engine.coach.figures import NOISE
from game.engine.coach.lessons import Lesson, best_run
from game.engine.coach.practice import (
    LESSONS_FILE,
    LEVELS,
    PRACTICE_FILE,
    Puzzle,
    practice_positions,
)
from game.engine.hint.runs import after, longest_runs
from game.engine.history import Game
from game.engine.notation import TURN
from game.engine.sight import Sight

FIRST_LESSON_DEAL = 50_001
CLEAR_LEAD = 1.0
"""In strokes, by a look and by a study alike: four times the study's usual error."""
LEAD_WITHIN_A_RUN = 0.5
FEWEST_CARDS, FEWEST_IN_STOCK = 10, 2
MOST_TURNS_SKIPPED = 8
EASY_RUN, EASY_PLAYS, HARD_RUN = 3, 2, 7
LESSON_RUNS = {1: (1,), 2: (2,), 3: (3, 4, 5, 6)}
"""The lengths of a lesson's three runs. Those of the long run are about twice these."""
PLAINLY_MORE = 0.6
"""A lesson's own position wins it this many points, and more than all the other lessons."""

Slots = Counter[tuple[Lesson, int]]


def level_of(fork: Fork) -> int:
    """Hard where a run is long or the lessons alone miss the move, and easy where all is short."""
    sight, run, rival = fork
    longest = max(len(run), len(rival))
    if longest >= HARD_RUN or best_run(sight)[:1] != run[:1]:
        return 3
    return 1 if longest <= EASY_RUN and len(sight.plays) <= EASY_PLAYS else 2


def leads(sight: Sight, move: str, by: float = CLEAR_LEAD) -> bool:
    for search in (hint.look, hint.study):
        best, *others = search(sight).prospects
        if best.move != move or any(other.score - best.score < by for other in others):
            return False
    return True


def candidates(deal: int) -> Iterator[tuple[Game, Fork, Lesson]]:
    """By the lessons alone, from a stage that varies with the deal, so not all are openings."""
    game = Game(deal)
    while game.position.left >= FEWEST_CARDS and len(game.position.stock) >= FEWEST_IN_STOCK:
        sight = game.position.sight
        if len(sight.plays) > 1 and game.moves.count(TURN) >= deal % MOST_TURNS_SKIPPED:
            run = best_run(sight)
            rival = longest_runs(sight)[likeliest(sight, besides=run[:1])]
            lesson = compare(fork := Fork(sight, run, rival), CLEAR_LEAD).lesson
            if lesson:
                yield game, fork, lesson
        game = game.after(likeliest(sight, besides=TURN))


def for_practice(fork: Fork, lesson: Lesson, wanted: Slots) -> int | None:
    """Its level, if the position will do."""
    sight, run, _rival = fork
    level = level_of(fork)
    will_do = wanted[lesson, level] and leads(sight, run[:1] or TURN)
    return level if will_do and hint.study(sight).prospects[0].run == run else None


def for_a_lesson(fork: Fork, lesson: Lesson, wanted: Slots) -> int | None:
    """Likewise. The whole run is played, so each of its moves must be clearly the best."""
    sight, run, _rival = fork
    length = len(run) // 2 if lesson is Lesson.LONG_RUN else len(run)
    level = next((level for level, lengths in LESSON_RUNS.items() if length in lengths), 0)
    others = sum(max(fork.gain(other), 0) for other in Lesson if other is not lesson)
    if not wanted[lesson, level] or fork.gain(lesson) < max(PLAINLY_MORE, others):
        return None
    later = ((after(sight, run[:n]), (run + TURN)[n]) for n in range(1, len(run) + 1))
    clear = (leads(then, move, LEAD_WITHIN_A_RUN) for then, move in later if then.plays)
    return level if leads(sight, run[0], NOISE) and all(clear) else None


def find(
    first_deal: int, wanted: Slots, judge: Callable[[Fork, Lesson, Slots], int | None]
) -> Iterator[Puzzle]:
    deals = count(first_deal)
    while wanted.total():
        for game, fork, lesson in candidates(next(deals)):
            if level := judge(fork, lesson, wanted):
                wanted[lesson, level] -= 1
                print(f"{wanted.total()} to find", file=sys.stderr)
                best, second, *_ = hint.study(fork.sight).prospects
                lead = round(second.score - best.score, 1)
                yield Puzzle(game.number, game.moves, lesson, level, fork.run, fork.rival, lead)
                break


def append(path: Path, rows: Iterable[Iterable[object]]) -> None:
    with path.open("a", newline="", buffering=1) as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Find positions for practice or the lessons.")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("each", type=int, nargs="?")
    what.add_argument("--lessons", action="store_true")
    options, kinds = parser.parse_args(), list(product(Lesson, LEVELS))
    if options.lessons:
        found = find(FIRST_LESSON_DEAL, Counter(kinds), for_a_lesson)
        in_order = sorted(found, key=lambda puzzle: (puzzle.lesson, puzzle.level))
        LESSONS_FILE.write_text("")
        append(LESSONS_FILE, [Puzzle._fields, *in_order])
    else:
        known = practice_positions()
        have = Counter((puzzle.lesson, puzzle.level) for puzzle in known)
        wanted = Counter(kinds * options.each) - have
        append(PRACTICE_FILE, find(known[-1].deal + 1, wanted, for_practice))


if __name__ == "__main__":
    main()
