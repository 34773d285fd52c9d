"""Serve a table: show it on a GET, and act on a POST."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from ..encoding.parsing import rules_fields
from ..play import links
from ..play.matches import Key
from ..play.opening import as_it_stands, open_table
from ..play.table import Table
from ..presenters.frame import daily_link, unreadable_notice
from ..presenters.table.dialogs import dialog
from ..presenters.table.lookahead import masked_deal
from ..presenters.table.page import preview, table_view
from ..presenters.table.reply import Reply
from ..save.model import Save
from ..save.store import store_of
from .clubs.standing import in_result
from .presses import MOVES, press
from .responses import go, is_htmx, note, page, visit_of
from .waiting import dealt_stamp

_VARYING = ("csrfmiddlewaretoken", "waited")
"""The fields that may differ when a request is sent again."""


def serve(request: HttpRequest, save: Save, key: Key, settle_address: bool = True) -> HttpResponse:
    table = open_table(save, key, request.GET)
    table.note_challenge()
    if request.method == "POST":
        return _post(request, save, table)
    if settle_address and request.get_full_path() != table.address:
        return go(request, table.address)
    left = note(request)
    reply = Reply(*left["reply"]) if left.get("at") == _check(table.address) else Reply()
    if is_htmx(request):
        return _fragments(request, save, table, reply, with_deal=True)
    return _whole_page(request, save, table, reply)


def _post(request: HttpRequest, save: Save, table: Table) -> HttpResponse:
    form: Mapping[str, Any] = request.POST
    table.batch = _check(repr([item for item in sorted(form.items()) if item[0] not in _VARYING]))
    opening, outdated = table.game.restart(), not table.is_current(form.get("revision", ""))
    if outdated:
        batch, table = table.batch, as_it_stands(table)
        # The script sends a request again until it is answered. It sends cards only in batches.
        repeated = table.match.batch == batch and form.get("move") not in MOVES
        reply = Reply(news=True) if repeated else Reply(_stale_notice(request, save), stale=True)
    elif "show" in form:
        reply = Reply(dialog=form["show"][:20])
    elif form.get("move") == "hint" and "ask" in request.GET:
        reply = Reply(dialog="hint")
    elif form.get("move") == "new" and table.match.kind.dated:
        return go(request, links.path("deal" if save.settings.single_deals else "own-round"))
    else:
        reply = press(table, form)
    if is_htmx(request):
        with_deal = outdated or table.game.restart() != opening
        return _fragments(request, save, table, reply, with_deal)
    reply = reply._replace(spoken="", news=reply.news and table.match.hole.over)
    if not any(reply):
        return go(request, table.address)
    return go(request, table.address, at=_check(table.address), reply=reply)


def _check(text: str) -> int:
    return crc32(text.encode(errors="replace")) % (2**16 - 1) + 1


def _stale_notice(request: HttpRequest, save: Save) -> str:
    if save.unreadable:
        return unreadable_notice()
    if not (save.names() or store_of(request).lost_key):
        return _(
            "Your browser did not keep the game. Check that cookies are allowed for this site."
        )
    if "moves" in request.POST:
        return _(
            "This game has moved on somewhere else, so your last moves here were out of date. "
            "This is the game as it stands."
        )
    return _("That page was out of date. This is the game as it stands.")


def _context(request: HttpRequest, save: Save, table: Table, reply: Reply) -> dict[str, Any]:
    visit = visit_of(request)
    finished_daily = table.match.kind.dated and table.match.hole.over
    return {
        "view": table_view(table, save, visit, reply),
        "dialog": dialog(table, visit, reply),
        "standing": in_result(save, table.match, whole_page=not is_htmx(request)),
        "daily_link": daily_link(visit, save) if finished_daily else None,
    }


def _whole_page(request: HttpRequest, save: Save, table: Table, reply: Reply) -> HttpResponse:
    key = table.match.key
    # The box for a deal number stays in a relative, and otherwise follows the settings.
    rules = key.rules if key.rules.relative else save.settings.rules
    context = _context(request, save, table, reply) | _deal(table)
    return page(
        request,
        "table/page",
        context.pop("view"),
        section=key.kind.name,
        at_table=True,
        same_game=links.same_game(key.rules),
        preview=preview(table),
        status=200,
        relative=key.rules.relative,
        rules=rules_fields(rules) if rules.friendly or rules.relative else {},
        today=visit_of(request).today.isoformat() if key.kind.dated else "",
        latest=note(request).get("latest"),
        **context,
    )


def _fragments(
    request: HttpRequest, save: Save, table: Table, reply: Reply, with_deal: bool
) -> HttpResponse:
    context = _context(request, save, table, reply) | (_deal(table) if with_deal else {})
    return render(request, "game/table/game.html", context | {"swapped": True})


def _deal(table: Table) -> dict[str, Any]:
    """What a page needs once for each hole."""
    return {"deal": masked_deal(table.game), "dealt": dealt_stamp(table)}
