"""One practice position."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from ...engine.coach.lessons import TAUGHT, Lesson
from ...engine.coach.practice import practice_positions
from ...engine.rules import Rules
from ...play import links
from ...records.practice import OwnMistake, Progress
from .. import words
from .lesson_names import lesson_card
from .question import PositionQuestion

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
    next: str
    progress: Progress


def position_page(
    number: int, chosen: Lesson | None, asked: PositionQuestion, progress: Progress, origin: str
) -> PracticePage:
    """`chosen` is the lesson that the player asked to practise."""
    level = str(_LEVELS[practice_positions()[number - 1].level])
    topic = lesson_card(chosen).name if chosen else words.king_rule_meaning(TAUGHT.king)
    return PracticePage(
        title=_("Practice %(number)d") % {"number": number},
        details=words.dotted(level, topic),
        task=_("Find the best move. Tap a card, or the stock."),
        rules=TAUGHT,
        question=asked,
        address=position_address(number, chosen),
        share=origin + position_address(number),
        next=lesson_card(chosen).practice if chosen else reverse("practice"),
        progress=progress,
    )


def mistake_page(
    mistake: OwnMistake, own: bool, asked: PositionQuestion, progress: Progress, origin: str
) -> PracticePage:
    rules, address = mistake.game.rules, mistake_address(mistake)
    return PracticePage(
        title=_("One of your own mistakes") if own else _("A position from a game"),
        details=words.dotted(words.rules_name(rules), words.house_rules(rules)),
        task=_("The move with a cross was a mistake. Tap a better one."),
        rules=rules,
        question=asked,
        address=address,
        share=origin + address,
        next=reverse("practice"),
        progress=progress,
    )


def position_address(number: int, chosen: Lesson | None = None) -> str:
    address = reverse("numbered-practice", args=[number])
    return f"{address}?lesson={chosen.value}" if chosen else address


def mistake_address(mistake: OwnMistake) -> str:
    address = links.deal_carrying(mistake.game, "line", "own-practice")
    return links.adding(address, {"step": str(mistake.step)})
