"""Worth, cost and luck in the players' words."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.figures import Figures
from ...engine.history import Game
from ..words import signed

# In tenths of a stroke.
_WELL_PLAYED = 10
"""A fifth of what always taking the longest run costs."""
_BAD_CARDS = 15
"""By how much worth and luck together are over par."""


class Figure(NamedTuple):
    ascii: str
    shown: str


class Shown(NamedTuple):
    worth: Figure
    cost: Figure
    luck: Figure


def figure(tenths: int) -> Figure:
    return Figure(f"{tenths / 10:.1f}", signed(tenths / 10, 1))


def shown(figures: Figures) -> Shown:
    return Shown(*map(figure, figures))


def hole_line(game: Game, figures: Figures, as_zero: bool) -> str:
    worth = _("This deal was worth %(worth)s.") % {"worth": figure(figures.worth).shown}
    spare = _("That counts your spare stock cards.") if as_zero and game.position.score < 0 else ""
    return " ".join(filter(None, (worth, _choices(figures), spare, _praise(game, figures))))


def round_line(holes: Sequence[Figures]) -> str:
    total = Figures.total(holes)
    worth = _("In all, these holes were worth %(worth)s.") % {"worth": figure(total.worth).shown}
    return f"{worth} {_choices(total)}"


def _choices(figures: Figures) -> str:
    facts = {"cost": figure(figures.cost).shown, "luck": figure(abs(figures.luck)).shown}
    if figures.luck < 0:
        return _("Your choices cost %(cost)s, and luck gave back %(luck)s.") % facts
    return _("Your choices cost %(cost)s, and luck cost %(luck)s.") % facts


def _praise(game: Game, figures: Figures) -> str:
    if figures.cost > _WELL_PLAYED:
        return ""
    if figures.worth + figures.luck >= game.rules.layout.par * 10 + _BAD_CARDS:
        return _("Well played, on bad cards!")
    return _("Well played!")
