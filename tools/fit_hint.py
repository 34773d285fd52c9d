"""Fit the hint's estimate, and write its weights into the engine.

    python -m tools.fit_hint [--rule wrap] [--decks 2] [--steps 8000]

This is fitted value iteration. Each step makes up a batch of shapes from freshly shuffled decks,
asks the network about every shape one play further on, works out from those answers what the
search would say of the shape itself, and moves the network towards that. No numbered deal is used.
"""

import argparse
from itertools import product
from typing import NamedTuple

import numpy as np
from tqdm import trange

from game.engine.cards import JOKERS
from game.engine.hint.arrays import NO_CARD, RANK_COUNT, Floats, Ints, fitting
from game.engine.hint.estimate import CEILING, ONE, STROKES_PER_OUTPUT, Network, weights_path
from game.engine.hint.features import shape_features, stock_features, tally
from game.engine.hint.stock import allowance, turn_weights
from game.engine.layouts import BY_DECKS
from game.engine.rules import KingRule, Rules

FIRST_UNITS, SECOND_UNITS = 96, 32
BATCH = 256
TOPS_PER_SHAPE = 3
LEARNING_RATE = 0.002
STEPS = {1: 8000, 2: 4000}
"""By the number of decks."""
NEVER = np.float32(1000)


class Samples(NamedTuple):
    columns: Ints
    """Ranks as [shape, column, depth from the front]."""
    unseen: Ints
    """Counts as [shape, rank]."""

    @property
    def left(self) -> Ints:
        left: Ints = (self.columns != NO_CARD).sum(axis=(1, 2))
        return left


def largest_stock(rules: Rules) -> int:
    return len(rules._replace(jokers=len(JOKERS)).deck) - rules.layout.size


def make_up(rules: Rules, chance: np.random.Generator) -> Samples:
    """Shapes at all stages of a deal, with columns worn down evenly and unevenly."""
    layout = rules.layout
    deck = np.array([card.rank for card in rules.deck])
    decks = chance.permuted(np.tile(deck, (BATCH, 1)), axis=1)
    columns = decks[:, : layout.size].reshape(BATCH, layout.columns, layout.depth)
    spare = decks[:, layout.size :]
    stock = chance.integers(3, spare.shape[1], BATCH, endpoint=True)
    in_stock = np.arange(spare.shape[1]) < stock[:, None]
    unseen = (np.eye(RANK_COUNT, dtype=np.intp)[spare] * in_stock[..., None]).sum(axis=1)

    most_left = np.minimum(layout.size * (0.35 + stock / spare.shape[1]), layout.size)
    left = chance.integers(1, most_left.astype(int), endpoint=True)
    wear = chance.random(columns.shape) + chance.random((BATCH, layout.columns, 1)) * 0.7
    cut = np.sort(wear.reshape(BATCH, -1))[np.arange(BATCH), left - 1]
    heights = (wear <= cut[:, None, None]).sum(axis=2, keepdims=True)
    return Samples(np.where(np.arange(layout.depth) < heights, columns, NO_CARD), unseen)


def forward(network: Network, shape: Floats, stock: Floats) -> tuple[Floats, Floats, Floats]:
    first = (shape @ network.shape + stock @ network.stock).clip(0, CEILING)
    second = (first @ network.hidden + network.hidden_bias).clip(0, CEILING)
    return first, second, second @ network.output + network.output_bias


def after_each_play(network: Network, shapes: Samples) -> Floats:
    """The network's expected scores as [shape, column played, size of the stock]."""
    columns, unseen = shapes
    shape, column = np.nonzero(columns[..., 0] != NO_CARD)
    before = columns[shape, column, None]
    after = np.concatenate([before[..., 1:], np.full_like(before[..., :1], NO_CARD)], axis=2)
    tallies = tally(columns)[shape] - tally(before) + tally(after)
    tops = before[:, 0, 0]
    output = forward(network, shape_features(tallies, tops), stock_features(unseen[shape], tops))[
        -1
    ]
    scores = np.full((*columns.shape[:2], output.shape[-1]), NEVER)
    scores[shape, column] = output * STROKES_PER_OUTPUT
    scores[shapes.left == 1] = -np.arange(scores.shape[-1])
    return scores


def targets(network: Network, rules: Rules, shapes: Samples) -> Floats:
    """One step of the search, as [shape, top rank, size of the stock]."""
    plays = after_each_play(network, shapes)
    by_rank = np.full((NO_CARD + 1, BATCH, plays.shape[-1]), NEVER)
    for column, fronts in enumerate(shapes.columns[..., 0].T):
        at = fronts, np.arange(BATCH)
        by_rank[at] = np.minimum(by_rank[at], plays[:, column])
    best = np.array([by_rank[fits].min(axis=0, initial=NEVER) for fits in fitting(rules).T])
    best = best.transpose(2, 0, 1).copy()

    weights = turn_weights(shapes.unseen.T, allowance(rules))
    in_stock = shapes.unseen.T > 0
    turn = shapes.left.astype(np.float32)
    for by_top in best:
        np.minimum(by_top, turn, out=by_top)
        best_card = np.where(in_stock, by_top, turn).min(axis=0)
        turn = (weights[:-2] * by_top).sum(axis=0) + weights[-2] * best_card + weights[-1] * turn
    return best.transpose(2, 1, 0)


def importance(rules: Rules, shapes: Samples) -> Floats:
    """How much each size of the stock matters: most where it suits the cards left."""
    largest = largest_stock(rules)
    sizes = np.arange(largest + 1)
    off = (sizes / largest - shapes.left[:, None] / rules.layout.size * 0.8) / 0.25
    weights = (0.15 + np.exp(-off * off / 2)) * (sizes <= shapes.unseen.sum(axis=1)[:, None])
    return np.asarray(weights, np.float32)


def gradient(network: Network, rules: Rules, chance: np.random.Generator) -> tuple[Network, float]:
    """The slope of the squared error on a fresh batch, and the error's root mean, in strokes."""
    rules = rules._replace(jokers=int(chance.choice([0, 0, 0, 0, 1, 2])))
    shapes = make_up(rules, chance)
    which = np.arange(BATCH).repeat(TOPS_PER_SHAPE)
    tops = chance.choice([card.rank for card in rules.deck], len(which))
    wanted = targets(network, rules, shapes)[which, tops] / STROKES_PER_OUTPUT
    weights = importance(rules, shapes)[which]

    shape = shape_features(tally(shapes.columns)[which], tops)
    stock = stock_features(shapes.unseen[which], tops)
    first, second, output = forward(network, shape, stock)
    at_output = (output - wanted) * weights / weights.sum()
    at_second = at_output @ network.output.T * ((second > 0) & (second < CEILING))
    at_first = at_second @ network.hidden.T * ((first > 0) & (first < CEILING))
    slope = Network(
        shape=shape.T @ at_first,
        stock=stock.T @ at_first,
        hidden=first.T @ at_second,
        hidden_bias=at_second.sum(axis=0),
        output=second.T @ at_output,
        output_bias=at_output.sum(axis=0),
    )
    return slope, float((at_output * (output - wanted)).sum()) ** 0.5 * STROKES_PER_OUTPUT


def untrained(rules: Rules, chance: np.random.Generator) -> Network:
    def noise(*shape: int, scale: float) -> Floats:
        return chance.standard_normal(shape, np.float32) * scale

    shapes, tops = make_up(rules, chance), np.zeros(BATCH, np.intp)
    sizes = largest_stock(rules) + 1
    return Network(
        shape=noise(shape_features(tally(shapes.columns), tops).shape[1], FIRST_UNITS, scale=0.05),
        stock=noise(stock_features(shapes.unseen, tops).shape[1], FIRST_UNITS, scale=0.05),
        hidden=noise(FIRST_UNITS, SECOND_UNITS, scale=0.1),
        hidden_bias=np.full(SECOND_UNITS, 0.5, np.float32),
        output=noise(SECOND_UNITS, sizes, scale=0.02),
        output_bias=np.zeros(sizes, np.float32),
    )


def fit(rules: Rules, steps: int) -> Network:
    """Adam, with a learning rate that falls to nothing."""
    chance = np.random.default_rng(0)
    network = untrained(rules, chance)
    means = [np.zeros_like(part) for part in network]
    squares = [np.zeros_like(part) for part in network]
    errors = []
    for step in trange(steps, desc=weights_path(rules).stem, disable=None):
        slopes, error = gradient(network, rules, chance)
        errors.append(error)
        rate = LEARNING_RATE * min(step / 200, 1 - step / steps)
        for part, slope, mean, square in zip(network, slopes, means, squares, strict=True):
            mean += (slope - mean) * 0.1
            square += (slope * slope - square) * 0.01
            part -= rate * mean / (np.sqrt(square) + 1e-8)
            # Tiny numbers would otherwise decay into subnormals, which are slow.
            mean += 1e-20
            square += 1e-20
    print(f"{weights_path(rules).stem}: error {np.mean(errors[-200:]):.3f} strokes", flush=True)
    return network


def save(network: Network, rules: Rules) -> None:
    rounded = {
        name: np.rint(part * ONE).astype(np.int16) for name, part in network._asdict().items()
    }
    np.savez_compressed(weights_path(rules), allow_pickle=False, **rounded)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the hint's estimate.")
    parser.add_argument("--rule", type=KingRule, nargs="+", default=list(KingRule))
    parser.add_argument("--decks", type=int, nargs="+", choices=BY_DECKS, default=list(BY_DECKS))
    parser.add_argument("--steps", type=int, help=f"by decks: {STEPS}")
    options = parser.parse_args()
    for decks, king in product(options.decks, options.rule):
        rules = Rules(king, layout=BY_DECKS[decks])
        save(fit(rules, options.steps or STEPS[decks]), rules)


if __name__ == "__main__":
    main()
