"""The table's cards as markup, for every layout. It is cached: templates triple a move's cost."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, gettext_lazy, ngettext

from ...engine.cards import FACE_DOWN, JOKER, RANKS, Card
from ...engine.history import Game
from ...engine.layouts import DOUBLE_GOLF, FANS, GOLF, PEAKS, Layout
from ...engine.notation import TURN, Move, column_of
from ...engine.rules import Rules
from ...engine.sight import Sight
from ..words import card_name
from .cards import BACK, face, faces

_WASTE_SHOWN = 3
_NO_CARD = "-"
_NOTHING = SafeString()
# Translators: a column of Golf. Its key is a digit.
_COLUMN = gettext_lazy("column %(key)s")
_PLACE_NAMES = {
    GOLF: _COLUMN,
    DOUBLE_GOLF: _COLUMN,
    # Translators: where a card lies in TriPeaks. Its key is a digit or a letter.
    PEAKS: gettext_lazy("place %(key)s"),
    # Translators: three cards in Black Hole. Its key is a digit or a letter.
    FANS: gettext_lazy("fan %(key)s"),
}


class _Place(NamedTuple):
    layout: Layout
    move: Move
    cards: tuple[Card, ...]
    fits: bool = False
    lit: bool = False
    hinted: bool = False
    steps: tuple[int, ...] = ()
    """When the hint's run plays each card, from the front card backwards."""


def layout_name(layout: Layout) -> str:
    """What the stylesheet knows a layout by."""
    return f"{layout.columns}x{layout.depth}" if layout.name == GOLF.name else layout.name


def place_name(move: Move, layout: Layout) -> str:
    return _place_name(move, layout, get_language())


@cache
def _place_name(move: Move, layout: Layout, _language: str) -> str:
    return _PLACE_NAMES[layout] % {"key": move.upper()}


def places(sight: Sight, lit: bool, hint: Move, plan: str) -> SafeString:
    """The cards in play. The plan is the hint's run, which is numbered on them."""
    layout, plays, language = sight.rules.layout, sight.plays, get_language()
    marked = {hint, *plan}
    markup = [
        _unhinted_place(layout, move, cards, move in plays, lit, language)
        if move not in marked
        else _place(
            _Place(layout, move, cards, move in plays, lit, move == hint, _steps(move, plan)),
            language,
        )
        for move, cards in zip(layout.places, sight.columns, strict=True)
    ]
    return _joined([_columns(lit), *markup, "</div>"])


def piles(sight: Sight, lit: bool, hint: Move, run: int) -> SafeString:
    """The waste holds the whole run, so that the script can take it back."""
    language = get_language()
    stuck = lit and sight.legal_moves == (TURN,)
    stock = _stock(sight.stock, stuck, hint == TURN, language) if sight.rules.hides_cards else ""
    waste = faces(sight.waste[-_WASTE_SHOWN - run :])
    opening = _open_piles(sight.rules.layout, language)
    return _joined((opening, waste, "</div>", stock, _run(run, language), "</div>"))


def lookahead(sight: Sight, game: Game, undo_reveals: bool) -> SafeString:
    """The attributes of #table by which the script runs ahead: see docs/script.md."""
    undo = _last_run(game) if undo_reveals else _since_a_card_was_revealed(game)
    moves = format_html(' data-undo="{}" data-redo="{}"', undo, game.undone)
    return _takes(sight.rules, undo_reveals) + moves


def still(sight: Sight, played: Move, better: Move, choosable: bool = False) -> SafeString:
    """A table to look at, with a move that was made and a better one marked, or to choose from."""
    layout, marks = sight.rules.layout, {better: "better", played: "played"}
    choices = sight.legal_moves if choosable else ()
    columns = (
        _still_place(_Place(layout, move, cards), marks.get(move, ""), move in choices)
        for move, cards in zip(layout.places, sight.columns, strict=True)
    )
    stock = _still_stock(sight.stock, marks.get(TURN, ""), TURN in choices)
    return format_html(
        '<div class="still"><div class="table" data-layout="{}"><div class="columns">{}</div>'
        '<div class="piles"><div class="waste" role="group" aria-label="{}">{}</div>{}</div>'
        "</div></div>",
        layout_name(layout),
        _joined(columns),
        _waste_name(layout),
        faces(sight.waste[-_WASTE_SHOWN:]),
        stock if sight.rules.hides_cards else "",
    )


def _joined(markup: Iterable[str]) -> SafeString:
    return mark_safe("".join(markup))


@cache
def _flags(**flags: bool) -> SafeString:
    return format_html_join("", " data-{}", ((name,) for name, on in flags.items() if on))


def _disabled(disabled: bool) -> SafeString:
    return mark_safe(' aria-disabled="true"') if disabled else _NOTHING


@cache
def _classes(name: str, **flags: bool) -> str:
    return " ".join((name, *(flag for flag, on in flags.items() if on)))


@cache
def _columns(lit: bool) -> SafeString:
    return format_html('<div class="columns"{}>', _flags(lit=lit))


def _steps(move: Move, plan: str) -> tuple[int, ...]:
    if len(plan) < 2:
        return ()
    return tuple(step for step, planned in enumerate(plan, 1) if planned == move)


@lru_cache(maxsize=1024)
def _unhinted_place(
    layout: Layout, move: Move, cards: tuple[Card, ...], fits: bool, lit: bool, language: str
) -> SafeString:
    return _place(_Place(layout, move, cards, fits, fits and lit), language)


def _place(place: _Place, language: str | None) -> SafeString:
    """Piles are past counting, but there are few enough front cards to remember."""
    behind = reversed([*_numbered(place)][1:]) if place.steps else [faces(place.cards[:-1])]
    front = _front(place._replace(cards=place.cards[-1:], steps=place.steps[:1]), language)
    return _joined((_open_place(place.move, place.layout, language), *behind, front, "</div>"))


@cache
def _open_place(move: Move, layout: Layout, _language: str) -> SafeString:
    return format_html(
        '<div class="column" {} data-key="{}" role="group" aria-label="{}">',
        _whereabouts(move, layout),
        move,
        place_name(move, layout),
    )


@lru_cache(maxsize=4096)
def _front(place: _Place, _language: str) -> SafeString:
    return BACK if place.cards == (FACE_DOWN,) else _button(place, next(_numbered(place), _NOTHING))


def _numbered(place: _Place) -> Iterator[SafeString]:
    """The face-up cards from the front backwards, each with its step of the hint's run."""
    for depth, card in enumerate(card for card in reversed(place.cards) if card != FACE_DOWN):
        yield _step(place.steps[depth]) + face(card) if depth < len(place.steps) else face(card)


def _step(step: int) -> SafeString:
    return format_html('<b class="step" aria-hidden="true">{}</b>', step)


def _whereabouts(move: Move, layout: Layout) -> SafeString:
    index = column_of(move)
    if not layout.covers:
        return format_html('data-column="{}"', index + 1)
    covers = "".join(layout.places[cover] for cover in layout.covers.get(index, ()))
    return format_html('data-place="{}" data-under="{}"', move, covers)


def _button(place: _Place, card: SafeString) -> SafeString:
    return format_html(
        '<button id="move-{move}" name="move" value="{move}" class="{}" aria-label="{}"{}{}>{}'
        "</button>",
        _classes("front", gone=not place.cards, lit=place.fits and place.lit),
        _label(place),
        _disabled(not place.cards),
        _flags(fits=place.fits, hint=place.hinted),
        card,
        move=place.move,
    )


def _label(place: _Place) -> str:
    """parts/scripts.html has the same three, for the cards that the script moves."""
    where = place_name(place.move, place.layout)
    if not place.cards:
        # Translators: for screen readers, as in "empty, column 3".
        return gettext("empty, %(place)s") % {"place": where}
    names = {"card": card_name(place.cards[-1]), "place": where}
    if place.fits and place.lit:
        # Translators: for screen readers, as in "7 of hearts, column 3, fits".
        return gettext("%(card)s, %(place)s, fits") % names
    # Translators: for screen readers, as in "7 of hearts, column 3".
    return gettext("%(card)s, %(place)s") % names


def _waste_name(layout: Layout) -> str:
    return gettext("The hole, top card last") if layout is FANS else gettext("Waste, top card last")


@cache
def _open_piles(layout: Layout, _language: str) -> SafeString:
    return format_html(
        '<div class="piles"><div id="waste" class="waste" role="group" aria-label="{}">',
        _waste_name(layout),
    )


def _turn_label(count: int) -> str:
    label = ngettext("Turn the stock, %(count)s in it", "Turn the stock, %(count)s in it", count)
    return label % {"count": count}


def _stock_cards(count: int) -> SafeString:
    return format_html("{}<b>{}</b>", BACK if count else "", count)


@cache
def _stock(count: int, lit: bool, hinted: bool, _language: str) -> SafeString:
    return format_html(
        '<button id="move-stock" name="move" value="stock" class="{}" aria-label="{}"{}{}>{}'
        "</button>",
        _classes("stock", gone=not count, lit=lit),
        _turn_label(count),
        _disabled(not count),
        _flags(hint=hinted),
        _stock_cards(count),
    )


@cache
def _run(run: int, _language: str) -> SafeString:
    # Translators: the number of cards played in a row, beside the waste. There is little room.
    words = escape(gettext("Run of %(count)s"))
    counter = mark_safe(words % {"count": format_html("<b>{}</b>", run)})
    return format_html('<p class="run"{}>{}</p>', " hidden" if run < 2 else "", counter)


@cache
def _takes(rules: Rules, undo_reveals: bool) -> SafeString:
    """For each rank, that rank and then those that fit on it."""
    ranks = range(JOKER + bool(rules.jokers))
    tops = {RANKS[rank]: rank for rank in ranks} | ({_NO_CARD: None} if rules.empty_start else {})
    takes = (
        name + "".join(RANKS[rank] for rank in ranks if rules.fits(rank, on=top))
        for name, top in tops.items()
    )
    return format_html('data-takes="{}"{}', " ".join(takes), _flags(peek=undo_reveals))


def _last_run(game: Game) -> str:
    """With the turn before it, if there was one."""
    return "".join(game.moves.rpartition(TURN)[1:])


def _since_a_card_was_revealed(game: Game) -> str:
    if not game.rules.layout.covers:
        return game.moves.rpartition(TURN)[2]
    earlier = game
    while earlier.moves and not earlier.last_move_revealed:
        earlier = earlier.undo()
    return game.moves[len(earlier.moves) :]


def _still_place(place: _Place, mark: str, choosable: bool) -> SafeString:
    front = place.cards[-1] if place.cards else None
    if front is None:
        shown = mark_safe('<span class="front gone"></span>')
    elif front == FACE_DOWN:
        shown = BACK
    elif choosable:
        shown = _choice(place.move, f"front {mark}", _label(place), face(front))
    else:
        shown = format_html('<span class="front {}">{}</span>', mark, face(front))
    return format_html(
        '<div class="column" role="group" aria-label="{}">{}{}</div>',
        place_name(place.move, place.layout),
        faces(place.cards[:-1]),
        shown,
    )


def _still_stock(count: int, mark: str, choosable: bool) -> SafeString:
    classes = _classes(f"stock {mark}", gone=not count)
    if choosable:
        return _choice(TURN, classes, _turn_label(count), _stock_cards(count))
    label = ngettext("Stock, %(count)s in it", "Stock, %(count)s in it", count) % {"count": count}
    return format_html(
        '<span class="{}" role="img" aria-label="{}">{}</span>', classes, label, _stock_cards(count)
    )


def _choice(move: Move, classes: str, label: str, cards: SafeString) -> SafeString:
    return format_html(
        '<button name="try" value="{}" class="{}" aria-label="{}">{}</button>',
        move,
        classes,
        label,
        cards,
    )
