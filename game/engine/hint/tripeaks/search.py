"""Look ahead through moves and luck, further along the lines that good play is likelier to take."""

import math
from typing import NamedTuple

import numpy as np

from ...peak_shapes import Indexes
from .estimate import estimate
from .sights import Chances, Sights

DOUBT = 0.3
"""A move that looks this many strokes worse than the best gets a quarter of its share."""


class Horizon(NamedTuple):
    width: int
    """The most sights in a layer."""
    depth: int
    """The most moves to look ahead."""


class _Layer(NamedTuple):
    """The sights that are the same number of moves ahead, and every move that they allow."""

    origin: Indexes
    """Of each sight, the move in the layer before that leads to it, and with what `chance`."""
    chance: Chances
    final: Chances
    """Of each sight, its score if play ended there."""
    sight: Indexes
    """Of each move, like `score`."""
    score: Chances


def search(sights: Sights, horizon: Horizon) -> Chances:
    """The expected score after each legal move of one sight."""
    layers: list[_Layer] = []
    origin, chance, reach = np.zeros(1, np.intp), np.ones(1), np.ones(1)
    while True:
        sight, after = sights.moves()
        layer = _Layer(origin, chance, sights.final_scores(), sight, estimate(after))
        layers.append(layer)
        if len(layers) == horizon.depth or not len(sight):
            return _backed_up(layers)
        appeal = DOUBT / (DOUBT + layer.score - _best_scores(layer)[sight])
        share = reach[sight] * appeal * appeal
        # Every first move is followed, so that all of their scores are of the same quality.
        width = horizon.width if len(layers) > 1 else math.inf
        followed = _affordable(share, after.outcomes(), width)
        row, chance, sights = after.pick(followed).reveal()
        origin = followed[row]
        reach = share[origin] * chance


def _best_scores(layer: _Layer) -> Chances:
    """Of each sight."""
    scores = layer.final.copy()
    np.minimum.at(scores, layer.sight, layer.score)
    return scores


def _affordable(shares: Chances, outcomes: Indexes, width: float) -> Indexes:
    """The moves with the largest share for each outcome that they cost."""
    order = np.argsort(outcomes / shares, kind="stable")
    return order[outcomes[order].cumsum() <= width]


def _backed_up(layers: list[_Layer]) -> Chances:
    for layer, later in zip(layers[-2::-1], layers[:0:-1], strict=True):
        expected = np.bincount(later.origin, later.chance * _best_scores(later))
        layer.score[later.origin] = expected[later.origin]
    return layers[0].score
