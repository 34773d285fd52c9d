"""Pictures of cards, and small helpers for the templates."""

from collections.abc import Iterable

from django import template
from django.utils.safestring import SafeString, mark_safe

from ..engine.cards import Card
from ..engine.position import Position
from ..engine.rules import RELATIVES, Rules
from ..presenters.frame import Frame
from ..presenters.table import cards as markup
from ..presenters.table.places import still

register = template.Library()


@register.inclusion_tag("game/rules/cards.html")
def cards(names: str, style: str = "row") -> dict[str, str]:
    return {"style": style, "faces": markup.faces(tuple(map(Card.parse, names.split())))}


@register.simple_tag
def opening(number: int, game: str = "") -> SafeString:
    return still(Position.opening(number, RELATIVES.get(game, Rules())).sight, "", "")


@register.filter
def here(frame: Frame, place: str) -> str:
    """The attribute of the navigation's link to this page."""
    return mark_safe(' aria-current="page"') if frame.place == place else ""


@register.filter
def beside(values: Iterable[str], names: Iterable[str]) -> list[tuple[str, str]]:
    return list(zip(values, names, strict=True))
