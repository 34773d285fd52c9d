"""What each lesson is worth under each King rule, and how well the reasons explain mistakes."""

import argparse
import os
import re
from collections import Counter
from collections.abc import Collection, Iterator

import django
from tqdm import tqdm

from game.engine.coach.explain import Explanation, correct
from game.engine.coach.figures import assess
from game.engine.coach.lessons import Lesson, follow
from game.engine.coach.reasons import Ahead
from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from game.engine.sight import Sight
from game.presenters.coach.reasons import advice
from tests.support.simple_players import leftmost, longest_run, play

from .figures import average


def scores(deals: range, rules: Rules, lessons: Collection[Lesson]) -> list[int]:
    games = (Game(deal, rules) for deal in tqdm(deals, disable=None))
    return [follow(game, lessons).position.score for game in games]


def report_worth(deals: range, rules: Rules) -> None:
    whole = scores(deals, rules, set(Lesson))
    print(f"{rules.king}, all the lessons: {average(whole)}")
    for lesson in Lesson:
        without = scores(deals, rules, set(Lesson) - {lesson})
        lost = average(worse - score for worse, score in zip(without, whole, strict=True))
        print(f"Without {lesson.name}: {lost} more", flush=True)


def mistakes(deals: range, rules: Rules) -> Iterator[tuple[Explanation, Sight]]:
    """Odd deals are played by the longest run, and even ones by the leftmost card that fits."""
    for deal in tqdm(deals, disable=None):
        game = play(Game(deal, rules), longest_run if deal % 2 else leftmost)
        for step in assess(game).mistakes:
            sight = game._replace(moves=game.moves[:step]).position.sight
            yield correct(sight, game.moves[step:]), sight


def ending(reason: str) -> str:
    """The last three words, with every number alike and no plural."""
    return " ".join(re.sub(r"s\.$", ".", re.sub(r"\d+", "N", reason)).split()[-3:])


def report_mistakes(deals: range, rules: Rules) -> None:
    found = list(mistakes(deals, rules))
    lessons = Counter(one.lesson for one, _sight in found)
    factless = sum(one.reason == Ahead() for one, _sight in found)
    print(f"{rules.king}: {len(found) - lessons[None]} of {len(found)} mistakes have a lesson")
    print(", ".join(f"{lesson.name} {lessons[lesson]}" for lesson in Lesson))
    print(f"Only the picture: {factless}")
    print("Commonest endings:", Counter(ending(advice(*one)) for one in found).most_common(3))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lessons", description=__doc__)
    parser.add_argument("measure", choices=("worth", "mistakes"))
    parser.add_argument("--deals", type=int, nargs=2, default=(1, 60), metavar=("FIRST", "LAST"))
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "benchmarks.settings")
    django.setup()
    report = report_worth if options.measure == "worth" else report_mistakes
    for king in KingRule:
        report(range(options.deals[0], options.deals[1] + 1), Rules(king))


if __name__ == "__main__":
    main()
