"""The lessons in the players' words: the list of them, one of them, and the one to take next."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from ...engine.coach.lessons import Lesson
from ...engine.coach.practice import LEVELS, Puzzle
from ...play.attempts import Attempt
from ...records.grades import CostlyLesson
from ...records.practice import Progress
from .lesson_names import LessonCard, lesson_card
from .question import PositionQuestion


class LessonRow(NamedTuple):
    card: LessonCard
    taken: bool


class NextLesson(NamedTuple):
    card: LessonCard
    taken: bool
    """Then it is practice that is needed."""
    cost: int
    """The strokes that it has cost lately."""


class LessonList(NamedTuple):
    rows: list[LessonRow]
    next: NextLesson


class LessonPage(NamedTuple):
    card: LessonCard
    position: int
    positions: int
    address: str
    played: int
    task: str
    question: PositionQuestion
    more: bool
    """The lesson has another position."""
    onward: str
    onward_label: str


def lesson_list(progress: Progress, costly: CostlyLesson | None) -> LessonList:
    rows = [LessonRow(lesson_card(lesson), progress.has_taken(lesson)) for lesson in Lesson]
    return LessonList(rows, next_lesson(progress, costly))


def next_lesson(progress: Progress, costly: CostlyLesson | None) -> NextLesson:
    lesson = costly.lesson if costly else progress.first_not_taken() or Lesson.NEXT_RUN
    cost = costly.strokes if costly else 0
    return NextLesson(lesson_card(lesson), progress.has_taken(lesson), cost)


def lesson_page(
    puzzle: Puzzle, attempt: Attempt, asked: PositionQuestion, progress: Progress
) -> LessonPage:
    index, card = LEVELS.index(puzzle.level), lesson_card(puzzle.lesson)
    more = index + 1 < len(LEVELS)
    if more:
        onward = f"{card.address}?position={index + 1}#position", _("Next position")
    elif following := progress.first_not_taken():
        onward = lesson_card(following).address, _("Next lesson")
    else:
        onward = reverse("practice"), _("Go on to practice")
    return LessonPage(
        card=card,
        position=index + 1,
        positions=len(LEVELS),
        address=f"{card.address}?position={index}",
        played=len(attempt.so_far),
        task=_task(attempt),
        question=asked,
        more=more,
        onward=onward[0],
        onward_label=onward[1],
    )


def _task(attempt: Attempt) -> str:
    if attempt.so_far:
        return _("Good. Play on, or tap the stock to stop here.")
    return _("Play the best run, card by card.")
