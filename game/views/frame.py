"""The context processor that gives every page its frame."""

from contextlib import suppress
from functools import partial

from django import db
from django.contrib import messages
from django.utils.functional import SimpleLazyObject

from ..players.records import dailies_of
from ..presenters.frame import MASTHEADS, Frame, daily_link, looks
from .messages import texts
from .release import release
from .requests import Request, visit_of


def frame(request: Request) -> dict[str, object]:
    """It is lazy, because a move's reply has no frame."""
    return {"frame": SimpleLazyObject(partial(_frame, request)), "release": release()}


def _frame(request: Request) -> Frame:
    visit, player = visit_of(request), request.player_session.opened
    around = Frame(visit.origin, texts(request, messages.SUCCESS), texts(request, messages.WARNING))
    # A page that needs the player only for its frame opens without the database.
    with suppress(db.Error):
        if player:
            daily, chosen = daily_link(visit, dailies_of(player)), player.settings
            return around._replace(looks=looks(chosen), colour=MASTHEADS[chosen.table], daily=daily)
    return around
