"""The context processor that gives every page its frame."""

from contextlib import suppress
from functools import cache, partial

from django import db
from django.contrib import messages
from django.utils.functional import SimpleLazyObject

from ..engine.rules import RELATIVES
from ..play.links import same_game
from ..players.matches import latest_rules
from ..players.records import dailies_of
from ..presenters.frame import MASTHEADS, DailyLink, Frame, daily_link, looks
from .messages import texts
from .release import release
from .requests import Request, visit_of


def frame(request: Request) -> dict[str, object]:
    """It is lazy, because a move's reply has no frame."""
    return {
        "frame": SimpleLazyObject(partial(_frame, request)),
        "same_game": cache(partial(_same_game, request)),
        "release": release(),
    }


def _same_game(request: Request) -> str:
    """Away from the table, the tabs stay in the game that the address names, or the last played."""
    if named := RELATIVES.get(request.GET.get("game", "")):
        return same_game(named)
    with suppress(db.Error):
        if (player := request.player_session.opened) and "game" not in request.GET:
            return same_game(latest_rules(player))
    return ""


def _frame(request: Request) -> Frame:
    visit, player = visit_of(request), request.player_session.opened
    around = Frame(visit.origin, texts(request, messages.SUCCESS), texts(request, messages.WARNING))
    # A page that needs the player only for its frame opens without the database.
    with suppress(db.Error):
        if player:
            daily, chosen = daily_link(visit, dailies_of(player)), player.settings
            around = around._replace(looks=looks(chosen), colour=MASTHEADS[chosen.table])
            return around._replace(daily=daily, plain=chosen.plain)
    return around._replace(daily=DailyLink(unplayed=not request.player_session.has_row))
