"""Time a hole's figures, and set them and the hint against a file of exact values.

The file is CSV with the columns `deal,game,step,move,values`: a row for each move of a game on a
standard deal, where `values` has `move:expected score` for every legal move. Game 1 takes the
longest run in sight, and game 0 is a good player's.
"""

import argparse
import csv
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from tqdm import tqdm

from game.engine.coach.figures import Assessment, assess
from game.engine.hint import best_move
from game.engine.history import Game
from game.engine.notation import TURN, Move

EXACT_VALUES = Path(__file__).with_name("exact_values.csv")
GOOD_PLAYER, LONGEST_RUN = "0", "1"


class Exact(NamedTuple):
    game: Game
    scores: list[dict[Move, float]]
    """Before each move, the expected score after every legal one."""

    def expected(self, step: int) -> float:
        return min(self.scores[step].values())

    def cost(self, step: int, move: Move) -> float:
        return self.scores[step][move] - self.expected(step)

    @property
    def costs(self) -> list[float]:
        return [self.cost(step, move) for step, move in enumerate(self.game.moves)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.figures", description=__doc__)
    parser.add_argument("exact", type=Path, nargs="?", default=EXACT_VALUES)
    path = parser.parse_args().exact
    exact = list(read(path, LONGEST_RUN))
    if len(exact) < 2:
        parser.error("the file has fewer than two deals")
    report_errors(assess_all([hole.game for hole in exact]), exact)
    report_hint(list(read(path, GOOD_PLAYER)))


def read(path: Path, player: str) -> Iterator[Exact]:
    rows = (row for row in csv.DictReader(path.read_text().splitlines()) if row["game"] == player)
    for number, group in groupby(rows, key=lambda row: int(row["deal"])):
        steps = list(group)
        scores = [{pair[0]: float(pair[2:]) for pair in row["values"].split()} for row in steps]
        yield Exact(Game(number, moves="".join(row["move"] for row in steps)), scores)


def assess_all(games: Sequence[Game]) -> list[Assessment]:
    start = time.process_time()
    found = [assess(game) for game in tqdm(games, disable=None)]
    print(f"CPU for a hole's figures: {(time.process_time() - start) / len(games):.2f} s")
    print(f"Luck in a hole: {average(hole.figures.luck / 10 for hole in found)}")
    return found


def report_errors(found: Sequence[Assessment], exact: Sequence[Exact]) -> None:
    pairs = list(zip(found, exact, strict=True))
    worth = [hole.figures.worth / 10 - true.expected(0) for hole, true in pairs]
    cost = [hole.figures.cost / 10 - sum(true.costs) for hole, true in pairs]
    report_error("A deal's worth", worth)
    report_error("A hole's cost", cost)
    report_error("A hole's luck", [-w - c for w, c in zip(worth, cost, strict=True)])
    report_error("A turn's luck", [error for pair in pairs for error in turn_errors(*pair)])
    named = [true.costs[step] for hole, true in pairs for step in hole.mistakes]
    slight = sum(cost < 0.1 for cost in named)
    print(f"Mistakes named: {len(named)}, of which {slight} really cost under 0.1")


def turn_errors(hole: Assessment, true: Exact) -> Iterator[float]:
    for index, step in enumerate(hole.steps[:-1]):
        if step.move == TURN:
            yield step.luck - (true.expected(index + 1) - true.scores[index][TURN])


def report_hint(exact: Sequence[Exact]) -> None:
    def given_away(true: Exact) -> float:
        positions = list(true.game.positions())[:-1]
        return sum(true.cost(step, best_move(at.sight)) for step, at in enumerate(positions))

    hint = average(map(given_away, tqdm(exact, disable=None)))
    print(f"Strokes given away in game 0's positions: by the hint {hint},", end=" ")
    print(f"by game 0 itself {average(sum(true.costs) for true in exact)}")


def report_error(name: str, errors: Sequence[float]) -> None:
    print(f"{name}: mean absolute error {mean(map(abs, errors)):.2f}, bias {average(errors)}")


def average(values: Iterable[float]) -> str:
    listed = list(values)
    return f"{mean(listed):.2f} ± {stdev(listed) / len(listed) ** 0.5:.2f}"


if __name__ == "__main__":
    main()
