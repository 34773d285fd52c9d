"""Every hole and round that a player has finished, as pages and as a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, cast

from django import forms
from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from ..players import past
from ..players.backlog import backlog
from ..players.records import is_newcomer
from ..players.sessions import Session
from ..presenters.records.history import CSV_HEADER, csv_row, history_rows
from ..presenters.words import game_names
from ..records.grades import ungraded
from .decorators import with_session
from .requests import Request, visit_of
from .responses import page


def _games() -> dict[str, Any]:
    return {"": _("All games"), **game_names()}


class HistoryForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=_games, required=False)
    kind = forms.ChoiceField(
        label=_("Way to play"),
        choices={
            "": _("Everything"),
            "round": _("Rounds"),
            "single": _("Single deals"),
            "daily": _("Daily deals"),
        },
        required=False,
    )
    won = forms.BooleanField(label=_("Only wins"), required=False)
    page = forms.IntegerField(min_value=1, max_value=1_000_000, required=False)
    send = forms.IntegerField(min_value=0, required=False)
    """The row whose challenge to show as text, where the browser cannot share it."""


@require_safe
@with_session
def history(request: Request, session: Session) -> HttpResponse:
    form = HistoryForm(request.GET, label_suffix="")
    if not form.is_valid():
        raise Http404
    asked = form.cleaned_data
    player, number = session.player, asked["page"] or 1
    narrowing = past.Narrowing(asked["game"], asked["kind"], asked["won"])
    found = past.page_of(player, narrowing, number)
    if ungraded([hole.first for hole in found.holes if not hole.first.imported]):
        backlog.add(player.pk)
    rows = history_rows(found, visit_of(request), player.settings, is_newcomer(player))
    if number > 1 and not rows:
        raise Http404
    return page(
        request,
        "records/history",
        section="history",
        form=form,
        rows=rows,
        is_narrowed=any(narrowing),
        query=[(name, value) for name, value in request.GET.items() if name != "send"],
        sending=asked["send"],
        later_page=number - 1,
        earlier_page=found.has_more and number + 1,
    )


@require_safe
@with_session
def spreadsheet(request: Request, session: Session) -> HttpResponse:
    visit = visit_of(request)
    rows = (csv_row(hole, visit) for hole in past.every_hole(session.player))
    response = StreamingHttpResponse(
        _lines(chain([CSV_HEADER.split(",")], rows)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="golf-solitaire-history.csv"'},
    )
    return cast(HttpResponse, response)


def _lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(row)
        yield line.getvalue()


urlpatterns = [
    path("history/", history, name="history"),
    path("history.csv", spreadsheet, name="history-csv"),
]
