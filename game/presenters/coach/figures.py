"""Skill, worth, cost and luck, for a reader who counts in cards."""

from collections.abc import Sequence
from math import sqrt
from statistics import mean
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from ...engine.coach.figures import Figures, skill
from ...engine.rules import Rules
from ..words import signed

_WELL_PLAYED = 90
_NOTABLE_LUCK = 10
"""In tenths of a stroke, for one hole."""
_SHORTEST_SCALE = 5


class Tenths(NamedTuple):
    ascii: str
    shown: str


class CoachLine(NamedTuple):
    skill: int
    text: str


class ScorePart(NamedTuple):
    """One bar, measured in hundredths of the picture's width."""

    name: str
    label: str
    shown: str
    x: int
    width: int


class Account(NamedTuple):
    """Where the score of a hole, or of a round, came from."""

    line: CoachLine
    worth: Tenths
    cost: Tenths
    luck: Tenths
    bars: list[ScorePart]
    zero: int
    story: str


def tenths(count: int) -> Tenths:
    return Tenths(f"{count / 10:.1f}", signed(count / 10, 1))


def coach_line(holes: Sequence[Figures], rules: Rules) -> CoachLine:
    average = round(mean(skill(hole.cost) for hole in holes))
    if len(holes) > 1:
        rating = _("Skill %(skill)d of 100 in this round.")
    elif average >= _WELL_PLAYED:
        rating = _("Skill %(skill)d of 100. Well played!")
    else:
        rating = _("Skill %(skill)d of 100.")
    luck = _luck(Figures.total(holes).luck / sqrt(len(holes)), rules)
    return CoachLine(average, f"{rating % {'skill': average}} {luck}")


def account(holes: Sequence[Figures], rules: Rules, beside: Figures | None = None) -> Account:
    """The bars share their scale with those of the figures that they stand beside."""
    total = Figures.total(holes)
    worth, cost, luck = _in_whole_cards(total)
    ends = (0, worth, cost, luck, *_in_whole_cards(beside or total))
    low = min(ends)
    width = 100 / max(max(ends) - low, _SHORTEST_SCALE)

    def bar(name: str, label: str, cards: int, plus: str = "+") -> ScorePart:
        shown = plus * (cards > 0) + signed(cards)
        x = round((min(cards, 0) - low) * width)
        return ScorePart(name, label, shown, x, round(abs(cards) * width))

    return Account(
        line=coach_line(holes, rules),
        worth=tenths(total.worth),
        cost=tenths(total.cost),
        luck=tenths(total.luck),
        bars=[
            bar("worth", _("A perfect player"), worth, plus=""),
            bar("cost", _("Choices"), cost),
            bar("luck", _("Luck"), luck),
        ],
        zero=round(-low * width),
        story=" ".join((_worth(worth, sum(total) < 0), _choices(cost), _fortune(luck))),
    )


def _in_whole_cards(figures: Figures) -> tuple[int, int, int]:
    """They still add up to the score."""
    worth, cost = round(figures.worth / 10), round(figures.cost / 10)
    return worth, cost, sum(figures) // 10 - worth - cost


def luck_in_a_word(luck: int) -> str:
    if abs(luck) < _NOTABLE_LUCK:
        return pgettext("luck", "average")
    return pgettext("luck", "good") if luck < 0 else pgettext("luck", "bad")


def _luck(luck: float, rules: Rules) -> str:
    if abs(luck) < _NOTABLE_LUCK:
        return _("Your luck was average.")
    if rules.layout.covers:
        if luck < 0:
            return _("The hidden cards were kind to you.")
        return _("The hidden cards were against you.")
    return _("The stock was kind to you.") if luck < 0 else _("The stock was against you.")


def _worth(cards: int, below_zero: bool) -> str:
    if cards > 0 and not below_zero:
        return _("A perfect player leaves %(count)d of these cards on average.") % {"count": cards}
    text = _(
        "A perfect player scores %(score)s here on average. "
        "Below 0 means a cleared table, with stock cards to spare."
    )
    return text % {"score": signed(cards)}


def _choices(cards: int) -> str:
    if not cards:
        return _("Your choices were as good.")
    return _("Your choices left %(count)d more.") % {"count": cards}


def _fortune(cards: int) -> str:
    if not cards:
        return _("Luck changed little.")
    text = _("Bad luck added %(count)d.") if cards > 0 else _("Good luck took %(count)d off.")
    return text % {"count": abs(cards)}
