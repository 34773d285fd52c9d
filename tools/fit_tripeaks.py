"""Fit the weights of the TriPeaks hint, by letting it play freshly shuffled decks.

It uses no numbered deal. Each guess is pulled towards what the following moves made of it.
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.engine.hint.tripeaks.estimate import CEILING, ONE, STROKES_PER_OUTPUT, WEIGHTS, bounded
from game.engine.hint.tripeaks.features import STOCK, Floats, features
from game.engine.hint.tripeaks.sights import NO_CARD, NOWHERE, RANKS, UNKNOWN, Chances, Sights
from game.engine.peak_shapes import Indexes

HIDDEN = (128, 48, 32)
GAMES = 1024
BATCH = 512
RATE = 1.5e-3
CARRY = 0.6
"""How much of the next guess's error is laid at the door of this one."""
WHIM = 0.25
"""The noise, in strokes, on each choice, so that the second-best moves get tried too."""


class Learner:
    """Weights and biases by turns, with what Adam remembers of their gradients."""

    def __init__(self, inputs: int, chance: np.random.Generator) -> None:
        self.arrays: list[Floats] = []
        for ins, outs in pairwise((inputs, *HIDDEN, 1)):
            weights = chance.normal(0, (0.2 if ins == inputs else 1) / ins**0.5, (ins, outs))
            self.arrays += [weights.astype(np.float32), np.zeros(outs, np.float32)]
        self.means = [np.zeros_like(array) for array in self.arrays]
        self.squares = [np.zeros_like(array) for array in self.arrays]
        self.steps = 0

    def activations(self, inputs: Floats) -> list[Floats]:
        units = [inputs]
        for weights, bias in zip(self.arrays[:-2:2], self.arrays[1:-2:2], strict=True):
            units.append((units[-1] @ weights + bias).clip(0, CEILING))
        return [*units, (units[-1] @ self.arrays[-2] + self.arrays[-1]) * STROKES_PER_OUTPUT]

    def gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        *units, guesses = self.activations(inputs)
        error = (guesses - targets[:, None]) / len(targets)
        found: list[Floats] = []
        for layer, below in reversed(list(enumerate(units))):
            found = [below.T @ error, error.sum(axis=0), *found]
            if layer:
                error = error @ self.arrays[2 * layer].T * ((below > 0) & (below < CEILING))
        return found

    def learn(self, inputs: Floats, targets: Floats, rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5
        gradients = self.gradients(inputs, targets)
        for array, gradient, mean, square in zip(
            self.arrays, gradients, self.means, self.squares, strict=True
        ):
            # The tiny terms keep unused weights clear of subnormal numbers, which are slow.
            mean += (gradient + 1e-20 - mean) * 0.1
            square += (gradient * gradient + 1e-16 - square) * 0.001
            array -= (mean / np.sqrt(square) + 0.01 * array) * rate

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(np.rint(a * ONE).astype(np.int16) for a in self.arrays))


class Ply(NamedTuple):
    """One move in each game that is still going."""

    best: Chances
    """The guess for the best move, or the final score, in each game that reached this step."""
    going: Indexes
    inputs: Floats
    guesses: Chances


def openings(games: int) -> Sights:
    ranks = np.full((games, NOWHERE + 1), UNKNOWN, np.int8)
    ranks[:, NOWHERE] = NO_CARD
    unseen = np.full((games, RANKS), 4, np.int8)
    return Sights(np.zeros(games, np.intp), ranks, unseen, np.full(games, STOCK))


def draw(sights: Sights, chance: np.random.Generator) -> None:
    while ((places := sights.unknown_place()) != NOWHERE).any():
        ends = sights.unseen.cumsum(axis=1)
        cards = chance.random((len(ends), 1)) * ends[:, -1:]
        sights.show(places, (ends <= cards).sum(axis=1))


def play(network: Learner, chance: np.random.Generator) -> Iterator[Ply]:
    sights = openings(GAMES)
    while len(sights.shape):
        draw(sights, chance)
        rows, after = sights.moves()
        inputs = features(after)
        guesses = bounded(network.activations(inputs)[-1][:, 0], after)
        best = sights.final_scores()
        np.minimum.at(best, rows, guesses)
        order = np.lexsort((guesses - chance.gumbel(0, WHIM, len(rows)), rows))
        going, first = np.unique(rows, return_index=True)
        chosen = order[first]
        yield Ply(best, going, inputs[chosen], guesses[chosen])
        sights = after.pick(chosen)


def examples(steps: list[Ply]) -> tuple[Floats, Floats]:
    """Every sight that a move led to, and a better guess at its expected score."""
    targets = [steps[-1].best]
    for step in steps[-2:0:-1]:
        target = step.best.copy()
        target[step.going] += CARRY * (targets[-1] - step.guesses)
        targets.append(target)
    inputs = np.concatenate([step.inputs for step in steps])
    return inputs, np.concatenate(targets[::-1], dtype=np.float32)


def fit(generations: int, seed: int) -> Learner:
    chance = np.random.default_rng(seed)
    network = Learner(features(openings(1)).shape[1], chance)
    for generation in (bar := tqdm(range(generations), mininterval=10)):
        steps = list(play(network, chance))
        inputs, targets = examples(steps)
        for rows in np.array_split(chance.permutation(len(inputs)), len(inputs) // BATCH):
            network.learn(inputs[rows], targets[rows], RATE * (1 - generation / generations))
        bar.set_postfix(worth=steps[0].best.mean(), refresh=False)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_tripeaks", description=__doc__)
    parser.add_argument("--generations", type=int, default=1200, help=f"of {GAMES} games each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    fit(options.generations, options.seed).save(options.output)


if __name__ == "__main__":
    main()
