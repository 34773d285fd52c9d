"""The TriPeaks hint: a search over moves and luck, with a fitted estimate at its edge.

Every sum here is exact or is taken in a fixed order, so all hosts agree to the last bit.
"""

from ...sight import Sight
from ..search import Prospect
from .search import Horizon, search
from .sights import Sights

LOOK = Horizon(width=100, depth=2)
STUDY = Horizon(width=500, depth=10)
CLEAR_LEAD = 0.5
"""A move that looks better than every other by this many strokes needs no study."""


def prospects(sight: Sight) -> tuple[Prospect, ...]:
    """One for each legal move, best first. A tie goes to a play, and then to the first place."""
    found = _prospects(sight, LOOK)
    if len(found) < 2 or found[1].score - found[0].score >= CLEAR_LEAD:
        return found
    return _prospects(sight, STUDY)


def _prospects(sight: Sight, horizon: Horizon) -> tuple[Prospect, ...]:
    scores = search(Sights.of(sight), horizon)
    found = map(Prospect, sight.legal_moves, scores.tolist())
    return tuple(sorted(found, key=lambda prospect: prospect.score))
