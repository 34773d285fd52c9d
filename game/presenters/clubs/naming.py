"""Members' names and scores in a sentence."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from babel import localedata
from babel.lists import format_list
from django.template.loader import render_to_string
from django.utils.translation import get_language, ngettext, to_locale
from django.utils.translation import gettext as _

from ...clubs.models import Member
from ...clubs.ranking import Row
from .. import words

T = TypeVar("T")

MOST_NAMED = 4


def listed(people: Sequence[T], written: Callable[[T], str]) -> str:
    """Such as "Ann, Bob, Cy and 7 others"."""
    named = list(map(written, people if len(people) <= MOST_NAMED else people[: MOST_NAMED - 1]))
    if rest := len(people) - len(named):
        named.append(ngettext("%(count)d other", "%(count)d others", rest) % {"count": rest})
    locale = to_locale(get_language() or "en")
    # Django speaks a few languages that Babel lacks. Its root locale lists with commas.
    return format_list(named, locale=locale if localedata.exists(locale) else "root")


def marked_up(member: Member) -> str:
    """The nickname as HTML, in which it is not translated and reorders no words around it."""
    return render_to_string("game/clubs/club.html#name", {"name": member.nickname}).strip()


def tenths(figure: int, decimals: int = 1) -> str:
    return words.signed(figure / 10, decimals)


def score_of(row: Row, decimals: int = 0) -> str:
    """With both figures, where a handicap makes them differ."""
    figures = {"score": tenths(row.score, decimals), "net": tenths(row.net)}
    both = _("%(score)s (%(net)s after handicap)")
    return figures["score"] if row.net == row.score else both % figures
