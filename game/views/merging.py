"""Merging one save into another, which may first need the player's choice between games."""

from django.http import HttpRequest, HttpResponse

from ..clubs import moving
from ..play.merging import MustChoose, merged_shelf
from ..presenters.devices.choice import choice_of_games
from ..save.merging import merge
from ..save.model import Save
from .responses import page, posted_fields


def merge_or_ask(request: HttpRequest, into: Save, other: Save) -> HttpResponse | None:
    """The question, if there is one, posts this form again with one more game in `let_go`."""
    let_go = request.POST.getlist("let_go")
    try:
        merged_shelf(into, other, let_go)
    except MustChoose as clash:
        view = choice_of_games(clash, request.get_full_path(), posted_fields(request))
        return page(request, "devices/choice", view)
    moving.merge(into, other)
    merge(into, other, let_go)
    return None
