"""What the lessons score together, what each is worth, and how many mistakes they explain."""

import argparse
from collections import Counter
from collections.abc import Collection

from tqdm import tqdm

from game.engine.coach.figures import assess
from game.engine.coach.lessons import Lesson, follow
from game.engine.history import Game
from tests.support.simple_players import leftmost, longest_run, play

from .figures import average


def scores(deals: range, lessons: Collection[Lesson]) -> list[int]:
    return [follow(Game(deal), lessons).position.score for deal in tqdm(deals, disable=None)]


def report_worth(deals: range) -> None:
    whole = scores(deals, set(Lesson))
    print(f"All the lessons: {average(whole)}")
    for lesson in Lesson:
        without = scores(deals, set(Lesson) - {lesson})
        lost = average(worse - score for worse, score in zip(without, whole, strict=True))
        print(f"Without {lesson.name}: {lost} more", flush=True)


def report_mistakes(deals: range) -> None:
    for player in (longest_run, leftmost):
        holes = (assess(play(Game(deal), player)) for deal in tqdm(deals, disable=None))
        taught = Counter(hole.steps[step].lesson for hole in holes for step in hole.mistakes)
        total = taught.total()
        print(f"{player.__name__}: {total - taught[None]} of {total} mistakes have a lesson")
        print(", ".join(f"{lesson.name} {taught[lesson]}" for lesson in Lesson), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lessons", description=__doc__)
    parser.add_argument("measure", choices=("worth", "mistakes"))
    parser.add_argument("--deals", type=int, nargs=2, default=(1, 60), metavar=("FIRST", "LAST"))
    options = parser.parse_args()
    deals = range(options.deals[0], options.deals[1] + 1)
    (report_worth if options.measure == "worth" else report_mistakes)(deals)


if __name__ == "__main__":
    main()
