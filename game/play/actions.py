"""What each action at the table does to the match. NoRoom and Parted leave it unchanged."""

from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from ..engine.history import Game
from ..engine.notation import Move
from ..engine.rules import KingRule
from . import assistance, days, recall, shelf
from .counting import catch_up, count_finish
from .fresh import fresh_key, next_key
from .kinds import SINGLE
from .matches import Hole, Key, Match, News
from .player import Player
from .table import Table


class Refused(Exception):
    """Nothing has changed. Its text tells the player why."""


def move(table: Table, move: Move) -> None:
    """Raises IllegalMove."""
    if table.match.hole.recalled:
        raise Refused(_("This deal is over."))
    game = table.game.after(move)
    match = _begin(table, is_last_move=game.position.over)
    match = _with_hole(match, match.hole._replace(game=game, started=True))
    table.keep(_finish(table, match) if game.position.over else match)


def undo(table: Table) -> None:
    game = table.game
    if not game.moves or table.match.hole.recalled:
        raise Refused(_("There is nothing to undo."))
    if not table.can_undo:
        if game.run:
            raise Refused(_("Undo stops at the last card turned up."))
        raise Refused(_("Undo stops at the last stock turn."))
    _go_back(table, game.undo(), peeked=game.last_move_revealed)


def redo(table: Table) -> None:
    if not table.game.undone:
        raise Refused(_("There is nothing to redo."))
    move(table, table.game.undone[0])


def restart(table: Table) -> None:
    game = table.game
    if table.match.hole.recalled:
        table.match = recall.dealt_again(table.match)
        table.admit()
        table.keep(table.match)
    elif game.moves:
        _go_back(table, game.restart(), game.has_revealed, mulligan=table.match.kind.mulligans)
    else:
        raise Refused(_("This deal is already at its start."))


def follow_link(table: Table) -> None:
    """Keep the moves that a link brings to the player's own match, in place of any of theirs."""
    table.parted = False
    if "resume" in table.from_link and table.match.serial:
        table.keep(table.match)
        catch_up(table.player)


def take_hint(table: Table) -> None:
    assistance.note_known(table.player, table.game)


def next_hole(table: Table) -> None:
    if table.match.hole_number == table.match.kind.holes:
        raise Refused(_("There is no next hole."))
    if not table.match.hole.over:
        raise Refused(_("Finish this hole first."))
    table.admit()
    match = table.match
    hole = Hole.dealt(match.key.deals[match.hole_number], match.rules)
    table.keep(replace(match, earlier=match.finishes, hole=hole))
    catch_up(table.player)


def new_game(table: Table, keep_old: bool) -> frozenset[int]:
    """Returns the achievements that giving up the old one earned. May raise Busy."""
    return _replace(table, next_key(table.match.key, table.player.settings), keep_old)


def change_king_rule(table: Table, king: KingRule) -> None:
    """Deal afresh with this table's house rules. A started deal stays on the shelf."""
    if not table.offers_king_rules:
        raise Refused(_("This game keeps the King rule that it began with."))
    settings = table.player.settings
    key = fresh_key(SINGLE, table.match.rules._replace(king=king), settings)
    table.player.settings = settings._replace(rules=settings.rules._replace(king=king))
    _replace(table, key, keep_old=True)


def deal(player: Player, key: Key) -> None:
    """Make a new game the latest, so that the front page and the header's tabs lead to it."""
    if not player.find(key):
        _keep_if_there_is_room(Table(player, Match.fresh(key)))


def give_up(player: Player, serial: str) -> frozenset[int]:
    """The match on the shelf with this serial, if it is still under way. As new_game."""
    named = (match for match in shelf.under_way(player) if str(match.serial) == serial)
    match = next(named, None)
    return shelf.give_up(player, match) if match else frozenset()


def _replace(table: Table, key: Key, keep_old: bool) -> frozenset[int]:
    old = None if keep_old else table.at_stake
    earned = shelf.give_up(table.player, old) if old else frozenset()
    begun = (match for match in shelf.under_way(table.player) if match.key == key)
    table.match, table.from_link = next(begun, Match.fresh(key)), {}
    table.guided = table.parted = False
    _keep_if_there_is_room(table)
    return earned


def _keep_if_there_is_room(table: Table) -> None:
    """With a full shelf, the question can wait for the first move."""
    with suppress(shelf.NoRoom):
        table.admit()
        table.keep(table.match)


def _begin(table: Table, is_last_move: bool = False) -> Match:
    """The match, on the shelf and marked with all that the player knows of its hole."""
    table.admit()
    match, player = table.match, table.player
    hole = match.hole
    if match.kind.dated and not (hole.started or hole.finish):
        match = replace(match, late=days.too_late_to_begin(match.key.day, table.waited))
    # The same cards may be finished in another game while this one waits.
    looks_back = not hole.started or (is_last_move and not hole.finish)
    if not hole.assisted and (
        assistance.is_known(player, hole.game)
        or (looks_back and assistance.was_finished_lately(player, hole.game))
    ):
        match = _with_hole(match, hole._replace(assisted=True))
    return match


def _go_back(table: Table, game: Game, peeked: bool, mulligan: bool = False) -> None:
    match = _begin(table)
    hole = match.hole._replace(
        game=game,
        assisted=match.hole.assisted or peeked,
        mulligan=match.hole.mulligan or mulligan,
        news=News(),
    )
    table.keep(_with_hole(match, hole))


def _finish(table: Table, match: Match) -> Match:
    hole = match.hole
    if match.kind.first_finish_counts and hole.finish:
        return match
    ending = hole.ending
    lower = hole.finish is None or hole.finish.linked or ending.score < hole.finish.score
    hole = hole._replace(
        finish=ending if lower or match.kind.stands == "last" else hole.finish,
        first=hole.first or ending,
    )
    late = match.late or (match.kind.dated and days.too_late_to_finish(match.key.day, table.waited))
    return count_finish(table.player, replace(match, hole=hole, late=late))


def _with_hole(match: Match, hole: Hole) -> Match:
    return replace(match, hole=hole)
