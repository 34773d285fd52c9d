"""The records, and a past round's card."""

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from ..players import records as facts
from ..players.history import achievements_of
from ..players.models import CardRow
from ..players.sessions import Session
from ..presenters.coach.progress import coaching
from ..presenters.coach.recent import recent_hole
from ..presenters.records.totals import stats
from ..presenters.results.scorecard import past_scorecard
from ..presenters.results.sharing import card_text
from ..records.facts import Card
from .decorators import with_session
from .finished import grader
from .requests import Request, visit_of
from .responses import page

ROUNDS_LISTED = 10


@require_safe
@with_session
def records(request: Request, session: Session) -> HttpResponse:
    player = session.player
    grading = grader(request, player)
    counted = grading.graded(facts.handicap_holes(player))
    recent = grading.graded(facts.recent_holes(player))
    lowest = facts.lowest_scores(player, recent)
    cards = facts.recent_cards(player, ROUNDS_LISTED)
    return page(
        request,
        "records/records",
        stats(facts.records_of(player), cards, achievements_of(player)),
        section="stats",
        coaching=coaching(counted, recent, facts.progress_of(player)),
        holes=[recent_hole(hole, lowest[hole.which_hole]) for hole in reversed(recent)],
    )


@require_safe
@with_session
def past_round(request: Request, session: Session, number: int, row: int) -> HttpResponse:
    card = next(CardRow.objects.of(session.player).filter(number=number, pk=row).facts(Card), None)
    if not (card and card.holes):
        raise Http404
    text = card_text(card, visit_of(request))
    return page(request, "results/past_round", past_scorecard(card), section="stats", share=text)
