"""How two lines of play in one game stand to each other."""

from dataclasses import replace
from datetime import UTC, datetime
from enum import Enum, auto

from .matches import Match

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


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
    finished = [*own.card, *[None] * own.kind.holes]
    earlier = tuple(
        mine if mine and mine.moves == theirs.moves else theirs
        for mine, theirs in zip(finished, linked.earlier, strict=False)
    )
    challenge = linked.challenge or own.challenge
    return _with_marks_of(own, replace(own, earlier=earlier, hole=linked.hole, challenge=challenge))


def further_on(one: Match, other: Match) -> Match:
    """Of one game on two sides. Where neither is further on, it is the one played last."""

    def progress(match: Match, rival: Match) -> tuple[object, ...]:
        is_behind = relation(match, rival) is Relation.BEHIND
        return not is_behind, match.played_at or _LONG_AGO, _moves(match)

    kept, dropped = (other, one) if progress(other, one) > progress(one, other) else (one, other)
    return _with_marks_of(dropped, replace(kept, challenge=kept.challenge or dropped.challenge))


def _with_marks_of(other: Match, match: Match) -> Match:
    """What the other line of play has shown of the same hole stays known."""
    if other.hole_number != match.hole_number:
        return match
    hole, theirs = match.hole, other.hole
    saw_more = not {*hole.game.position.sight.unseen} <= {*theirs.game.position.sight.unseen}
    marked = hole._replace(
        started=hole.started or theirs.started,
        assisted=hole.assisted or theirs.assisted or saw_more,
        mulligan=hole.mulligan or theirs.mulligan,
    )
    return replace(match, hole=marked)


def _moves(match: Match) -> list[str]:
    """Of each hole so far."""
    return [*(finish.moves for finish in match.earlier), match.hole.game.moves]


def _lines_tried(match: Match, index: int) -> list[str]:
    if index < len(match.earlier):
        return [match.earlier[index].moves]
    game = match.hole.game
    return [game.moves + game.undone, *(finish.moves for finish in match.attempts)]
