"""How two lines of play in one game stand to each other: the player's own, and another."""

from dataclasses import replace
from enum import Enum, auto

from .matches import Hole, Match


class Relation(Enum):
    BEHIND = auto()
    """The other's moves are all the player's own."""
    AHEAD = auto()
    """They carry on from the player's, by any number of moves and holes."""
    PARTED = auto()


def relation(other: Match, own: Match) -> Relation:
    theirs, mine = _moves(other), _moves(own)
    shared = min(len(theirs), len(mine)) - 1
    if theirs[:shared] != mine[:shared]:
        return Relation.PARTED
    if len(theirs) <= len(mine) and any(
        line.startswith(theirs[shared]) for line in _lines_tried(own, shared)
    ):
        return Relation.BEHIND
    if len(theirs) >= len(mine) and theirs[shared].startswith(mine[shared]):
        return Relation.AHEAD
    return Relation.PARTED


def carried_on(own: Match, linked: Match) -> Match:
    """The player's match with a link's moves. The holes that they finished keep their marks."""
    finished = [*own.finishes, *[None] * own.kind.holes]
    earlier = tuple(
        mine if mine and mine.route == theirs.route else theirs
        for mine, theirs in zip(finished, linked.earlier, strict=False)
    )
    hole = linked.hole
    if linked.hole_number == own.hole_number:
        hole = _joined(own.hole, hole)
    return replace(own, earlier=earlier, hole=hole, challenge=linked.challenge or own.challenge)


def _joined(own: Hole, linked: Hole) -> Hole:
    return linked._replace(
        started=own.started or linked.started,
        assisted=own.assisted or linked.assisted,
        mulligan=own.mulligan or linked.mulligan,
        finish=linked.finish or own.finish,
        first=own.first,
    )


def _moves(match: Match) -> list[str]:
    """Of each hole so far. A hole whose moves are forgotten has none."""
    holes = zip(match.earlier, match.key.deals, strict=False)
    games = (finish.game(deal, match.rules) for finish, deal in holes)
    return [*(game.moves if game else "" for game in games), match.hole.game.moves]


def _lines_tried(match: Match, index: int) -> list[str]:
    if index < len(match.earlier):
        return [_moves(match)[index]]
    hole = match.hole
    finishes = filter(None, (hole.first, hole.finish))
    games = filter(None, (finish.game(hole.game.number, match.rules) for finish in finishes))
    return [hole.game.moves + hole.game.undone, *(game.moves for game in games)]
