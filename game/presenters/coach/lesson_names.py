"""What each lesson is called, what it says, and where it is."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from ...engine.coach.lessons import Lesson

_WORDS = {
    Lesson.LONG_RUN: (
        gettext_noop("Look for the long run"),
        gettext_noop(
            "Trace each run to its end before you touch a card, "
            "and take the longest unless you have a reason not to."
        ),
    ),
    Lesson.LEVEL_COLUMNS: (
        gettext_noop("Keep the columns level"),
        gettext_noop(
            "Take cards from the tall columns first, "
            "because an empty column gives you nothing to play."
        ),
    ),
    Lesson.OPEN_FRONTS: (
        gettext_noop("Be ready for the stock"),
        gettext_noop(
            "End your run with front cards that fit on many of the cards still in the stock."
        ),
    ),
    Lesson.NEXT_RUN: (
        gettext_noop("Line up the next run"),
        gettext_noop(
            "Leave cards at the front that lead into each other, "
            "so that one good card from the stock starts a long run."
        ),
    ),
    Lesson.LAST_CHANCE: (
        gettext_noop("Take your last chance"),
        gettext_noop("If a card fits on hardly anything left in the stock, play it while you can."),
    ),
    Lesson.STRAND_NOTHING: (
        gettext_noop("Strand no card"),
        gettext_noop(
            "Every card needs another to go on. "
            "Keep the last Queens for the Kings, and do the same for any rank that runs short."
        ),
    ),
}


class LessonCard(NamedTuple):
    number: int
    name: str
    principle: str
    address: str
    practice: str
    picture: str


def lesson_card(lesson: Lesson) -> LessonCard:
    name, principle = _WORDS[lesson]
    return LessonCard(
        number=lesson.value,
        name=_(name),
        principle=_(principle),
        address=reverse("lesson", args=[lesson.value]),
        practice=f"{reverse('practice')}?lesson={lesson.value}",
        picture=f"game/coach/pictures.html#{lesson.name.lower()}",
    )
