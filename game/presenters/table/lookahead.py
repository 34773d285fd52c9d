"""What the script looks up to play a hole with no server: see docs/script.md."""

import json
from base64 import b64encode
from collections.abc import Iterable
from itertools import chain

from ...engine.cards import JOKER, RANKS, Card
from ...engine.history import Game
from ...engine.layouts import Layout
from ...engine.rules import Rules
from .cards import face
from .places import Stock


def masked_deal(game: Game) -> str:
    """It holds the hidden cards. The mask keeps them from the eye, and is no secret."""
    opening, layout = game.restart().position, game.rules.layout
    piles = dict(zip(layout.places, opening.columns, strict=True))
    cards = sorted({*chain(*opening.columns), *opening.waste, *opening.stock})
    deal = {
        "piles": {move: _codes(pile) for move, pile in piles.items()},
        "waste": _codes(opening.waste),
        "stock": _codes(opening.stock),
        "coveredBy": _covered_by(layout),
        "ranks": RANKS,
        "takes": _takes(game.rules),
        "faces": {str(card): face(card) for card in cards},
        "stockLabels": [Stock(size).turn_label for size in range(len(opening.stock) + 1)],
    }
    return b64encode(json.dumps(deal, separators=(",", ":")).encode()).decode()


def _codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _covered_by(layout: Layout) -> dict[str, list[str]]:
    return {
        move: [layout.places[cover] for cover in layout.covers.get(index, ())]
        for index, move in enumerate(layout.places)
    }


def _takes(rules: Rules) -> dict[str, str]:
    """The ranks that fit on each rank, and under "" those that fit on an empty waste."""
    tops = {"": None} | {RANKS[rank]: rank for rank in range(JOKER + 1)}
    return {
        name: "".join(RANKS[rank] for rank in sorted(rules.fitting(top)))
        for name, top in tops.items()
    }
