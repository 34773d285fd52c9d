"""Pictures of cards for the pages that teach."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from ..engine.cards import Card
from ..engine.position import Position
from ..engine.rules import Rules
from ..presenters import cards as markup

register = template.Library()


@register.simple_tag
def cards(names: str, style: str = "row") -> SafeString:
    faces = markup.faces(tuple(map(Card.parse, names.split())))
    return format_html('<span class="cards {}">{}</span>', style, faces)


@register.inclusion_tag("game/parts/still_table.html")
def opening(number: int) -> dict[str, object]:
    sight = Position.opening(number, Rules()).sight
    return {
        "columns": markup.still_columns(sight, "", ""),
        "waste": markup.waste(sight),
        "stock": len(sight.unseen),
    }
