"""Pictures of cards, and small helpers for the templates."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from ..engine.cards import Card
from ..engine.position import Position
from ..engine.rules import RELATIVES, Rules
from ..presenters.table import cards as markup
from ..presenters.table.places import still
from ..presenters.words import game_names

register = template.Library()


@register.inclusion_tag("game/rules/cards.html")
def cards(names: str, style: str = "row") -> dict[str, str]:
    return {"style": style, "faces": markup.faces(tuple(map(Card.parse, names.split())))}


@register.simple_tag
def opening(number: int, game: str = "") -> SafeString:
    return still(Position.opening(number, RELATIVES.get(game, Rules())).sight)


@register.filter
def here(current: str, section: str) -> str:
    """The attribute of the navigation's link to this page."""
    return mark_safe(' aria-current="page"') if current == section else ""


register.simple_tag(game_names)
