"""Practice: one position at a time. Answers are posted, so that no address carries one."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.parsing import BadInput, parse_number
from ..engine.coach.lessons import Lesson
from ..engine.coach.practice import practice_positions
from ..play.attempts import Attempt, at_mistake, at_puzzle
from ..play.counting import catch_up
from ..presenters.coach.practice import (
    mistake_address,
    mistake_page,
    position_address,
    position_page,
)
from ..presenters.coach.question import question
from ..records.grades import costliest_lesson
from ..records.practice import OwnMistake, lesson_due, mistake_due, next_number, own_mistakes
from ..save.formats.coach import GRADES, PRACTICE
from ..save.model import Save
from .answers import count_in, move_tried, played_out
from .decorators import get_or_post, with_save
from .errors import Refusal, refuse
from .finished import finished_hole
from .lessons import parse_lesson
from .responses import go, page, visit_of


@require_safe
@with_save
def next_position(request: HttpRequest, save: Save) -> HttpResponse:
    progress = save.peek(PRACTICE)
    if chosen := _chosen_lesson(request):
        return go(request, position_address(next_number(progress, chosen), chosen))
    if mistake := mistake_due(progress, _own_mistakes(save)):
        return go(request, mistake_address(mistake))
    costly = costliest_lesson(save.recent, save.peek(GRADES))
    lesson = lesson_due(progress, costly.lesson if costly else None)
    return go(request, position_address(next_number(progress, lesson)))


@get_or_post
@with_save
def numbered_position(request: HttpRequest, save: Save, typed: str) -> HttpResponse:
    puzzles, number = practice_positions(), 0
    with suppress(BadInput):
        number = parse_number(typed)
    if not 1 <= number <= len(puzzles):
        cause = _("Practice positions are numbered 1 to %(last)d.") % {"last": len(puzzles)}
        return refuse(request, 404, Refusal(_("Out of bounds"), cause))
    puzzle, chosen = puzzles[number - 1], _chosen_lesson(request)
    sight = puzzle.game.position.sight
    attempt = at_puzzle(puzzle, move_tried(request.POST, sight))
    asked = question(attempt, out=played_out(request.POST, sight))
    if _counts(attempt):
        save.put(PRACTICE, save.peek(PRACTICE).after_position(number, attempt.right))
    view = position_page(number, chosen, asked, save.peek(PRACTICE), visit_of(request).origin)
    return page(request, "coach/practice", view, section="practice")


@get_or_post
@with_save
def position_from_a_game(request: HttpRequest, save: Save) -> HttpResponse:
    """The address holds the game, so a friend gets the same position. It counts for its owner."""
    game = finished_hole(request, needs_luck=True)
    mistake = OwnMistake(game, count_in(request.GET, "step", len(game.moves) - 1) or 0)
    sight = game._replace(moves=game.moves[: mistake.step]).position.sight
    played, own = game.moves[mistake.step :], mistake in _own_mistakes(save)
    attempt = at_mistake(sight, played, move_tried(request.POST, sight))
    asked = question(attempt, played[0], played_out(request.POST, sight), own)
    if own and _counts(attempt):
        save.put(PRACTICE, save.peek(PRACTICE).after_mistake(mistake, attempt.right))
    view = mistake_page(mistake, own, asked, save.peek(PRACTICE), visit_of(request).origin)
    return page(request, "coach/practice", view, section="practice")


def _chosen_lesson(request: HttpRequest) -> Lesson | None:
    return parse_lesson(request.GET["lesson"]) if "lesson" in request.GET else None


def _counts(attempt: Attempt) -> bool:
    return bool(attempt.answer or attempt.move) and not attempt.misfit


def _own_mistakes(save: Save) -> list[OwnMistake]:
    catch_up(save)
    return own_mistakes(save.recent, save.peek(GRADES))


urlpatterns = [
    path("practice/", next_position, name="practice"),
    path("practice/own/", position_from_a_game, name="own-practice"),
    path("practice/<str:typed>/", numbered_position, name="numbered-practice"),
]
