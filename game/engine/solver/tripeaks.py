"""TriPeaks' best score: for every shape and every rank played last, the fewest turns to get there.

Nothing else about a position matters, because an earlier arrival can always turn until it is late.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..cards import KING
from ..notation import PLAYS, TURN
from ..peak_shapes import Indexes, shapes
from ..position import Position
from ..rules import TRIPEAKS
from ..scoring import final_score
from .solution import Solution

RANKS = range(KING + 1)
NEVER = 24
"""More turns than the stock has cards."""

_FITS_ON = np.array([[on for on in RANKS if TRIPEAKS.fits(rank, on)] for rank in RANKS])


class _Plays(NamedTuple):
    """Every play from the shapes that have the same number of cards left."""

    shape: Indexes
    place: Indexes
    after: Indexes


def solve(position: Position) -> Solution:
    search = _Arrivals(position)
    # Shapes are numbered from the fullest to the cleared one.
    end = int(np.flatnonzero(search.fewest < NEVER)[-1])
    left, spare = int(shapes().left[end]), len(position.stock) - int(search.fewest[end])
    return Solution(final_score(left, spare), search.line_to(end) + (TURN * spare if left else ""))


class _Arrivals:
    def __init__(self, position: Position) -> None:
        self.start = shapes().number(position.columns)
        self.ranks = np.array([column[-1].rank if column else 0 for column in position.columns])
        self.next_fit = _next_fits([card.rank for card in position.stock])
        self.fewest = np.full(len(shapes().left), NEVER, np.uint8)
        self.fewest_by_top = np.full((len(shapes().left), len(RANKS)), NEVER, np.uint8)
        self.fewest[self.start] = self.fewest_by_top[self.start, position.waste[-1].rank] = 0
        for shape, place, after in _layers()[len(self.ranks) - position.left :]:
            rank = self.ranks.take(place)
            turns = self._turns_to_play(shape, rank)
            np.minimum.at(self.fewest, after, turns)
            np.minimum.at(self.fewest_by_top.ravel(), after * len(RANKS) + rank, turns)

    def _turns_to_play(self, shape: Indexes, rank: Indexes) -> NDArray[np.uint8]:
        """Either as part of a run, or once the stock has turned up a card that it fits on."""
        turns = self.next_fit.take(rank * (NEVER + 1) + self.fewest.take(shape))
        for on in _FITS_ON.T:
            np.minimum(
                turns, self.fewest_by_top.take(shape * len(RANKS) + on.take(rank)), out=turns
            )
        return turns

    def line_to(self, shape: int) -> str:
        """Found backwards, by putting cards back."""
        line, top = "", int(self.fewest_by_top[shape].argmin())
        while shape != self.start:
            turns = int(self.fewest_by_top[shape, top])
            shape, place = self._play_to(shape, top)
            in_run = [on for on in _FITS_ON[top] if self.fewest_by_top[shape, on] == turns]
            top = int(in_run[0] if in_run else self.fewest_by_top[shape].argmin())
            line = TURN * (turns - int(self.fewest_by_top[shape, top])) + PLAYS[place] + line
        return line

    def _play_to(self, shape: int, top: int) -> tuple[int, int]:
        """The shape before, and the place, of the earliest play of this rank that leads here."""
        plays = _layers()[len(self.ranks) - shapes().left[shape] - 1]
        found = np.flatnonzero(plays.after == shape)
        found = found[self.ranks[plays.place[found]] == top]
        play = found[self._turns_to_play(plays.shape[found], np.full_like(found, top)).argmin()]
        return int(plays.shape[play]), int(plays.place[play])


def _next_fits(stock: list[int]) -> NDArray[np.uint8]:
    """The next turn to show a card that a rank fits on, as [rank, turns so far]."""
    turns = np.full((len(RANKS), NEVER + 1), NEVER, np.uint8)
    for turned, rank in reversed(list(enumerate(stock))):
        turns[_FITS_ON[rank], : turned + 1] = turned + 1
    return turns


@cache
def _layers() -> list[_Plays]:
    shape, place = (np.ascontiguousarray(index) for index in shapes().face_up.nonzero())
    after = shapes().after[shape, place].astype(np.intp)
    starts = np.flatnonzero(np.diff(shapes().left[shape], prepend=0, append=0))
    return [_Plays(shape[a:b], place[a:b], after[a:b]) for a, b in pairwise(starts)]
