"""The solve and autoplay commands."""

import io
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from game.engine.hint import follow
from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.management.listing import INTERRUPTED, PIPE_CLOSED
from game.management.ranges import parse_range
from tests.engine.support import REFERENCE, RELATIVES_REFERENCE

MANAGE = Path(__file__).parent.parent / "manage.py"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes")


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def lines(self):
        """What stays on screen, once carriage returns have let text overwrite text."""
        for line in self.getvalue().split("\n"):
            shown = ""
            for text in line.split("\r"):
                shown = text + shown[len(text) :]
            yield shown.rstrip()


def output(line):
    out = io.StringIO()
    call_command(*line.split(), stdout=out)
    return out.getvalue()


def rows(line):
    return [row.split(",") for row in output(line).splitlines()[1:]]


@contextmanager
def solving_every_deal():
    command = [sys.executable, MANAGE, "solve", "1-4294967295"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"deal,rule,best,moves\n"
            assert process.stdout.readline().startswith(b"1,standard,4,")
            yield process
        finally:
            process.kill()


def test_solve_lists_best_scores_in_deal_order():
    expected = [[row["deal"], "queen", row["best_queen"]] for row in REFERENCE[:4]]
    assert [row[:3] for row in rows("solve 1-4 --rule queen")] == expected


def test_solve_plays_house_rules_to_the_end():
    [[_, _, best, moves]] = rows("solve 7 --rule WRAP --start empty --jokers 2")
    end = Game(7, Rules(KingRule.WRAP, empty_start=True, jokers=2), moves).position
    assert end.over
    assert end.score == int(best)


def test_autoplay_follows_the_hint():
    game = follow(Game(457))
    row = f"457,standard,{game.position.score},{game.moves}"
    assert output("autoplay 457") == f"deal,rule,score,moves\n{row}\n"


@pytest.mark.parametrize(
    ("game", "heading"), [("tripeaks", "best_tripeaks"), ("blackhole", "best_black_hole")]
)
def test_solve_takes_a_relative(game, heading):
    expected = [[row["deal"], "wrap", row[heading]] for row in RELATIVES_REFERENCE[:8]]
    assert [row[:3] for row in rows(f"solve 1-8 --game {game}")] == expected


def test_a_best_score_that_is_not_known_is_left_empty():
    assert rows("solve 115 --game blackhole") == [["115", "wrap", "", ""]]


@pytest.mark.parametrize("rules", [TRIPEAKS, BLACK_HOLE])
def test_autoplay_takes_a_relative(rules):
    [[_, _, score, moves]] = rows(f"autoplay 3 --game {rules.layout.name}")
    end = Game(3, rules, moves).position
    assert (end.over, end.score) == (True, int(score))


@pytest.mark.parametrize(
    ("typed", "deals", "said"),
    [
        ("100,200", ["100200"], "100,200 as the one deal 100200, not as a list"),
        ("100 200", ["100200"], "100 200 as the one deal 100200"),
        ("999-1,000", ["999", "1000"], "as deals 999 to 1000"),
    ],
)
def test_grouped_digits_are_one_number_and_the_command_says_so(typed, deals, said, capsys):
    call_command("solve", typed)
    out, err = capsys.readouterr()
    assert [row.split(",")[0] for row in out.splitlines()[1:]] == deals
    assert said in err
    assert err.count("\n") == 1


@pytest.mark.parametrize("typed", ["5", "1-2", "1 - 2", "1..2", "#1 to #2"])
def test_plain_numbers_need_no_remark(typed, capsys):
    call_command("solve", *typed.split())
    assert not capsys.readouterr().err


def test_autoplay_takes_two_decks(monkeypatch):
    played = []
    monkeypatch.setattr("game.engine.hint.follow", lambda game: played.append(game) or game)
    output("autoplay 3 --decks 2")
    assert played == [Game(3, Rules(layout=DOUBLE_GOLF))]


@pytest.mark.parametrize(
    "words",
    [
        *([text] for text in ("5-1000", " 5 - 1000 ", "5–1,000", "#5—#1000", "005..1 000")),
        *(text.split() for text in ("5 - 1000", "5 -1000", "5- 1000", "5 to 1000")),
    ],
)
def test_ranges_are_read_as_people_type_them(words):
    assert parse_range(words) == range(5, 1001)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve 9-3", "runs backwards"),
        ("solve 0-3", "no deal 0"),
        ("solve 1-4294967296", "too large"),
        ("solve -5", "negative"),
        ("solve 5-", "no last deal"),
        ("solve 1-2-3", "too many numbers"),
        ("solve 1 100", "too many numbers"),
        ("solve 1.5", "decimal"),
        ("autoplay five", "not a deal number"),
        ("autoplay 1 --rule king", "standard, queen or wrap"),
        ("solve 1 --jokers 3", "0, 1 or 2"),
        ("solve 1 --game spider", "golf, tripeaks or blackhole"),
        ("solve 1 --game tripeaks --rule queen", "King rule"),
        ("autoplay 1 --game blackhole --jokers 1", "house rule"),
        ("autoplay 1 --game tripeaks --decks 2", "house rule"),
        ("solve 1 --decks 2", "Two decks are too large"),
    ],
)
def test_bad_input_is_named_before_anything_is_printed(line, cause, capsys):
    with pytest.raises(CommandError, match=cause) as refusal:
        call_command(*line.split())
    assert refusal.value.returncode == 2
    assert not capsys.readouterr().out


def test_the_progress_bar_leaves_only_the_rows_on_a_terminal(monkeypatch):
    expected = output("solve 1-3").split("\n")
    terminal = Terminal()
    monkeypatch.setattr(sys, "stderr", terminal)
    call_command("solve", "1-3", stdout=terminal)
    assert "2/3" in terminal.getvalue()
    assert list(terminal.lines()) == expected


@posix_only
def test_a_pipe_gets_no_progress_bar_beside_it_but_a_file_does(monkeypatch, tmp_path):
    terminal = Terminal()
    monkeypatch.setattr(sys, "stderr", terminal)
    far, near = os.pipe()
    with os.fdopen(far), os.fdopen(near, "w") as pipe:
        call_command("solve", "1-3", stdout=pipe)
    assert not terminal.getvalue()
    with (tmp_path / "rows.csv").open("w") as file:
        call_command("solve", "1-3", stdout=file)
    assert "2/3" in terminal.getvalue()


@posix_only
def test_a_closed_pipe_ends_the_command_quietly():
    with solving_every_deal() as process:
        process.stdout.close()
        assert process.wait(timeout=60) == PIPE_CLOSED
        assert process.stderr.read() == b""


@posix_only
def test_ctrl_c_ends_the_command_quietly():
    # A child of a background job would otherwise inherit an ignored SIGINT.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with solving_every_deal() as process:
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[1] == b""
            assert process.returncode == INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, previous)
