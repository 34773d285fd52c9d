"""The lessons. Each has three positions, whose runs are played card by card."""

from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.parsing import BadInput, parse_number
from ..engine.coach.lessons import Lesson
from ..engine.coach.practice import LEVELS, lesson_positions
from ..play.attempts import at_puzzle
from ..players.records import answer, progress_of, recent_holes
from ..players.sessions import Session
from ..presenters.coach.lessons import lesson_list, lesson_page
from ..records.practice import lesson_question
from .answers import asked, count_in, move_tried
from .decorators import get_or_post, with_session
from .errors import Refusal, refuse
from .requests import Request
from .responses import page


@require_safe
@with_session
def all_lessons(request: Request, session: Session) -> HttpResponse:
    view = lesson_list(progress_of(session.player), recent_holes(session.player))
    return page(request, "coach/learn", view, section="learn")


@get_or_post
@with_session
def one_lesson(request: Request, session: Session, typed: str) -> HttpResponse:
    try:
        lesson = parse_lesson(typed)
    except BadInput as problem:
        return refuse(request, 404, Refusal(_("Out of bounds"), str(problem)))
    puzzles, progress = lesson_positions(lesson), progress_of(session.player)
    index = count_in(request.GET, "position", len(puzzles) - 1)
    if index is None:
        index = LEVELS.index((progress.levels_left(lesson) or LEVELS)[0])
    puzzle, sent = puzzles[index], request.POST
    tried, missed = (move_tried(sent, puzzle.game, name) for name in ("try", "missed"))
    attempt = at_puzzle(puzzle, tried, missed, count_in(sent, "played", len(puzzle.run)) or 0)
    question = asked(sent, attempt)
    if attempt.answer and attempt.right:
        with session.change() as player:
            answer(player, lesson_question(lesson, puzzle.level))
        progress = progress_of(player)
    view = lesson_page(puzzle, attempt, question, progress)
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
