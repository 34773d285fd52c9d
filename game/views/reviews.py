"""The review of a hole, and of a round."""

from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from .. import background
from ..encoding.parsing import BadInput, parse_number
from ..engine.coach.figures import Assessment
from ..engine.history import Game
from ..play.attempts import at_mistake
from ..play.kinds import ROUND
from ..play.links import same_game
from ..play.matches import Key
from ..play.reviews import BEST, FRIEND, HINT, OWN, Reviewing, other_lines, parting, questions
from ..players.finishes import are_first
from ..players.grading import Grader
from ..players.models import Player
from ..players.sessions import Session
from ..presenters.coach.review import review_page
from ..presenters.coach.review_links import ReviewHeading, played_in, review_heading
from ..presenters.coach.round_review import round_review
from .answers import ANSWER_FIELDS, VIEW_FIELDS, asked, count_in, move_tried
from .decorators import with_session
from .finished import finished_hole, finished_round, grader, head_starts_nothing
from .requests import Request
from .responses import page

_WITHIN_A_REVIEW = ("view", "step", *ANSWER_FIELDS, *VIEW_FIELDS)


@head_starts_nothing
@with_session
def review_hole(request: Request, session: Session) -> HttpResponse:
    own = finished_hole(request)
    friend = finished_hole(request, "beat") if "beat" in request.GET else None
    rounds = [parse_number(request.GET["round"], "round")] if "round" in request.GET else []
    first = are_first(session.player, [own])
    heading = review_heading(played_in(own, rounds, "daily" in request.GET), own, first is not None)
    return _review(request, session.player, own, first, heading, friend)


def review_beside(
    request: Request, player: Player, own: Game, friend: Game, name: str, heading: ReviewHeading
) -> HttpResponse:
    """Two finished games of one deal, at the request's own address. Raises Busy or BadInput."""
    return _review(request, player, own, are_first(player, [own]), heading, friend, name)


@head_starts_nothing
@with_session
def review_round(request: Request, session: Session, number: str) -> HttpResponse:
    games, grading = (
        finished_round(request, number, needs_luck=True),
        grader(request, session.player),
    )
    assessed = list(map(grading.assessment, games))
    graded = list(map(grading.figures, games))
    key = Key(ROUND, parse_number(number, "round"), games[0].rules)
    view = round_review(key, games, graded, assessed, are_first(session.player, games))
    again = request.get_full_path()
    return page(request, "coach/round_review", view, again=again, same_game=same_game(key.rules))


def _review(
    request: Request,
    player: Player,
    own: Game,
    first: bool | None,
    heading: ReviewHeading,
    friend: Game | None,
    name: str = "",
) -> HttpResponse:
    known = {OWN: own, FRIEND: friend} if friend else {OWN: own}
    view, step = _asked_for(request, known, FRIEND if name else OWN)
    grading = grader(request, player, searches=len(known))
    found, theirs = _assessed(grading, own), friend and _assessed(grading, friend)
    lines = {OWN: own, **dict(background.shared(other_lines, own.restart())), **known}
    if view not in lines:
        raise BadInput(_("The best possible score is not known."))
    if step is None:
        step = next(iter(questions(found)), 0) if view == OWN else parting(own, lines[view])
    at = Reviewing(found, lines, view, step, "zero" in request.GET, theirs, first)
    at = at._replace(step=min(step, at.last_step))
    question = None
    if at.asks:
        attempt = at_mistake(own, at.step, move_tried(request.GET, at.so_far))
        question = asked(request.GET, attempt, at.move, at.as_zero)
    shown = review_page(at, question, heading, _address(request), name)
    return page(request, "coach/review", shown, same_game=same_game(own.rules))


def _asked_for(request: Request, known: dict[str, Game], usual: str) -> tuple[str, int | None]:
    """Checked before any search, so a line still to be found may be as long as the deck allows."""
    view, names = request.GET.get("view", usual), [OWN, HINT, BEST, *(known.keys() - {OWN})]
    if view not in names:
        text = _("This review has no such line. It has: %(lines)s.")
        raise BadInput(text % {"lines": ", ".join(names)})
    opening = known[OWN].restart().position
    last = len(known[OWN].moves) if view == OWN else opening.left + len(opening.stock)
    return view, count_in(request.GET, "step", last)


def _assessed(grading: Grader, game: Game) -> Assessment:
    if (found := grading.assessment(game)) is None:
        raise background.Busy
    return found


def _address(request: Request) -> str:
    """That of the review as a whole."""
    query = request.GET.copy()
    for name in _WITHIN_A_REVIEW:
        query.pop(name, None)
    return f"{request.path}?{query.urlencode()}" if query else request.path


urlpatterns = [
    path("review/", review_hole, name="review"),
    path("round/<str:number>/review/", review_round, name="round-review"),
]
