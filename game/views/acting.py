"""A POST to a table, as one transaction. Any search comes before it."""

from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from ..background import Busy
from ..clubs import results
from ..encoding.parsing import BadInput
from ..play import presses
from ..play.matches import Key
from ..play.table import Table
from ..players import tables
from ..players.backlog import backlog
from ..players.models import Player
from ..players.sessions import Session
from ..presenters.results.result import earned_notice
from ..presenters.table.reply import Reply
from . import buttons
from .buttons import Found
from .contacts import contact_in, predates_these_games
from .errors import busy_cause
from .table_form import Asked

Query = Mapping[str, Any]


class PressesMustWait(Exception):
    """They were made before an erasing or a cutting off, and the player must say what to do."""


def act(session: Session, key: Key, query: Query, asked: Asked) -> tuple[Table, Reply]:
    """Returns the table to show. Raises PressesMustWait."""
    if asked.presses:
        with session.change() as player:
            return _make_presses(session, player, key, query, asked)
    found = Found()
    if asked.show or asked.deals or asked.move == "hint":
        table = tables.open_table(session.player, key, query)
        if asked.revision != str(table.revision):
            return _outdated(session.player, table, asked)
        if asked.show:
            return table, Reply(dialog=asked.show[:20])
        try:
            found = buttons.search(table, asked)
        except Busy:
            return table, Reply(notice=busy_cause())
        except BadInput as refusal:
            return table, Reply(notice=str(refusal))
    with session.change() as player:
        table = tables.open_table(player, key, query)
        if asked.revision != str(table.revision):
            return _outdated(player, table, asked)
        if found.game:
            return buttons.deal(player, table, asked, found.game)
        reply = buttons.press(player, table, asked, found)._replace(news=table.changed)
        _save(player, table, asked.check)
        return table, reply


def _make_presses(
    session: Session, player: Player, key: Key, query: Query, asked: Asked
) -> tuple[Table, Reply]:
    table, first = tables.open_table(player, key, query), asked.presses[0]
    follows_link = first.fits(table.match) and not (table.parted or first.was_made(table.own))
    if table.from_link.keys() & {"resume", "again"} and not follows_link:
        # The link has been followed already, or the player's own game has left it behind.
        table = tables.table_at(player, table.match.key)
    contact = contact_in(asked.contact, key.deals[min(first.hole, key.kind.holes) - 1])
    if not asked.add and predates_these_games(contact, session, player):
        raise PressesMustWait
    longest_wait = max(timezone.now() - contact.at, timedelta()) if contact.at else timedelta()
    in_step = presses.make(table, asked.presses, longest_wait)
    notice = "" if in_step else _out_of_step(table)
    recorded = _save(player, table)
    return table, Reply(
        notice=notice,
        spoken=buttons.told(table).spoken if in_step and table.match.hole.over else "",
        news=in_step,
        stale=not in_step,
        holes_saved=sum(not outcome.given_up for outcome in recorded.outcomes),
        earned=earned_notice(recorded.achievements, table.settings.plain),
    )


def _out_of_step(table: Table) -> str:
    if table.untouched:
        return _(
            "The site no longer has the start of this game, so it begins again. "
            "Any deal that you finished here still counts."
        )
    return _(
        "This game has moved on somewhere else, so here is how it stands now. "
        "Any deal that you finished here still counts."
    )


def _save(player: Player, table: Table, request: int = 0) -> tables.Recorded:
    recorded = tables.save_table(player, table, request)
    if recorded.outcomes:
        transaction.on_commit(partial(backlog.add, player.pk))
    if recorded.outcomes and table.match.kind.dated:
        results.enter(player, table.match.key.day)
    return recorded


def _outdated(player: Player, table: Table, asked: Asked) -> tuple[Table, Reply]:
    table = tables.as_it_stands(player, table)
    # A second tap on a card may have been meant as a second move, so it is not passed over.
    if table.own.request == asked.check and asked.move not in buttons.MOVES:
        return table, Reply(news=True)
    return table, Reply(_("That page was out of date. This is the game as it stands."), stale=True)
