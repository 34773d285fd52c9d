"""What the coach says in a result, after what went well."""

from collections.abc import Sequence
from math import sqrt
from statistics import mean
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.figures import Figures, skill
from ...engine.rules import Rules
from ..words import joined

_WELL_PLAYED = 90
_NOTABLE_LUCK = 10
"""In tenths of a stroke, for one hole."""


class CoachLine(NamedTuple):
    skill: int
    text: str


def coach_line(holes: Sequence[Figures], rules: Rules, is_newcomer: bool) -> CoachLine:
    """A newcomer is not given a mark."""
    average = round(mean(skill(hole.cost) for hole in holes))
    praise = _("Well played!") if average >= _WELL_PLAYED else ""
    luck = _luck(Figures.total(holes).luck / sqrt(len(holes)), rules)
    if is_newcomer:
        advice = praise or _("The coach has a tip for you in the review.")
        return CoachLine(average, joined(luck, advice))
    if len(holes) > 1:
        mark = _("Skill %(skill)d of 100 in this round.")
    else:
        mark = _("Skill %(skill)d of 100.")
    return CoachLine(average, joined(praise, mark % {"skill": average}, luck))


def _luck(luck: float, rules: Rules) -> str:
    if abs(luck) < _NOTABLE_LUCK:
        return ""
    if rules.layout.covers:
        if luck < 0:
            return _("The hidden cards were kind to you.")
        return _("The hidden cards were against you.")
    return _("The stock was kind to you.") if luck < 0 else _("The stock was against you.")
