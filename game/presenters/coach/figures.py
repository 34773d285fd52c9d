"""Skill, worth, cost and luck, for a reader who counts in cards."""

from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from ...engine.coach.figures import Figures, skill
from ..words import signed

_SHORTEST_SCALE = 5


class Tenths(NamedTuple):
    ascii: str
    shown: str


class ScorePart(NamedTuple):
    """One bar, measured in hundredths of the picture's width."""

    name: str
    label: str
    shown: str
    x: int
    width: int


class Account(NamedTuple):
    """Where the score of a hole, or of a round, came from."""

    skill: int
    worth: Tenths
    cost: Tenths
    luck: Tenths
    bars: list[ScorePart]
    zero: int
    story: str


def tenths(count: int) -> Tenths:
    return Tenths(f"{count / 10:.1f}", signed(count / 10, 1))


def account(holes: Sequence[Figures], beside: Figures | None = None) -> Account:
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
        skill=round(mean(skill(hole.cost) for hole in holes)),
        worth=tenths(total.worth),
        cost=tenths(total.cost),
        luck=tenths(total.luck),
        bars=[
            bar("worth", _("Perfect play, on average"), worth, plus=""),
            bar("cost", _("Choices"), cost),
            bar("luck", _("Luck"), luck),
        ],
        zero=round(-low * width),
        story=" ".join((_worth(worth), _choices(cost), _fortune(luck))),
    )


def _in_whole_cards(figures: Figures) -> tuple[int, int, int]:
    """They still add up to the score."""
    worth, cost = round(figures.worth / 10), round(figures.cost / 10)
    return worth, cost, sum(figures) // 10 - worth - cost


def luck_in_a_word(hole: Figures) -> str:
    """It goes by the whole cards that the hole's review shows, so that the two agree."""
    _worth, _cost, luck = _in_whole_cards(hole)
    if not luck:
        return pgettext("luck", "average")
    return pgettext("luck", "good") if luck < 0 else pgettext("luck", "bad")


def _worth(score: int) -> str:
    text = _(
        "Perfect play scores %(score)s here, averaged over every order of the hidden cards. "
        "Any one order can be kinder or harder, for the coach too."
    )
    return text % {"score": signed(score)}


def _choices(cards: int) -> str:
    return (
        _("Mistakes added %(count)d.") % {"count": cards} if cards else _("Mistakes added little.")
    )


def _fortune(cards: int) -> str:
    if not cards:
        return _("Luck changed little.")
    text = _("Bad luck added %(count)d.") if cards > 0 else _("Good luck took %(count)d off.")
    return text % {"count": abs(cards)}
