"""The markup of cards and places, which is cached: rendering each anew doubles a move's cost."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import strip_spaces_between_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from ...engine.cards import FACE_DOWN, RANKS, Card
from ...engine.layouts import Layout
from ...engine.notation import Move, column_of
from .. import words


class Place(NamedTuple):
    layout: Layout
    move: Move
    cards: tuple[Card, ...]
    fits: bool = False
    lit: bool = False
    hinted: bool = False
    steps: tuple[int, ...] = ()
    """When a run plays each card, from the front card backwards."""

    @property
    def name(self) -> str:
        return words.place_name(self.move, self.layout)

    @property
    def number(self) -> int:
        return column_of(self.move) + 1

    @property
    def face_down(self) -> bool:
        return self.cards == (FACE_DOWN,)

    @property
    def behind(self) -> list[tuple[SafeString, int | None]]:
        """The cards behind the front one, from the back, each with its step if it has one."""
        depths = range(len(self.cards) - 1, 0, -1)
        return [self._at(depth) for depth in depths]

    @property
    def front(self) -> list[tuple[SafeString, int | None]]:
        """Likewise, and empty for an empty place."""
        return [self._at(0)] if self.cards else []

    @property
    def label(self) -> str:
        front = self.cards[-1] if self.cards else None
        return words.front_label(front, self.name, self.lit)

    def _at(self, depth: int) -> tuple[SafeString, int | None]:
        return face(self.cards[-1 - depth]), self.steps[depth] if depth < len(self.steps) else None


def face(card: Card) -> SafeString:
    return _markup(card, get_language())


def faces(cards: tuple[Card, ...]) -> SafeString:
    return mark_safe("".join(map(face, cards)))


def place_markup(place: Place) -> SafeString:
    return _markup(place, get_language())


@lru_cache(maxsize=4096)
def _markup(thing: Card | Place, _language: str | None) -> SafeString:
    if isinstance(thing, Place):
        return _render("place", {"place": thing})
    context = {
        "card": thing,
        "code": str(thing),
        "name": words.card_name(thing),
        "rank": RANKS[thing.rank],
        "letter": words.rank_letter(thing.rank),
    }
    return _render("card", context)


def _render(partial: str, context: Mapping[str, object]) -> SafeString:
    """Without the template's indentation, which a table would repeat hundreds of times."""
    markup = render_to_string(f"game/table/game.html#{partial}", context)
    return mark_safe(strip_spaces_between_tags(" ".join(markup.split())))
