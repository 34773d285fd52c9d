"""From the buttons that a form names to actions at the table, and what is said of each."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from ..encoding.parsing import parse_rules
from ..engine.history import Game
from ..engine.notation import PLAYS, TURN, Move, UnreadableMove
from ..engine.position import IllegalMove
from ..play import actions
from ..play.actions import Refused
from ..play.fresh import fresh_key, next_key
from ..play.kinds import SINGLE
from ..play.matches import Key
from ..play.table import Parted, Table
from ..players import matches, tables
from ..players.models import Player
from ..presenters import words
from ..presenters.results.result import earned_notice
from ..presenters.table import commentary
from ..presenters.table.notice import ending
from ..presenters.table.reply import Reply
from ..presenters.table.status import hole_name
from .hints import hint
from .table_form import Asked

LONGEST_BATCH = 300
"""The longest game has 106 moves."""

MOVES: dict[str, Move] = {"stock": TURN, **{place: place for place in PLAYS}}
_UNDO_REDO: dict[str, Callable[[Table], None]] = {"undo": actions.undo, "redo": actions.redo}


class Found(NamedTuple):
    """What a search has found for a button, ahead of the transaction that acts on it."""

    hint: Reply | None = None
    game: Key | None = None


def search(table: Table, asked: Asked) -> Found:
    """May raise Busy or BadInput."""
    if asked.move == "hint":
        return Found() if table.match.hole.over else Found(hint=hint(table))
    if table.at_stake and not (asked.confirm or asked.move == "keep"):
        return Found()
    if not asked.rule:
        return Found(game=next_key(table.match.key, table.settings))
    rules = parse_rules({"rule": asked.rule}, table.match.rules)
    return Found(game=fresh_key(SINGLE, rules, table.settings) if table.offers_king_rules else None)


def deal(player: Player, table: Table, asked: Asked, key: Key) -> tuple[Table, Reply]:
    """Only New gives up the game that was on the table."""
    if asked.rule:
        rules = player.settings.rules._replace(king=key.rules.king)
        player.change_settings(player.settings._replace(rules=rules))
    elif asked.move == "new":
        actions.give_up(table)
    earned = tables.save_table(player, table).achievements
    matches.deal(player, key, asked.check)
    table = tables.table_at(player, key)
    notice = earned_notice(earned, table.settings.plain)
    return table, _set_out(table, words.name_of(key))._replace(notice=notice)


def press(player: Player, table: Table, asked: Asked, found: Found) -> Reply:
    """Do what the form asks. A refusal, or a question in return, changes nothing."""
    if asked.use_link or not table.parted:
        actions.follow_link(table)
    try:
        return _batch(table, asked.moves) if asked.moves else _single(player, table, asked, found)
    except Refused as refusal:
        return Reply(notice=str(refusal), dialog="none" if asked.move == "hint" else "")
    except Parted:
        return Reply(dialog="parted", stale=True)


def told(table: Table, event: str = "") -> Reply:
    """What a screen reader is told of the table, after an event."""
    if table.match.hole.over:
        event = f"{event} {ending(table)}"
    elif table.settings.highlights:
        event = f"{event} {commentary.what_fits(table.game.position.sight)}"
    return Reply(spoken=event.strip())


def _batch(table: Table, moves: str) -> Reply:
    """Each is judged against the table that those before it left."""
    values = moves.split()
    if len(values) > LONGEST_BATCH:
        text = _("That was too many moves at once: the limit is %(limit)d.")
        return Reply(notice=text % {"limit": LONGEST_BATCH}, stale=True)
    notice, before = "", table.game
    for value in values:
        try:
            now = table.game
            _step(table, value)
            notice, before = "", now
        except Refused as refusal:
            notice = "" if table.match.hole.over else str(refusal)
    if notice or table.game == before:
        return Reply(notice=notice)
    return told(table, _step_made(before, table))


def _step(table: Table, value: str) -> None:
    if value in _UNDO_REDO:
        _UNDO_REDO[value](table)
    elif value in MOVES:
        try:
            actions.move(table, MOVES[value])
        except (IllegalMove, UnreadableMove):
            raise Refused(commentary.refusal(MOVES[value], table.game.position.sight)) from None
    else:
        raise Refused(_("That is not a move."))


def _step_made(before: Game, table: Table) -> str:
    game = table.game
    sight = game.position.sight
    if len(game.moves) < len(before.moves):
        return " ".join([_("Undone."), commentary.situation(sight)])
    return commentary.move_made(game.moves[-1], before.position.sight, sight)


def _single(player: Player, table: Table, asked: Asked, found: Found) -> Reply:
    if asked.move == "hint":
        return _hint(table, found.hint)
    if asked.move == "next":
        actions.next_hole(table)
        return _set_out(table, hole_name(table))
    if asked.move == "restart":
        return _restart(table, asked.confirm)
    if asked.rule and not table.offers_king_rules:
        raise Refused(_("This game keeps the King rule that it began with."))
    if asked.deals:
        return Reply(dialog="rule" if asked.rule else "new")
    if asked.switches:
        return _switch(player, table, asked.switches)
    if asked.use_link and not asked.move:
        return _set_out(table, words.name_of(table.match.key))
    before = table.game
    _step(table, asked.move)
    return told(table, _step_made(before, table))


def _hint(table: Table, advice: Reply | None) -> Reply:
    if not advice:
        raise Refused(_("This deal is over."))
    is_first_help = table.hint_assists and not table.settings.plain
    actions.take_hint(table)
    mark = _("This deal now counts as assisted.") if is_first_help else ""
    return advice._replace(notice=f"{advice.notice} {mark}".rstrip())


def _restart(table: Table, confirmed: bool) -> Reply:
    if table.restart_costs and not confirmed:
        return Reply(dialog="restart")
    actions.restart(table)
    return _set_out(table, _("Restarted"))


def _switch(player: Player, table: Table, switches: dict[str, bool]) -> Reply:
    player.change_settings(player.settings._replace(**switches))  # type: ignore[arg-type]
    table.settings, table.guided = player.settings, table.guided and "guide" not in switches
    spoken = _("Switched on.") if any(switches.values()) else _("Switched off.")
    # A first win offers sound, and its result stays open.
    return Reply(spoken=spoken, dialog="" if switches.get("sound") else "none")


def _set_out(table: Table, title: str) -> Reply:
    return told(table, f"{title}. {commentary.situation(table.game.position.sight)}")
