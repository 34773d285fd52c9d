"""Sights as the whole numbers that the fitted estimate reads.

Ranks run in a circle, so each is counted from the waste's top card: thirteen sights become one.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...layouts import PEAKS
from ...peak_shapes import PLACES, Indexes, shapes
from ...rules import TRIPEAKS
from .sights import MOST_FACE_UP, NO_CARD, NOWHERE, RANKS, UNKNOWN, Sights, Small, shown_places

Floats = NDArray[np.float32]

STOCK = len(TRIPEAKS.deck) - PLACES - 1
_CIRCLES = (np.arange(RANKS)[:, None] + np.arange(RANKS)) % RANKS
_GAPS = np.column_stack([np.argsort(_CIRCLES), [UNKNOWN] * RANKS, [NO_CARD] * RANKS])
"""How far round the circle a rank is, as [origin, rank]."""
_STOCKS = np.arange(STOCK + 1)[:, None] > np.arange(STOCK)


_ROLES = 13


def features(sights: Sights) -> Floats:
    ranks = sights.shown()[1]
    face_up, top = ranks[:, :-1], ranks[:, -1]
    turning = top == UNKNOWN
    # While the waste's card is unknown, any other will do as the origin.
    origin = (np.where(turning, face_up[:, 0], top) % RANKS).astype(np.intp)
    gaps = _GAPS.take(origin[:, None] * (NO_CARD + 1) + face_up)
    roles = _roles().take(sights.shape, 0).astype(np.intp)
    by_role = _tally(roles * (UNKNOWN + 1) + gaps, gaps != NO_CARD, _ROLES * (UNKNOWN + 1))
    counts = _tally(gaps, gaps < UNKNOWN, RANKS)
    unseen = np.take_along_axis(sights.unseen, _CIRCLES.take(origin, 0), axis=1)
    parts = (
        by_role,
        counts > 0,
        counts > 1,
        unseen,
        unseen > 0,
        _run_odds(counts > 0, unseen),
        shapes().held.take(sights.shape, 0),
        shapes().face_up.take(sights.shape, 0),
        _STOCKS.take(sights.stock, 0),
        turning[:, None],
    )
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _tally(slots: Indexes, counted: NDArray[np.bool_], width: int) -> Indexes:
    """How often each row names each slot."""
    slots = slots + np.arange(len(slots))[:, None] * width
    return np.bincount(slots[counted], minlength=len(slots) * width).reshape(-1, width)


def _run_odds(present: NDArray[np.bool_], unseen: Small) -> Floats:
    """The chances, in sixteenths, that an unseen card starts a run of at least 1, 2 and 3."""
    bits = present.astype(np.float32) @ 2 ** np.arange(RANKS, dtype=np.float32)
    starters = _run_starters().take(bits.astype(np.intp), 0)
    cards = unseen.astype(np.float32)
    odds = np.einsum("slr,sr->sl", starters, cards)
    return np.asarray(np.floor(odds[:, 1:] * 16 / np.maximum(odds[:, :1], 1)))


@cache
def _run_starters() -> Floats:
    """Whether a rank starts a straight run of 0 to 3 cards, as [set of ranks, length, rank]."""
    present = np.arange(1 << RANKS)[:, None] >> np.arange(RANKS) & 1
    up, down = (
        np.cumprod([np.ones_like(present), *(np.roll(present, way * n, 1) for n in (1, 2, 3))], 0)
        for way in (1, -1)
    )
    return np.ascontiguousarray((up | down).transpose(1, 0, 2), np.float32)


@cache
def _roles() -> Small:
    """A number for each face-up card of each shape: its row, and how it holds others down."""
    held = shapes().held
    roles = np.zeros((len(held), NOWHERE + 1), np.int8)
    roles[:, :PLACES] = [spot.row * 9 for spot in PEAKS.spots]
    for covers in PEAKS.covers.values():
        for cover, other in (covers, covers[::-1]):
            roles[:, cover] += np.where(held[:, other], np.int8(1), np.int8(3))
    shown = np.take_along_axis(roles, shown_places()[:, :MOST_FACE_UP], axis=1)
    return np.unique(shown).searchsorted(shown).astype(np.int8)
