"""A daily's score beside those of everyone else on the site."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.rules import Rules
from ...records.facts import Outcome
from ..records.histogram import Histogram, histogram

FEWEST_PLAYERS = 10
"""Among fewer, a picture would say who scored what."""


class Everyone(NamedTuple):
    players: int
    sentence: str
    histogram: Histogram


def everyone(scores: Counter[int], own: Outcome) -> Everyone | None:
    """`scores` are of the finishes that were unaided and on time, perhaps with the player's."""
    players = scores.total()
    if players < FEWEST_PLAYERS:
        return None
    others = players - (not (own.assisted or own.late or own.imported))
    beaten = sum(count for score, count in scores.items() if score > own.score)
    if beaten == others:
        sentence = _("Better than everyone else so far!")
    elif tenths := 10 * beaten // others:
        sentence = _("Better than %(tenths)d in 10 players") % {"tenths": tenths}
    else:
        sentence = _("How everyone did")
    return Everyone(players, sentence, histogram(scores, Rules(), own.score))
