"""From the buttons that a form names to actions at the table, and what is said of each."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from django.utils.translation import gettext as _

from ..background import Busy
from ..encoding.parsing import BadInput, parse_rules
from ..engine.history import Game
from ..engine.notation import PLAYS, TURN, Move, UnreadableMove
from ..engine.position import IllegalMove
from ..engine.rules import Rules
from ..play import actions
from ..play.actions import Refused
from ..play.shelf import NoRoom
from ..play.table import Parted, Table
from ..presenters import words
from ..presenters.results.result import earned_notice
from ..presenters.table import commentary
from ..presenters.table.notice import ending
from ..presenters.table.reply import Reply
from .errors import busy_cause
from .hints import hint
from .waiting import waits

LONGEST_BATCH = 300
"""The longest game has 106 moves."""
MOVES: dict[str, Move] = {"stock": TURN, **{place: place for place in PLAYS}}
_SWITCHES = ("highlights", "sound", "guide")


def press(table: Table, form: Mapping[str, str]) -> Reply:
    """Do what the form asks. A refusal, or a question in return, leaves the save as it was."""
    earned = actions.give_up(table.player, form["give_up"]) if "give_up" in form else ()
    if "use_link" in form or not table.parted:
        actions.follow_link(table)
    revision = table.match.revision
    pending = [(name, form[name]) for name in ("move", "moves", "confirm") if name in form]
    try:
        reply = _batch(table, form) if "moves" in form else _single(table, form)
    except (Refused, BadInput) as refusal:
        reply = Reply(notice=str(refusal), dialog="none" if form.get("move") == "hint" else "")
    except Busy:
        reply = Reply(notice=busy_cause())
    except NoRoom:
        reply = Reply(dialog="room", stale=True, pending=pending)
    except Parted:
        reply = Reply(dialog="parted", stale=True, pending=pending)
    changed = table.match.revision != revision
    return reply._replace(notice=reply.notice or earned_notice(earned), news=changed)


def _batch(table: Table, form: Mapping[str, str]) -> Reply:
    """Each press is judged against the table that those before it left, and as of its own time."""
    presses, waited = form["moves"].split(), waits(table, form)
    if len(presses) > LONGEST_BATCH:
        text = _("That was too many moves at once: the limit is %(limit)d.")
        return Reply(notice=text % {"limit": LONGEST_BATCH}, stale=True)
    notice, before = "", table.game
    for value in presses:
        table.waited = next(waited, timedelta())
        try:
            now = table.game
            _step(table, value)
            notice, before = "", now
        except Refused as refusal:
            notice = "" if table.match.hole.over else str(refusal)
    if notice or table.game == before:
        return Reply(notice=notice)
    return _told(table, _step_made(before, table))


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


def _single(table: Table, form: Mapping[str, str]) -> Reply:
    value, confirmed = form.get("move", ""), "confirm" in form
    if value == "hint":
        return _hint(table)
    if value == "next":
        actions.next_hole(table)
        return _set_out(table, words.hole_name(table.match, table.speaks_golf))
    if value == "restart":
        return _restart(table, confirmed)
    if value in ("new", "keep"):
        return _new(table, confirmed, keep_old=value == "keep")
    if "rule" in form:
        return _change_rule(table, form["rule"], confirmed)
    for name in _SWITCHES:
        if name in form:
            return _switch(table, name, on=form[name] == "on")
    if "use_link" in form and not value:
        return _set_out(table, words.name_of(table.match.key))
    before = table.game
    _step(table, value)
    return _told(table, _step_made(before, table))


def _hint(table: Table) -> Reply:
    is_first_help = table.hint_assists and not table.player.settings.plain
    reply = hint(table)
    mark = _("This deal now counts as assisted.") if is_first_help else ""
    return reply._replace(notice=f"{reply.notice} {mark}".rstrip())


def _restart(table: Table, confirmed: bool) -> Reply:
    if table.restart_costs and not confirmed:
        return Reply(dialog="restart")
    actions.restart(table)
    return _set_out(table, _("Restarted"))


def _new(table: Table, confirmed: bool, keep_old: bool) -> Reply:
    if table.at_stake and not (confirmed or keep_old):
        return Reply(dialog="new")
    return _dealt(table, actions.new_game(table, keep_old))


def _change_rule(table: Table, typed: str, confirmed: bool) -> Reply:
    king = parse_rules({"rule": typed}, Rules(table.match.rules.king)).king
    if table.offers_king_rules and table.at_stake and not confirmed:
        return Reply(dialog="rule")
    actions.change_king_rule(table, king)
    return _dealt(table, frozenset())


def _dealt(table: Table, earned: frozenset[int]) -> Reply:
    return _set_out(table, words.name_of(table.match.key))._replace(notice=earned_notice(earned))


def _switch(table: Table, name: str, on: bool) -> Reply:
    table.player.settings = table.player.settings._replace(**{name: on})  # type: ignore[arg-type]
    table.guided &= name != "guide"
    return Reply(spoken=_("Switched on.") if on else _("Switched off."), dialog="none")


def _told(table: Table, event: str) -> Reply:
    if table.match.hole.over:
        return Reply(spoken=f"{event} {ending(table)}")
    if table.player.settings.highlights:
        event = f"{event} {commentary.what_fits(table.game.position.sight)}"
    return Reply(spoken=event)


def _set_out(table: Table, title: str) -> Reply:
    return _told(table, f"{title}. {commentary.situation(table.game.position.sight)}")


_UNDO_REDO: dict[str, Callable[[Table], None]] = {"undo": actions.undo, "redo": actions.redo}
