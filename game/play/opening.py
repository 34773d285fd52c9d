"""What the parameters of an address do to the table. Nothing here is stored."""

from collections.abc import Collection
from dataclasses import replace

from django.utils.translation import gettext as _

from ..encoding.link_moves import LinkMoves, pack_link
from ..encoding.parsing import BadInput
from .comparing import Relation, carried_on, relation
from .matches import Challenge, Finish, Hole, Key, Match
from .table import Table


def play_again(table: Table) -> None:
    """A finished game is dealt again, and a round starts another card."""
    if table.match.complete:
        table.match, table.from_link = table.match.from_the_start(), {"again": "1"}


def resume(table: Table, link: LinkMoves, finished_before: bool) -> None:
    """`finished_before` says that the player has finished the link's last hole in some game."""
    own, linked = table.match, _linked(table.match.key, link)
    found = relation(linked, own)
    if not own.kind.counts:
        table.match = linked
    elif found is Relation.BEHIND:
        return
    else:
        is_in_hand = own.under_way and linked.hole_number == own.hole_number
        if finished_before and linked.hole.started and not is_in_hand:
            linked = replace(linked, hole=linked.hole._replace(linked=True))
        table.parted = found is Relation.PARTED
        table.match = carried_on(own, linked)
    table.from_link["resume"] = pack_link(link)


def challenge(table: Table, link: LinkMoves, own_lines: Collection[str]) -> None:
    """`own_lines` are the moves of the player's finishes of the link's deals."""
    match = table.match
    if len(link.holes) < match.kind.holes:
        raise BadInput(_("The round in this challenge is not finished."))
    holes = tuple(Finish.of(*hole) for hole in link.holes)
    sent = Challenge(holes, link.cleared_as_zero)
    if sent != match.challenge and all(hole.moves in own_lines for hole in holes):
        table.is_own_challenge = True
    else:
        table.match = replace(match, challenge=sent)
    table.from_link["beat"] = pack_link(link)


def _linked(key: Key, link: LinkMoves) -> Match:
    *earlier, (game, assisted, mulligan) = link.holes
    started = bool(game.moves)
    return Match(
        key,
        Hole(game, started, assisted or started, mulligan, linked=game.position.over),
        tuple(Finish.of(*hole)._replace(linked=True) for hole in earlier),
        Challenge(tuple(map(Finish, link.to_beat))) if link.to_beat else None,
    )
