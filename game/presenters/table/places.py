"""Where the cards lie, as the player sees them: on the table in play, or on one to look at."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.cards import JOKER, RANKS
from ...engine.layouts import GOLF, Layout
from ...engine.notation import TURN, Move
from ...engine.sight import Sight
from .. import words
from .cards import Place, faces, place_markup

_WASTE_SHOWN = 3


class Stock(NamedTuple):
    size: int
    lit: bool = False
    hinted: bool = False

    @property
    def turn_label(self) -> str:
        text = ngettext(
            "Turn the stock, %(count)s in it", "Turn the stock, %(count)s in it", self.size
        )
        return text % {"count": self.size}

    @property
    def label(self) -> str:
        text = ngettext("Stock, %(count)s in it", "Stock, %(count)s in it", self.size)
        return text % {"count": self.size}


class Piles(NamedTuple):
    waste_name: str
    waste: SafeString
    stock: Stock | None
    run: int = 0


class UnseenRank(NamedTuple):
    letter: str
    name: str
    cards: int


def layout_name(layout: Layout) -> str:
    """What the stylesheet knows a layout by."""
    return f"{layout.columns}x{layout.depth}" if layout.name == GOLF.name else layout.name


def places(sight: Sight, lit: bool, hint: Move, plan: str) -> list[SafeString]:
    """The cards in play. The plan is the hint's run, which is numbered on them."""
    layout, plays = sight.rules.layout, sight.plays
    return [
        place_markup(
            Place(
                layout,
                move,
                cards,
                fits=move in plays,
                lit=lit and move in plays,
                hinted=move == hint,
                steps=_steps(move, plan),
            )
        )
        for move, cards in zip(layout.places, sight.columns, strict=True)
    ]


def piles(sight: Sight, lit: bool = False, hint: Move = "", run: int = 0) -> Piles:
    stock = Stock(sight.stock, lit and sight.legal_moves == (TURN,), hint == TURN)
    return Piles(
        _(words.game_words(sight.rules).waste),
        faces(sight.waste[-_WASTE_SHOWN:]),
        stock if sight.rules.has_stock else None,
        run,
    )


def still(
    sight: Sight,
    marks: Mapping[Move, str] | None = None,
    run: str = "",
    first_step: int = 1,
    choosable: bool = False,
) -> SafeString:
    """A table to look at or to choose from. A mark is a class, and a run is numbered."""
    layout, marks = sight.rules.layout, marks or {}
    context = {
        "layout": layout_name(layout),
        "places": [
            (Place(layout, move, cards, steps=_steps(move, run, first_step)), marks.get(move, ""))
            for move, cards in zip(layout.places, sight.columns, strict=True)
        ],
        "piles": piles(sight),
        "stock_mark": marks.get(TURN, ""),
        "choices": sight.reachable if choosable else (),
    }
    return render_to_string("game/table/still.html", context)


def unseen_ranks(sight: Sight) -> list[UnseenRank]:
    counts = Counter(card.rank for card in sight.unseen)
    signs = {RANKS.index("T"): "10", JOKER: "★"}
    return [
        UnseenRank(signs.get(rank, words.rank_letter(rank)), words.rank_name(rank), counts[rank])
        for rank in range(JOKER + 1 if sight.rules.jokers else JOKER)
    ]


def _steps(move: Move, plan: str, first: int = 1) -> tuple[int, ...]:
    if first + len(plan) <= 2:
        return ()
    return tuple(step for step, planned in enumerate(plan, first) if planned == move)
