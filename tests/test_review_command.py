import csv
import io

import pytest
from django.core.management import CommandError, call_command

from game.engine.coach import lessons
from game.engine.coach.figures import assess
from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from tests.support.quick_coach import think_little
from tests.support.simple_players import leftmost, play

GAME = play(Game(5, Rules(KingRule.QUEEN)), leftmost)


def review(*arguments):
    out = io.StringIO()
    call_command("review", *arguments, "--rule", "queen", stdout=out)
    return out.getvalue()


def test_review_prints_a_row_for_each_move(monkeypatch):
    think_little(monkeypatch)
    printed = review("5", GAME.moves)
    assert printed.startswith("step,move,best,expected,cost\n0,s,s,")
    rows, (worth, cost, _luck) = list(csv.DictReader(printed.splitlines())), assess(GAME).figures
    assert "".join(row["move"] for row in rows) == GAME.moves
    assert float(rows[0]["expected"]) == pytest.approx(worth / 10, abs=0.051)
    assert sum(float(row["cost"]) for row in rows) == pytest.approx(cost / 10, abs=0.06)
    assert review("#5", ", ".join(GAME.moves[:9].upper()), GAME.moves[9:]) == printed


def test_reasons_give_each_mistake_its_lesson_and_the_reviews_sentence(monkeypatch):
    think_little(monkeypatch)
    game, out = play(Game(90, moves="ssssss"), leftmost), io.StringIO()
    call_command("review", "90", game.moves, "--reasons", stdout=out)
    rows, found = list(csv.DictReader(out.getvalue().splitlines())), assess(game)
    assert [int(row["step"]) for row in rows if row["reason"]] == sorted(found.mistakes)
    for step in found.mistakes:
        assert rows[step]["lesson"] == str(found.steps[step].lesson or "")
        assert rows[step]["reason"].startswith(("Play the", "Turn the stock."))
    assert {row["lesson"] for row in rows} > {"", "1"}


def test_under_a_house_rule_a_mistake_has_a_reason_but_no_lesson(monkeypatch):
    think_little(monkeypatch)
    game, out = play(Game(90, Rules(jokers=1), "ssssss"), leftmost), io.StringIO()
    call_command("review", "90", game.moves, "--jokers", "1", "--reasons", stdout=out)
    rows = list(csv.DictReader(out.getvalue().splitlines()))
    assert any(row["reason"] for row in rows)
    assert not any(row["lesson"] for row in rows)


def test_autoplay_can_follow_the_lessons_in_golf_alone():
    out = io.StringIO()
    call_command("autoplay", "5", "--player", "Lessons", stdout=out)
    assert out.getvalue().endswith(f",{lessons.follow(Game(5)).moves}\n")
    with pytest.raises(CommandError, match="for Golf with one deck"):
        call_command("autoplay", "5", "--player", "lessons", "--game", "tripeaks")


@pytest.mark.parametrize(
    ("deal", "moves", "cause"),
    [
        ("five", GAME.moves, "five"),
        ("5", "s7", "stop before the hole is over"),
        ("5", "s1", "Step 1 cannot be made"),
        ("5", "s?", "is not a move"),
        ("5", GAME.moves + "s", "more follow"),
    ],
)
def test_review_names_what_is_wrong_with_its_input(deal, moves, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        review(deal, moves)
    assert refusal.value.returncode == 2
