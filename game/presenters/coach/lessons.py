"""The lessons in the players' words: the list of them, one of them, and the one to take next."""

from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from ...engine.coach.lessons import Lesson
from ...engine.coach.practice import LEVELS, Puzzle
from ...play.attempts import Attempt
from ...records.facts import Outcome
from ...records.grades import LATELY, CostlyLesson, costliest_lesson
from ...records.practice import Progress
from .lesson_names import LessonCard, lesson_card
from .question import PositionQuestion


class LessonRow(NamedTuple):
    card: LessonCard
    taken: bool
    holes: int
    """How many of the last ten it cost a card in."""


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
    task: str
    question: PositionQuestion
    finished: bool
    onward: str
    onward_label: str


def lesson_list(progress: Progress, recent: Sequence[Outcome]) -> LessonList:
    costs = [hole.grade.lessons for hole in recent[-LATELY:] if hole.grade]
    rows = [
        LessonRow(lesson_card(one), progress.has_taken(one), sum(c[one - 1] > 0 for c in costs))
        for one in Lesson
    ]
    return LessonList(rows, next_lesson(progress, costliest_lesson(recent)))


def next_lesson(progress: Progress, costly: CostlyLesson | None) -> NextLesson:
    lesson = costly.lesson if costly else progress.first_not_taken() or Lesson.NEXT_RUN
    cost = costly.strokes if costly else 0
    return NextLesson(lesson_card(lesson), progress.has_taken(lesson), cost)


def lesson_page(
    puzzle: Puzzle, attempt: Attempt, asked: PositionQuestion, progress: Progress
) -> LessonPage:
    index, card = LEVELS.index(puzzle.level), lesson_card(puzzle.lesson)
    left, address = progress.levels_left(puzzle.lesson), f"{card.address}?position={index}"
    if not attempt.right:
        onward = address, _("Now play it yourself")
    elif later := left or LEVELS[index + 1 :]:
        onward = f"{card.address}?position={LEVELS.index(later[0])}", _("Next position")
    elif following := progress.first_not_taken():
        onward = lesson_card(following).address, _("Next lesson")
    else:
        onward = reverse("practice"), _("Go on to practice")
    return LessonPage(
        card=card,
        position=index + 1,
        positions=len(LEVELS),
        address=address,
        task=_task(attempt),
        question=asked,
        finished=attempt.right and not left,
        onward=onward[0],
        onward_label=onward[1],
    )


def _task(attempt: Attempt) -> str:
    if attempt.so_far:
        return _("Good. Play on, or tap the stock to stop here.")
    return _("Play the best run, card by card.")
