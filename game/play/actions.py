"""What each action at the table does to the match. A refusal, or Parted, leaves it unchanged."""

from dataclasses import replace

from django.utils.translation import gettext as _

from ..engine.history import Game
from ..engine.notation import Move
from . import days
from .matches import Hole, Match, News
from .table import Table


class Refused(Exception):
    """Nothing has changed. Its text tells the player why."""


def move(table: Table, move: Move) -> None:
    """Raises IllegalMove."""
    match, game, now = table.match, table.game.after(move), table.now
    if match.kind.dated and not match.hole.started:
        match = replace(match, begun_late=days.too_late_to_begin(match.key.day, now))
    if match.kind.dated and game.position.over and days.too_late_to_finish(match.key.day, now):
        match = replace(match, begun_late=True)
    match = replace(match, hole=match.hole._replace(game=game, started=True))
    table.change(_finished(table, match) if game.position.over else match)


def undo(table: Table) -> None:
    game = table.game
    if not game.moves:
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
    if not game.moves:
        raise Refused(_("This deal is already at its start."))
    _go_back(table, game.restart(), game.has_revealed, mulligan=table.match.kind.mulligans)


def follow_link(table: Table) -> None:
    """Take the moves that a link brings for the player's own, in place of any that part."""
    table.parted = False
    if table.link_carries_on:
        table.change(table.match)


def take_hint(table: Table) -> None:
    table.change(replace(table.match, hole=table.match.hole._replace(assisted=True)))


def next_hole(table: Table) -> None:
    match = table.match
    if match.hole_number == match.kind.holes:
        raise Refused(_("There is no next hole."))
    if not match.hole.over:
        raise Refused(_("Finish this hole first."))
    hole = Hole(Game(match.key.deals[match.hole_number], match.rules))
    table.change(replace(match, earlier=match.finishes, hole=hole))


def give_up(table: Table) -> None:
    """The player's own game at this table, if it is under way."""
    if match := table.at_stake:
        table.change(replace(match, given_up=True))


def _go_back(table: Table, game: Game, peeked: bool, mulligan: bool = False) -> None:
    hole = table.match.hole
    hole = hole._replace(
        game=game,
        assisted=hole.assisted or peeked,
        mulligan=hole.mulligan or mulligan,
        news=News(),
    )
    table.change(replace(table.match, hole=hole))


def _finished(table: Table, match: Match) -> Match:
    hole = match.hole
    if not (hole.assisted or match.attempts) and table.has_seen_elsewhere(match, table.now):
        match = replace(match, hole=hole._replace(assisted=True))
    finish, attempts = match.ending, match.attempts
    if finish.linked or not match.kind.counts or any(one.moves == finish.moves for one in attempts):
        return match
    own_finishes = {**match.own_finishes, match.hole_number: (*attempts, finish)}
    return replace(match, own_finishes=own_finishes)
