"""The hint: the move with the best expected score, judged only by what a player can see.

Every sum here is of whole numbers or is taken in a fixed order, so all hosts agree to the last bit.
"""

from functools import lru_cache
from typing import NamedTuple

from ..cards import Card
from ..history import Game
from ..layouts import PEAKS
from ..notation import TURN, Move
from ..position import IllegalMove
from ..sight import Sight
from . import open_deal, runs, search, tripeaks
from .search import Effort, Forecast, Prospect

LOOK = {1: Effort(work=300_000, depth=35), 2: Effort(work=150_000, depth=16)}
STUDY = {1: Effort(work=2_000_000, depth=35), 2: Effort(work=1_100_000, depth=24)}
"""About 10 and 100 ms, by the number of decks. Two get less, as each of their shapes costs more."""
SURVEY = {1: Effort(work=5_500_000, depth=35), 2: STUDY[2]}
"""For a deal's worth. On the tuning deals, three times the work gains only 0.04 strokes."""
CLEAR_LEAD = 0.7
"""A move that looks this much better than any other needs no study: on the tuning deals, a wider
margin gained nothing."""
_CLEAR_LEADS = {1: CLEAR_LEAD, 2: 0.9}
"""A look at two decks is shallower, and so rougher."""

_OWN_SEARCHES = {PEAKS: tripeaks.prospects}
"""For the layouts that hide cards and are not Golf's."""
POSITIONS_KEPT = 16_384
"""About 10 MB when full, which holds all that a club of 200 asks about one daily."""


class Advice(NamedTuple):
    move: Move
    run: tuple[Card, ...]
    """The cards the hint means to play before the next turn, in order."""


def advise(sight: Sight) -> Advice:
    if not sight.legal_moves:
        raise IllegalMove("the deal is over")
    run = planned_run(sight)
    return Advice(run[:1] or TURN, runs.cards_of(sight, run))


def expected_scores(sight: Sight) -> dict[Move, float]:
    """The expected final score after each legal move, starting with the one the hint advises."""
    return {prospect.move: prospect.score for prospect in _prospects(sight)}


def follow(game: Game) -> Game:
    """Follow every hint to the end of the deal."""
    while not game.position.over:
        game = game.after(best_move(game.position.sight))
    return game


def best_move(sight: Sight) -> Move:
    if len(moves := sight.legal_moves) == 1:
        return moves[0]
    if not sight.rules.hides_cards:
        return open_deal.outlook(sight).line[0]
    return _prospects(sight)[0].move


def planned_run(sight: Sight) -> str:
    """The plays that the hint will advise until a hidden card shows.

    Each is found as its own hint will be, since one search's plan may differ from the next's.
    With nothing hidden that would be a long search for every card, so the plan is one play.
    """
    if not sight.rules.hides_cards:
        return best_move(sight)
    run = ""
    while not runs.turned_up(sight, run) and (then := runs.after(sight, run)).plays:
        if (move := best_move(then)) == TURN:
            break
        run += move
    return run


def cost_of(sight: Sight, move: Move) -> float:
    """Against the hint's move. A look can pick that out, but is too rough to price the others."""
    best = best_move(sight)
    if move == best:
        return 0.0
    scores = {prospect.move: prospect.score for prospect in study(sight).prospects}
    return max(scores[move] - scores[best], 0.0)


def look(sight: Sight) -> Forecast:
    return _forecast(sight, LOOK[sight.rules.layout.decks])


def study(sight: Sight) -> Forecast:
    return _closer(sight, STUDY)


def survey(sight: Sight) -> Forecast:
    return _closer(sight, SURVEY)


def clear_leader(sight: Sight) -> Move | None:
    """The move that a look is enough to settle on, if there is one."""
    (first, *others), exact = look(sight)
    lead = _CLEAR_LEADS[sight.rules.layout.decks]
    clear = exact or all(other.score - first.score >= lead for other in others)
    return first.move if clear else None


def _prospects(sight: Sight) -> tuple[Prospect, ...]:
    if not sight.legal_moves:
        return ()
    return (look(sight) if clear_leader(sight) else study(sight)).prospects


def _closer(sight: Sight, efforts: dict[int, Effort]) -> Forecast:
    first = look(sight)
    return first if first.exact else _forecast(sight, efforts[sight.rules.layout.decks])


def _forecast(sight: Sight, effort: Effort) -> Forecast:
    """Only the top rank of the waste matters, so games that came by other ways share a search."""
    waste = tuple(Card(card.rank, "") for card in sight.waste[-1:])
    return remembered(sight._replace(waste=waste), effort)


@lru_cache(maxsize=POSITIONS_KEPT)
def remembered(sight: Sight, effort: Effort) -> Forecast:
    if not sight.rules.hides_cards:
        return Forecast(open_deal.prospects(sight), exact=True)
    if own_search := _OWN_SEARCHES.get(sight.rules.layout):
        return Forecast(own_search(sight), exact=True)
    return search.search(sight, effort)
