from argparse import ArgumentParser
from typing import Any

from game.encoding.parsing import BadInput
from game.engine import hint
from game.engine.coach import lessons
from game.engine.history import Game
from game.engine.layouts import GOLF
from game.engine.rules import Rules
from game.management.listing import DealListing

PLAYERS = ("hint", "lessons")


class Command(DealListing):
    help = "Play each deal by the hint or by the lessons, and print its score and moves as CSV."
    score_heading = "score"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--player",
            type=lambda typed: typed.strip().lower(),
            choices=PLAYERS,
            default="hint",
            help="who plays (default hint)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        self.by_lessons = options["player"] == "lessons"
        super().handle(*args, **options)

    def check_rules(self, rules: Rules) -> None:
        if self.by_lessons and rules.layout is not GOLF:
            raise BadInput("The lessons are for Golf with one deck. The hint can play this game.")

    def finish(self, game: Game) -> tuple[int, str]:
        played = lessons.follow(game) if self.by_lessons else hint.follow(game)
        return played.position.score, played.moves
