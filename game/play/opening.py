"""From an address to the table that the player sees. Nothing here changes the save."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from ..encoding.link_moves import LinkMoves, pack_link, unpack_link
from ..encoding.parsing import BadInput
from ..engine.rules import Rules
from ..records.finishes import Finish
from .assistance import was_finished_lately
from .comparing import Relation, carried_on, relation
from .kinds import REPLAY, ROUND
from .matches import Challenge, Hole, Key, Match
from .player import Player
from .recall import recalled
from .table import Table


def open_table(player: Player, key: Key, query: Mapping[str, Any]) -> Table:
    """The player's own match if the shelf or the records have it, and otherwise the link's."""
    own = _own(player, key, wants_result="beat" in query or "result" in query)
    table = Table(player, own or Match.fresh(key), guided="guide" in query)
    if "again" in query and key.kind.has_card and own and own.complete:
        table.match, table.from_link = Match.fresh(key), {"again": "1"}
    elif "result" in query and table.match.hole.recalled:
        table.from_link = {"result": "1"}
    if "resume" in query and not key.kind.dated:
        _resume(table, unpack_link(query["resume"], key.deals, key.rules, finished=False))
    if "beat" in query:
        _challenge(table, unpack_link(query["beat"], key.deals, key.rules, finished=True))
    return table


def as_it_stands(table: Table) -> Table:
    """Where the player of a stale form really is: at their own match, or the one that ended it."""
    player, own = table.player, table.own
    if own is None or (own.serial == table.match.serial and "resume" not in table.from_link):
        return table
    later = (m for m in player.shelf if m.revision >= own.revision and not m.given_up)
    match = next(later, None) if own.given_up else own
    return Table(player, match) if match else table


def round_key(player: Player, number: int, rules: Rules | None) -> Key:
    """With no rules named, a round of Golf that is on the shelf keeps its own."""
    own = (
        match.rules
        for match in player.shelf
        if match.key[:2] == (ROUND, number) and not (match.rules.relative or match.given_up)
    )
    return Key(ROUND, number, rules or next(own, Rules(player.settings.rules.king)))


def _own(player: Player, key: Key, wants_result: bool) -> Match | None:
    """A single deal's bare address deals it again, once it has left the shelf."""
    own = player.find(key)
    if own and own.given_up:
        own = None
    if own and not own.untouched:
        opened = (one.challenge for one in player.challenges if one.serial == own.serial)
        challenge = next((one for one in opened if len(one.holes) == key.kind.holes), None)
        return replace(own, challenge=challenge) if challenge else own
    if wants_result or not (own or key.kind.casual):
        return recalled(player, key) or own
    return own


def _resume(table: Table, link: LinkMoves) -> None:
    own, linked = table.match, _linked(table.match.key, link)
    game = linked.hole.game
    replays = was_finished_lately(table.player, game) or own.complete
    is_practice = replays and not (linked.kind.has_card or linked.hole.over)
    if is_practice and not own.under_way:
        table.match = replace(linked, key=linked.key._replace(kind=REPLAY))
    elif not own.untouched and relation(linked, own) is Relation.BEHIND:
        return
    else:
        is_in_hand = own.under_way and linked.hole_number == own.hole_number
        if replays and game.moves and not is_in_hand:
            linked = replace(linked, hole=linked.hole._replace(linked=True))
        table.parted = own.under_way and relation(linked, own) is Relation.PARTED
        table.match = carried_on(own, linked) if own.under_way else linked
    table.from_link["resume"] = pack_link(link)


def _linked(key: Key, link: LinkMoves) -> Match:
    *earlier, (game, assisted, mulligan) = link.holes
    over, started = game.position.over, bool(game.moves)
    finish = Finish.of(game, assisted, mulligan, linked=True) if over else None
    return Match(
        key,
        Hole(game, started, assisted or started, mulligan, over, finish),
        tuple(Finish.of(*hole, linked=True) for hole in earlier),
        Challenge(tuple(map(Finish, link.to_beat))) if link.to_beat else None,
    )


def _challenge(table: Table, link: LinkMoves) -> None:
    match = table.match
    if len(link.holes) < match.kind.holes:
        raise BadInput(_("The round in this challenge is not finished."))
    holes = tuple(Finish.of(*hole) for hole in link.holes)
    table.match = replace(match, challenge=Challenge(holes, link.cleared_as_zero))
    table.from_link["beat"] = pack_link(link)
