"""The records, and a past round's card."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from ..play.counting import catch_up
from ..play.recall import recalled_round
from ..play.table import Table
from ..presenters.coach.progress import coaching
from ..presenters.records.totals import stats
from ..presenters.results.scorecard import past_scorecard
from ..presenters.results.sharing import share_text
from ..save.model import Save
from .decorators import with_save
from .finished import grader
from .responses import page, visit_of


@require_safe
@with_save
def records(request: HttpRequest, save: Save) -> HttpResponse:
    grading = grader(request, save)
    waiting = grading.grade_recent()
    section = coaching(save, grading.grades, waiting)
    return page(
        request,
        "records/records",
        stats(save, visit_of(request)),
        section="stats",
        coaching=section,
    )


@require_safe
@with_save
def past_round(request: HttpRequest, save: Save, number: int, serial: int) -> HttpResponse:
    catch_up(save)
    for played in save.rounds:
        if (played.number, played.serial) == (number, serial) and (match := recalled_round(played)):
            text = share_text(Table(save, match), visit_of(request))
            return page(
                request, "results/past_round", past_scorecard(played), section="stats", share=text
            )
    raise Http404
