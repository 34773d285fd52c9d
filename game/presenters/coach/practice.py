"""One practice position, and the end of a set of them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from ...engine.coach.lessons import Lesson
from ...engine.coach.practice import practice_positions
from ...engine.rules import Rules
from ...play import links
from ...play.attempts import Attempt
from ...records.facts import Answer
from ...records.practice import SET_SIZE, OwnMistake, Progress, position_question
from .. import words
from .lesson_names import lesson_card
from .question import PositionQuestion, task_at_mistake

_LEVELS = {
    1: pgettext_lazy("level of practice", "Easy"),
    2: pgettext_lazy("level of practice", "Medium"),
    3: pgettext_lazy("level of practice", "Hard"),
}


class PracticePage(NamedTuple):
    title: str
    details: str
    task: str
    rules: Rules
    question: PositionQuestion
    address: str
    share: str
    marks: list[bool | None]
    """One for each position of the set: whether it was right, or None if it is still to come."""
    next: str
    next_label: str


class SetPage(NamedTuple):
    marks: list[bool | None]
    right: int
    level: str
    progress: Progress
    next: str


def position_page(
    number: int, chosen: Lesson | None, asked: PositionQuestion, progress: Progress, origin: str
) -> PracticePage:
    """`chosen` is the lesson that the player asked to practise."""
    puzzle = practice_positions()[number - 1]
    rules, answers = puzzle.game.rules, progress.set_with(position_question(number))
    topic = lesson_card(chosen).name if chosen else words.king_rule_meaning(rules.king)
    return PracticePage(
        _("Practice %(number)d") % {"number": number},
        words.dotted(str(_LEVELS[puzzle.level]), topic),
        _("Find the best move. Tap a card, or the stock."),
        rules,
        asked,
        position_address(number, chosen),
        origin + position_address(number),
        _marks(answers),
        *_onward(answers, chosen),
    )


def mistake_page(
    mistake: OwnMistake,
    own: bool,
    attempt: Attempt,
    asked: PositionQuestion,
    progress: Progress,
    origin: str,
) -> PracticePage:
    rules, address = mistake.game.rules, mistake_address(mistake)
    answers = progress.set_with(mistake.question)
    return PracticePage(
        _("One of your own mistakes") if own else _("A position from a game"),
        words.dotted(words.rules_name(rules), words.house_rules(rules)),
        task_at_mistake(attempt.now, mistake.game.moves[mistake.step], own),
        rules,
        asked,
        address,
        origin + address,
        _marks(answers),
        *_onward(answers, None),
    )


def set_page(progress: Progress, chosen: Lesson | None) -> SetPage:
    marks, level = _marks(progress.last_set), str(_LEVELS[progress.level])
    return SetPage(marks, marks.count(True), level, progress, _on(reverse("practice"), chosen))


def position_address(number: int, chosen: Lesson | None = None) -> str:
    return _on(reverse("numbered-practice", args=[number]), chosen)


def mistake_address(mistake: OwnMistake) -> str:
    address = links.deal_carrying(mistake.game, "line", "own-practice")
    return links.adding(address, {"step": str(mistake.step)})


def _on(address: str, chosen: Lesson | None) -> str:
    return f"{address}?lesson={chosen.value}" if chosen else address


def _marks(answers: Sequence[Answer]) -> list[bool | None]:
    return [answer.right for answer in answers] + [None] * (SET_SIZE - len(answers))


def _onward(answers: Sequence[Answer], chosen: Lesson | None) -> tuple[str, str]:
    if len(answers) == SET_SIZE:
        return _on(reverse("practice-set"), chosen), _("See how you did")
    return _on(reverse("practice"), chosen), _("Next position")
