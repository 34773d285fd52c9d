"""What a result loads after it is shown: the best score, and the coach's line.

The finished holes come in the address, so these work for a friend's game too.
"""

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.urls import path

from .. import background
from ..engine import hint, solver
from ..engine.history import Game
from ..players.records import is_newcomer
from ..players.sessions import Session
from ..presenters.results.best import best_of_hole, best_of_round
from ..presenters.results.coach_line import coach_line
from ..presenters.words import signed
from . import lessons, practice, reviews
from .decorators import explains_errors, with_session
from .finished import finished_hole, finished_round, grader, head_starts_nothing
from .requests import Request


@head_starts_nothing
@explains_errors
def best(request: Request) -> HttpResponse:
    game = finished_hole(request)
    try:
        found = best_of_hole(game, _best_score(game), "zero" in request.GET)
    except background.Busy:
        found = None
    return _fragment(request, "results/best", found)


@head_starts_nothing
@explains_errors
def round_best(request: Request, number: str) -> HttpResponse:
    games = finished_round(request, number)
    try:
        found = best_of_round(list(map(_best_score, games)))
    except background.Busy:
        found = None
    return _fragment(request, "results/best", found)


@head_starts_nothing
@with_session
def coach(request: Request, session: Session) -> HttpResponse:
    game = finished_hole(request, needs_luck=True)
    found = grader(request, session.player).figures(game)
    line = found and coach_line([found], game.rules, is_newcomer(session.player))
    return _fragment(request, "coach/line", line)


@head_starts_nothing
@with_session
def round_coach(request: Request, session: Session, number: str) -> HttpResponse:
    games = finished_round(request, number, needs_luck=True)
    found = list(filter(None, map(grader(request, session.player).figures, games)))
    is_ready = len(found) == len(games)
    line = coach_line(found, games[0].rules, is_newcomer(session.player)) if is_ready else None
    return _fragment(request, "coach/line", line)


@head_starts_nothing
@explains_errors
def rival(request: Request) -> HttpResponse:
    """The coach's score on the cards of a hole that is finished."""
    try:
        score = signed(
            background.shared(hint.follow, finished_hole(request).restart()).position.score
        )
    except background.Busy:
        score = None
    return _fragment(request, "results/rival", score)


def _best_score(game: Game) -> int | None:
    solution = background.shared(solver.best, game.restart().position)
    return solution.score if solution else None


def _fragment(request: Request, name: str, view: object) -> HttpResponse:
    """With nothing to show yet, it asks again by itself."""
    context = {"view": view, "again": request.get_full_path()}
    return HttpResponse(render_to_string(f"game/{name}.html", context))


urlpatterns = [
    path("round/<str:number>/best/", round_best, name="round-best"),
    path("round/<str:number>/coach/", round_coach, name="round-coach"),
    path("best/", best, name="best"),
    path("coach/", coach, name="coach"),
    path("rival/", rival, name="rival"),
    *reviews.urlpatterns,
    *practice.urlpatterns,
    *lessons.urlpatterns,
]
