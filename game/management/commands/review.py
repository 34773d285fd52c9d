import csv
import re
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.encoding.parsing import BadInput, parse_number, parse_rules
from game.engine.coach.explain import correct
from game.engine.coach.figures import Assessment, assess
from game.engine.history import Game
from game.engine.rules import Rules
from game.management.listing import DJANGOS_OPTIONS, add_rule_arguments, writing_rows
from game.presenters.coach.reasons import advice


class Command(BaseCommand):
    help = "Print the expected score and the cost of each move of a finished game, as CSV."
    requires_system_checks = ()
    suppressed_base_arguments = DJANGOS_OPTIONS

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deal", help="a deal's number, such as 5")
        parser.add_argument("moves", nargs="+", help="the whole game, such as s7s2…")
        parser.add_argument(
            "--reasons", action="store_true", help="give each mistake's lesson and reason"
        )
        add_rule_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            opening = Game(parse_number(options["deal"]), parse_rules(options, Rules()))
            game = _finished(opening, re.sub(r"[\s,]", "", "".join(options["moves"]).lower()))
        except BadInput as problem:
            raise CommandError(str(problem), returncode=2) from None
        with writing_rows():
            rows = _rows(assess(game), options["reasons"])
            csv.writer(self.stdout, lineterminator="\n").writerows(rows)
            self.stdout.flush()


def _rows(found: Assessment, with_reasons: bool) -> Iterator[list[object]]:
    more = ["lesson", "reason"] if with_reasons else []
    yield ["step", "move", "best", "expected", "cost", *more]
    for number, step in enumerate(found.steps):
        figures = [number, step.move, step.best, f"{step.expected:z.3f}", f"{step.cost:.3f}"]
        yield [*figures, *_reason(found, number)] if with_reasons else figures


def _reason(found: Assessment, step: int) -> tuple[int | str, str]:
    if step not in found.mistakes:
        return "", ""
    game = found.game
    sight = game._replace(moves=game.moves[:step]).position.sight
    better = correct(sight, game.moves[step:])
    return better.lesson or "", advice(better, sight)


def _finished(game: Game, moves: str) -> Game:
    for step, move in enumerate(moves):
        if game.position.over:
            raise BadInput(f"The game is over after {step} moves, but more follow.")
        try:
            game = game.after(move)
        except ValueError as problem:
            raise BadInput(f"Step {step} cannot be made: {problem}.") from None
    if not game.position.over:
        raise BadInput("These moves stop before the hole is over. A review needs a whole game.")
    return game
