"""Practice: one position at a time. Answers are posted, so that no address carries one."""

from contextlib import suppress

from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.parsing import BadInput, parse_number
from ..engine.coach.lessons import Lesson
from ..engine.coach.practice import practice_positions
from ..play.attempts import Attempt, at_mistake, at_puzzle
from ..players.records import answer, progress_of, recent_holes
from ..players.sessions import Session
from ..presenters.coach.practice import (
    PracticePage,
    mistake_address,
    mistake_page,
    position_address,
    position_page,
    set_page,
)
from ..records.grades import costliest_lesson
from ..records.practice import (
    SET_SIZE,
    OwnMistake,
    lesson_due,
    mistake_due,
    next_number,
    own_mistakes,
    position_question,
)
from .answers import asked, count_in, move_tried
from .decorators import get_or_post, with_session
from .errors import Refusal, refuse
from .finished import finished_hole
from .lessons import parse_lesson
from .requests import Request, visit_of
from .responses import go, page


@require_safe
@with_session
def next_position(request: Request, session: Session) -> HttpResponse:
    progress, recent = progress_of(session.player), recent_holes(session.player)
    if chosen := _chosen_lesson(request):
        return go(request, position_address(next_number(progress, chosen), chosen))
    if mistake := mistake_due(progress, own_mistakes(recent)):
        return go(request, mistake_address(mistake))
    costly = costliest_lesson(recent)
    lesson = lesson_due(progress, costly.lesson if costly else None)
    return go(request, position_address(next_number(progress, lesson)))


@get_or_post
@with_session
def numbered_position(request: Request, session: Session, typed: str) -> HttpResponse:
    puzzles, number = practice_positions(), 0
    with suppress(BadInput):
        number = parse_number(typed)
    if not 1 <= number <= len(puzzles):
        cause = _("Practice positions are numbered 1 to %(last)d.") % {"last": len(puzzles)}
        return refuse(request, 404, Refusal(_("Out of bounds"), cause))
    puzzle, chosen = puzzles[number - 1], _chosen_lesson(request)
    tried, missed = (move_tried(request.POST, puzzle.game, name) for name in ("try", "missed"))
    attempt = at_puzzle(puzzle, tried, missed)
    question = asked(request.POST, attempt)
    _count(session, position_question(number), attempt)
    progress, origin = progress_of(session.player), visit_of(request).origin
    return _page(request, position_page(number, chosen, question, progress, origin))


@get_or_post
@with_session
def position_from_a_game(request: Request, session: Session) -> HttpResponse:
    """The address holds the game, so a friend gets the same position. It counts for its owner."""
    game = finished_hole(request, needs_luck=True)
    mistake = OwnMistake(game, count_in(request.GET, "step", len(game.moves) - 1) or 0)
    own = mistake in own_mistakes(recent_holes(session.player))
    tried = move_tried(request.POST, game._replace(moves=game.moves[: mistake.step]))
    attempt = at_mistake(game, mistake.step, tried)
    question = asked(request.POST, attempt, game.moves[mistake.step])
    if own:
        _count(session, mistake.question, attempt)
    progress, origin = progress_of(session.player), visit_of(request).origin
    return _page(request, mistake_page(mistake, own, attempt, question, progress, origin))


@require_safe
@with_session
def end_of_set(request: Request, session: Session) -> HttpResponse:
    progress = progress_of(session.player)
    view = set_page(progress, _chosen_lesson(request))
    if len(progress.last_set) < SET_SIZE:
        return go(request, view.next)
    return page(request, "coach/set", view, section="practice")


def _page(request: Request, view: PracticePage) -> HttpResponse:
    """Where nothing can be shared or copied, the Share button asks for the address in a box."""
    sharing = "share" in request.POST
    return page(request, "coach/practice", view, section="practice", sharing=sharing)


def _chosen_lesson(request: Request) -> Lesson | None:
    return parse_lesson(request.GET["lesson"]) if "lesson" in request.GET else None


def _count(session: Session, question: str, attempt: Attempt) -> None:
    """A position whose answer is shown first is used up, and is no part of a set."""
    if attempt.answer or attempt.wrong:
        with session.change() as player:
            answer(player, question, attempt.right if attempt.move else None)


urlpatterns = [
    path("practice/", next_position, name="practice"),
    path("practice/own/", position_from_a_game, name="own-practice"),
    path("practice/set/", end_of_set, name="practice-set"),
    path("practice/<str:typed>/", numbered_position, name="numbered-practice"),
]
