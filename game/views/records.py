"""The records, and a past round's card."""

from datetime import timedelta

from django.http import Http404, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from ..players import past
from ..players import records as facts
from ..players.history import achievements_of
from ..players.models import CardRow, Player
from ..players.sessions import Session
from ..presenters.coach.lessons import next_lesson
from ..presenters.records.history import history_rows
from ..presenters.records.progress import progress_view
from ..presenters.records.totals import stats
from ..presenters.results.scorecard import past_scorecard
from ..presenters.results.sharing import card_text
from ..records.facts import Card
from ..records.grades import LATELY, costliest_lesson, ungraded
from .decorators import with_session
from .finished import grader
from .requests import Request, visit_of
from .responses import page

HOLES_LISTED = 5
_PERIODS = {"month": _("A month"), "year": _("A year"), "all": _("All time")}
_LENGTHS = {"month": timedelta(30), "year": timedelta(365)}


def _period(request: Request, player: Player) -> str:
    """Unless one is asked for, it is the shortest that has something to show."""
    if request.GET.get("over") in _PERIODS:
        return request.GET["over"]
    now = timezone.now()
    start = past.start_of_a_picture(player) or now
    return next((name for name, length in _LENGTHS.items() if now - length <= start), "all")


@require_safe
@with_session
def records(request: Request, session: Session) -> HttpResponse:
    player = session.player
    grading = grader(request, player)
    counted = grading.graded(facts.handicap_holes(player))
    recent = grading.graded(facts.recent_holes(player, LATELY))
    period = _period(request, player)
    since = timezone.now() - _LENGTHS[period] if period in _LENGTHS else None
    latest = past.page_of(player, past.Narrowing(), 1, size=HOLES_LISTED)
    return page(
        request,
        "records/records",
        stats(facts.records_of(player), achievements_of(player), player.settings.plain),
        section="stats",
        progress=progress_view(counted, past.costs_since(player, since), past.trend_of(player)),
        periods=_PERIODS,
        period=period,
        lesson=next_lesson(facts.progress_of(player), costliest_lesson(recent)),
        waiting=len({hole.game for hole in ungraded([*counted, *recent])}),
        again=request.get_full_path(),
        rows=history_rows(latest, visit_of(request), player.settings),
    )


@require_safe
@with_session
def past_round(request: Request, session: Session, number: int, row: int) -> HttpResponse:
    card = next(CardRow.objects.of(session.player).filter(number=number, pk=row).facts(Card), None)
    if not (card and card.holes):
        raise Http404
    plain = session.player.settings.plain
    view, text = past_scorecard(card, plain), card_text(card, visit_of(request), plain)
    return page(request, "results/past_round", view, section="stats", share=text)
