"""What `solve` and `autoplay` share: a range of deals in, a row of CSV for each one out."""

import io
import os
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from game.encoding.parsing import BadInput, parse_rules
from game.engine.history import Game
from game.engine.rules import RELATIVES, KingRule, Rules

from .ranges import parse_range, reading

# What a shell reports for a program that the signal ended. Windows has no name for SIGPIPE.
INTERRUPTED = 128 + signal.SIGINT
PIPE_CLOSED = 128 + 13
DJANGOS_OPTIONS = {
    "--version",
    "--verbosity",
    "--settings",
    "--pythonpath",
    "--traceback",
    "--no-color",
    "--force-color",
}


class DealListing(BaseCommand):
    requires_system_checks = ()
    suppressed_base_arguments = DJANGOS_OPTIONS
    score_heading: str

    def finish(self, game: Game) -> tuple[int, str] | None:
        """The score and the moves of this deal, played to its end, if they are known."""
        raise NotImplementedError

    def check_rules(self, rules: Rules) -> None:
        """Raise BadInput if this command cannot play by these rules."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deals", nargs="+", help="a deal, such as 5, or a range, such as 1-100")
        add_rule_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            numbers = parse_range(options["deals"])
            rules = parse_rules(options, Rules())
            self.check_rules(rules)
        except BadInput as problem:
            raise CommandError(str(problem), returncode=2) from None
        if note := reading(options["deals"], numbers):
            self.stderr.write(note, style_func=str)
        with writing_rows():
            self._list(numbers, rules)

    def _list(self, numbers: range, rules: Rules) -> None:
        self._print("deal", "rule", self.score_heading, "moves")
        columns, lines = _terminal_size()
        with tqdm(
            total=len(numbers),
            unit="deal",
            leave=False,
            ncols=columns - 1,
            nrows=lines,
            disable=not self._shows_progress(),
        ) as bar:
            for number in numbers:
                score, moves = self.finish(Game(number, rules)) or ("", "")
                bar.clear()
                self._print(number, rules.king, score, moves)
                if not bar.update():
                    bar.refresh()

    def _shows_progress(self) -> bool:
        """Not beside a pipe, whose far end may print the rows at any moment, as `tee` does."""
        return self.stderr.isatty() and (self.stdout.isatty() or self.stdout.seekable())

    def _print(self, *fields: object) -> None:
        self.stdout.write(",".join(map(str, fields)))
        self.stdout.flush()


def add_rule_arguments(parser: ArgumentParser) -> None:
    option = parser.add_argument
    option("--game", metavar="|".join(("golf", *RELATIVES)), help="the game (default golf)")
    option("--rule", metavar="|".join(KingRule), help="the King rule (default standard)")
    option("--start", metavar="card|empty", help="how the waste starts (default card)")
    option("--jokers", metavar="0|1|2", help="how many jokers (default 0)")
    option("--decks", metavar="1|2", help="2 is Double Golf (default 1)")


@contextmanager
def writing_rows() -> Iterator[None]:
    """Stop as a shell expects on Ctrl+C, a closed pipe or a full disk."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="\n")
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        _discard_output()
        sys.exit(PIPE_CLOSED)
    except OSError as problem:
        _discard_output()
        raise CommandError(f"Cannot write the rows: {problem.strerror}.") from None


def _terminal_size() -> tuple[int, int]:
    """Some terminals, such as a container's, report a size of 0, where tqdm would draw nothing."""
    try:
        columns, lines = os.get_terminal_size(sys.stderr.fileno())
    except OSError:
        columns = lines = 0
    return columns or 80, lines or 24


def _discard_output() -> None:
    """Python flushes standard output again on exit, and would complain when that failed too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
