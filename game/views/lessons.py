"""The lessons. Each has three positions, whose runs are played card by card."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.parsing import BadInput, parse_number
from ..engine.coach.lessons import Lesson
from ..engine.coach.practice import lesson_positions
from ..play.attempts import at_lesson
from ..play.counting import catch_up
from ..presenters.coach.lessons import lesson_list, lesson_page
from ..presenters.coach.question import question
from ..records.grades import costliest_lesson
from ..save.formats.coach import GRADES, PRACTICE
from ..save.model import Save
from .answers import count_in, move_tried, played_out
from .decorators import get_or_post, with_save
from .errors import Refusal, refuse
from .responses import page


@require_safe
@with_save
def all_lessons(request: HttpRequest, save: Save) -> HttpResponse:
    catch_up(save)
    view = lesson_list(save.peek(PRACTICE), costliest_lesson(save.recent, save.peek(GRADES)))
    return page(request, "coach/learn", view, section="learn")


@get_or_post
@with_save
def one_lesson(request: HttpRequest, save: Save, typed: str) -> HttpResponse:
    try:
        lesson = parse_lesson(typed)
    except BadInput as problem:
        return refuse(request, 404, Refusal(_("Out of bounds"), str(problem)))
    puzzles, progress = lesson_positions(lesson), save.peek(PRACTICE)
    index = count_in(request.GET, "position", len(puzzles) - 1)
    puzzle = puzzles[progress.played_in(lesson) % len(puzzles) if index is None else index]
    sight, played = puzzle.game.position.sight, count_in(request.POST, "played", len(puzzle.run))
    attempt = at_lesson(puzzle, played or 0, move_tried(request.POST, sight))
    asked = question(attempt, out=played_out(request.POST, sight))
    if attempt.answer:
        progress = progress.after_lesson(lesson, puzzle.level)
        save.put(PRACTICE, progress)
    view = lesson_page(puzzle, attempt, asked, progress)
    return page(request, "coach/lesson", view, section="learn")


def parse_lesson(typed: str) -> Lesson:
    try:
        return Lesson(parse_number(typed))
    except ValueError:
        text = _("The lessons are numbered 1 to %(last)d.")
        raise BadInput(text % {"last": len(Lesson)}) from None


urlpatterns = [
    path("learn/", all_lessons, name="learn"),
    path("learn/<str:typed>/", one_lesson, name="lesson"),
]
