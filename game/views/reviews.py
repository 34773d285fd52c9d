"""The review of a hole, and of a round."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from .. import background
from ..encoding.parsing import BadInput, parse_number
from ..engine.deals import FIRST_DAILY
from ..engine.history import Game
from ..engine.rules import Rules
from ..engine.sight import Sight
from ..play.attempts import SHOW, Attempt, attempt
from ..play.kinds import DAILY, ROUND, SINGLE
from ..play.matches import Key
from ..play.reviews import BEST, FRIEND, HINT, OWN, Reviewing, other_lines
from ..presenters.coach.review import review_page
from ..presenters.coach.review_links import ReviewHeading, review_heading
from ..presenters.coach.round_review import round_review
from ..save.model import Save
from .decorators import with_save
from .finished import finished_hole, finished_round, grader, head_starts_nothing
from .responses import page


@head_starts_nothing
@with_save
def review_hole(request: HttpRequest, save: Save) -> HttpResponse:
    own = finished_hole(request)
    friend = finished_hole(request, "beat") if "beat" in request.GET else None
    return _review(request, save, own, review_heading(_played_in(request, own), own), friend)


def review_beside(
    request: HttpRequest, save: Save, own: Game, friend: Game, name: str, heading: ReviewHeading
) -> HttpResponse:
    """Two finished games of one deal, at the request's own address. Raises Busy or BadInput."""
    return _review(request, save, own, heading, friend, name)


def _played_in(request: HttpRequest, game: Game) -> Key:
    """The match that the address names, if the hole is one of that match's."""
    with suppress(ValueError):
        if "round" in request.GET:
            key = Key(ROUND, parse_number(request.GET["round"], "round"), game.rules)
            if game.number in key.deals:
                return key
        elif "daily" in request.GET:
            key = Key(DAILY, game.number, game.rules)
            if key.day >= FIRST_DAILY and game.rules == Rules():
                return key
    return Key(SINGLE, game.number, game.rules)


def _review(
    request: HttpRequest,
    save: Save,
    own: Game,
    heading: ReviewHeading,
    other: Game | None,
    name: str = "",
) -> HttpResponse:
    friend = {FRIEND: other} if other else {}
    view, step = _place_asked_for(request, {OWN: own} | friend)
    found = grader(request, save, searches=1).assessment(own)
    if found is None:
        raise background.Busy
    lines = {OWN: own, **dict(background.shared(other_lines, own.restart())), **friend}
    if view not in lines:
        raise BadInput(_("The best possible score is not known."))
    if step is None:
        step = next(iter(found.mistakes), 0) if view == OWN else 0
    at = Reviewing(found, lines, view, min(step, len(lines[view].moves)), "zero" in request.GET)
    kept = request.GET.copy()
    for parameter in ("view", "step", "try"):
        kept.pop(parameter, None)
    address = f"{request.path}?{kept.urlencode()}".rstrip("?")
    at = at._replace(address=address)
    tried = Attempt()
    if at.is_mistake:
        sight = at.so_far.position.sight
        tried = attempt(sight, at.move, move_tried(request.GET.get("try", ""), sight))
    return page(request, "coach/review", review_page(at, tried), heading=heading, friend=name)


@head_starts_nothing
@with_save
def review_round(request: HttpRequest, save: Save, number: str) -> HttpResponse:
    games, grading = finished_round(request, number, needs_luck=True), grader(request, save)
    assessed = list(map(grading.assessment, games))
    graded = list(map(grading.figures, games))
    view = round_review(parse_number(number, "round"), games, graded, assessed)
    return page(request, "coach/round_review", view, again=request.get_full_path())


def move_tried(typed: str, sight: Sight) -> str:
    if typed not in ("", SHOW, *sight.legal_moves):
        raise BadInput(_("That move cannot be made in this position."))
    return typed


def _place_asked_for(request: HttpRequest, known: dict[str, Game]) -> tuple[str, int | None]:
    """Checked before any search, so a line still to be found may be as long as the deck allows."""
    view, step = request.GET.get("view", OWN), request.GET.get("step")
    names = [OWN, HINT, BEST, *(known.keys() - {OWN})]
    if view not in names:
        text = _("This review has no such line. It has: %(lines)s.")
        raise BadInput(text % {"lines": ", ".join(names)})
    opening = known[OWN].restart().position
    last = len(known[view].moves) if view in known else opening.left + len(opening.stock)
    if step is not None and step not in map(str, range(last + 1)):
        raise BadInput(_("This line has steps 0 to %(last)d at most.") % {"last": last})
    return view, None if step is None else int(step)


urlpatterns = [
    path("review/", review_hole, name="review"),
    path("round/<str:number>/review/", review_round, name="round-review"),
]
