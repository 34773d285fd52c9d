"""Serve a table: show it on a GET, and act on a POST."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from ..encoding.parsing import rules_fields
from ..play import links
from ..play.matches import Key
from ..play.table import Table
from ..players import tables
from ..players.everyone import daily_scores
from ..players.models import Player
from ..players.records import dailies_of, first_daily_finish, has_won_only_once, is_newcomer
from ..players.sessions import Session
from ..presenters.frame import daily_link
from ..presenters.results.known import Known
from ..presenters.table.dialogs import dialog
from ..presenters.table.page import preview, table_view
from ..presenters.table.reply import Reply
from .acting import PressesMustWait, act
from .clubs.standing import for_table
from .contacts import signed_contact
from .errors import over_the_page
from .messages import tell_table, told_to_table
from .release import HEADER, release
from .requests import Request, visit_of
from .responses import go, page
from .table_form import TableForm


def serve(
    request: Request, session: Session, key: Key, settle_address: bool = True
) -> HttpResponse:
    if request.htmx and _release_of(request) != release():
        return HttpResponseClientRedirect(request.get_full_path())
    if request.method == "POST":
        return _post(request, session, key)
    table = tables.open_table(session.player, key, request.GET)
    if table.match.challenge != table.own.challenge and not table.own.untouched:
        with session.change() as player:
            tables.remember_challenge(player, table)
    if request.htmx:
        return _fragments(request, session, table, Reply())
    if settle_address and request.get_full_path() != table.address:
        return go(request, table.address)
    told = told_to_table(request, table.address)
    return _whole_page(request, session, table, Reply(*told.get("reply", ())), "latest" in told)


def _release_of(request: Request) -> str | None:
    """A GET has no form, and its redirects would drop a parameter."""
    return request.POST.get("release") or request.headers.get(HEADER)


def _post(request: Request, session: Session, key: Key) -> HttpResponse:
    asked = TableForm(request.POST).asked
    if asked.move == "new" and key.kind.dated:
        # A daily is never given up for a new deal, so there is nothing to ask.
        asked = asked._replace(move="keep")
    if asked.move == "hint" and "ask" in request.GET:
        asked = asked._replace(show="hint")
    try:
        table, reply = act(session, key, request.GET, asked)
    except PressesMustWait:
        return (
            over_the_page(request, 409, "earlier_moves", {})
            if request.htmx
            else go(request, links.address(key))
        )
    if request.htmx:
        return _fragments(request, session, table, reply)
    reply = reply._replace(spoken="", news=reply.news and table.match.hole.over)
    if any(reply):
        tell_table(request, table.address, reply=reply)
    return go(request, table.address)


def _known(player: Player, table: Table) -> Known:
    """In mid-hole it costs no query, unless there is a challenge to answer."""
    match = table.match
    shared = tables.finish_to_share(player, match) if match.hole.over or match.challenge else None
    table.to_share = shared.finish if shared else None
    if not match.hole.over:
        return Known(shared)
    known = Known(shared, is_newcomer(player), has_won_only_once(player))
    if not match.kind.dated:
        return known
    return known._replace(dailies=dailies_of(player), everyones_scores=daily_scores(match.key.day))


def _context(request: Request, session: Session, table: Table, reply: Reply) -> dict[str, Any]:
    player, match, visit = session.player, table.match, visit_of(request)
    dated = match.kind.dated
    known = _known(player, table)
    is_past = dated and match.key.day < visit.today
    clubs = for_table(player, match)
    view = table_view(
        table,
        visit,
        reply,
        offers_today=is_past and not first_daily_finish(player, visit.today),
        in_a_club=bool(clubs.get("memberships")),
    )
    return {
        "view": view,
        "dialog": dialog(table, visit, reply, known),
        **clubs,
        "daily_link": known.dailies and daily_link(visit, known.dailies),
        "contact": signed_contact(session),
    }


def _whole_page(
    request: Request, session: Session, table: Table, reply: Reply, latest: bool
) -> HttpResponse:
    key = table.match.key
    # The box for a deal number stays in a relative, and otherwise follows the settings.
    rules = key.rules if key.rules.relative else table.settings.rules
    return page(
        request,
        "table/page",
        section=key.kind.name,
        at_table=True,
        same_game=links.same_game(key.rules),
        preview=preview(table),
        rules=rules_fields(rules) if rules.friendly or rules.relative else {},
        today=visit_of(request).today.isoformat() if key.kind.dated else "",
        latest=latest,
        **_context(request, session, table, reply),
    )


def _fragments(request: Request, session: Session, table: Table, reply: Reply) -> HttpResponse:
    context = _context(request, session, table, reply)
    return render(request, "game/table/game.html", context | {"swapped": True})
