"""Practice: one position at a time. A POST counts an answer, and the next GET judges it."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.parsing import BadInput, parse_number
from ..engine.coach.practice import practice_positions
from ..play import links
from ..play.attempts import attempt
from ..play.counting import catch_up
from ..presenters.coach.practice import address, practice_page
from ..records.practice import Exercise, next_exercise, numbered, own_mistakes
from ..save.formats.coach import GRADES, PRACTICE
from ..save.model import Save
from .decorators import get_or_post, with_save
from .errors import Refusal, refuse
from .responses import go, page, visit_of
from .reviews import move_tried


@require_safe
@with_save
def next_position(request: HttpRequest, save: Save) -> HttpResponse:
    return go(request, address(next_exercise(save.peek(PRACTICE), _own_mistakes(save))))


@get_or_post
@with_save
def numbered_position(request: HttpRequest, save: Save, number: str) -> HttpResponse:
    exercise = None
    with suppress(BadInput):
        exercise = numbered(parse_number(number))
    if exercise:
        return _serve(request, save, exercise)
    last = {"last": len(practice_positions())}
    cause = _("Practice positions are numbered 1 to %(last)d.") % last
    return refuse(request, 404, Refusal(_("Out of bounds"), cause))


@get_or_post
@with_save
def own_position(request: HttpRequest, save: Save, number: int) -> HttpResponse:
    for exercise in _own_mistakes(save):
        if exercise.number == number:
            return _serve(request, save, exercise)
    return go(request, links.path("practice"))


def _own_mistakes(save: Save) -> list[Exercise]:
    catch_up(save)
    return own_mistakes(save.recent, save.peek(GRADES))


def _serve(request: HttpRequest, save: Save, exercise: Exercise) -> HttpResponse:
    sight, progress = exercise.game.position.sight, save.peek(PRACTICE)
    tried = move_tried((request.POST or request.GET).get("try", ""), sight)
    found = attempt(sight, exercise.made, "" if request.method == "HEAD" else tried)
    if request.method == "POST" and tried:
        save.put(PRACTICE, progress.after(exercise, found.right))
        return go(request, links.adding(address(exercise), {"try": tried}))
    view = practice_page(exercise, found, progress, visit_of(request).origin)
    return page(request, "coach/practice", view, place="practice")


urlpatterns = [
    path("practice/", next_position, name="practice"),
    path("practice/own/<int:number>/", own_position, name="own-practice"),
    path("practice/<str:number>/", numbered_position, name="numbered-practice"),
]
