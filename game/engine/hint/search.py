"""One search: as wide a beam, and as exact a stock, as a given amount of work allows."""

from itertools import pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from ..notation import PLAYS, TURN, Move
from ..sight import Sight
from .arrays import RANK_COUNT, STROKE, Ints
from .beam import DROPPED, Layer, beam
from .scores import LayerScores, layer_scores
from .stock import BESIDE_KEY_RANKS, CountedStock, ExactStock, Stock, allowance, key_ranks

SHAPE_WORK = 90
"""Work is counted in pairs of a shape and a stock state. Finding a shape costs this many more,
as timed on the counted stock."""
FEWEST_LAYERS = 12
"""No layer gets more than one part in this many of the work, which bounds the memory."""
FEW_STATES = 128
"""Any stock of seven cards. Fresh draws mislead most in a short stock, so it is always exact."""
MOST_STATES = 2048
"""With more, even the narrowest useful beam would outgrow the work of a study."""
EXACT_WIDTH = 250
"""In a narrower beam than this, an exact stock loses more than it gains, on the tuning deals."""
TRACKED_WIDTH = 150
"""Likewise for tracking the key ranks, which a study can nearly always afford."""


class Effort(NamedTuple):
    work: int
    depth: int
    """The most plays to look ahead."""


class Prospect(NamedTuple):
    move: Move
    score: float
    run: str = ""
    """The plays that Golf's search would make before it turns the stock, from this move on."""


class Forecast(NamedTuple):
    prospects: tuple[Prospect, ...]
    """One for each legal move, best first. A tie goes to a play, and then to the leftmost."""
    exact: bool
    """No more work would change it."""


def search(sight: Sight, effort: Effort) -> Forecast:
    unseen = np.bincount([card.rank for card in sight.unseen], minlength=RANK_COUNT)
    stock = _affordable_stock(sight, unseen, effort)
    layers = list(beam(sight, unseen, _width(sight, len(stock.sizes), effort), effort.depth))
    found = layer_scores(layers, stock, sight.left)
    prospects = []
    for move in sight.legal_moves:
        if move == TURN:
            prospects.append(Prospect(move, int(found[0].turns[0]) / STROKE))
        else:
            play = layers[0].column.tolist().index(PLAYS.index(move))
            score = int(found[0].plays[play]) / STROKE
            prospects.append(Prospect(move, score, _run(layers, found, play)))
    prospects.sort(key=lambda prospect: prospect.score)
    exact = isinstance(stock, ExactStock) and all(DROPPED not in layer.after for layer in layers)
    return Forecast(tuple(prospects), exact)


def _run(layers: list[Layer], found: list[LayerScores], play: int) -> str:
    """From a play of the first layer, for as long as playing on scores no worse than turning."""
    run: str = PLAYS[layers[0].column[play]]
    for (above, layer), scores in zip(pairwise(layers), found[1:], strict=False):
        if (shape := above.after[play]) == DROPPED:
            break
        plays = layer.play[layer.spot == above.rank[play] * layer.shapes + shape]
        if not len(plays) or scores.plays[plays].min() > scores.turns[shape]:
            break
        play = plays[scores.plays[plays].argmin()]
        run += PLAYS[layer.column[play]]
    return run


def _width(sight: Sight, states: int, effort: Effort) -> int:
    layers = max(min(sight.left, effort.depth), FEWEST_LAYERS)
    return effort.work // (layers * (states + SHAPE_WORK))


def _affordable_stock(sight: Sight, unseen: Ints, effort: Effort) -> Stock:
    states = ExactStock.states(unseen)
    widest_layer = prod(sorted(len(column) + 1 for column in sight.columns)[:-1])
    wide_enough = _width(sight, states, effort) >= min(EXACT_WIDTH, widest_layer)
    if states <= FEW_STATES or (states <= MOST_STATES and wide_enough):
        return ExactStock(unseen)
    tracked = [rank for rank in key_ranks(sight.rules) if unseen[rank]]
    states = CountedStock.states(unseen, tracked)
    if key_ranks(sight.rules) and _width(sight, states, effort) >= TRACKED_WIDTH:
        return CountedStock(unseen, BESIDE_KEY_RANKS, tracked)
    return CountedStock(unseen, allowance(sight.rules))
