"""One practice position."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...play import links
from ...play.attempts import Attempt
from ...records.practice import Exercise, Progress
from .. import words
from .question import Question, question


class PracticePage(NamedTuple):
    title: str
    task: str
    rules: str
    relative: bool
    question: Question
    address: str
    share: str
    """Empty for the player's own mistake, which only their save knows."""
    progress: Progress


def practice_page(
    exercise: Exercise, attempt: Attempt, progress: Progress, origin: str
) -> PracticePage:
    game, number, made = exercise
    own = _("One of your own mistakes"), _("You made the marked move here. Find a better one.")
    numbered = _("Practice %(number)d") % {"number": number}, _("Find the best move. Tap it.")
    title, task = own if made else numbered
    return PracticePage(
        title,
        task,
        words.rules_name(game.rules)
        if game.rules.relative
        else words.king_rule_meaning(game.rules.king),
        game.rules.relative,
        question(game.position.sight, made, attempt),
        address(exercise),
        "" if made else origin + address(exercise),
        progress,
    )


def address(exercise: Exercise) -> str:
    return links.path("own-practice" if exercise.made else "numbered-practice", exercise.number)
