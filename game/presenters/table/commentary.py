"""One line about a move: what it did, or why it was refused."""

from functools import cache

from django.utils.text import capfirst
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from ...engine.cards import FACE_DOWN, JOKER, Card
from ...engine.layouts import Layout
from ...engine.notation import TURN, Move, column_of
from ...engine.sight import Sight
from ..words import any_of_rank, card_name, rank_name
from .places import place_name


def situation(sight: Sight) -> str:
    if sight.waste:
        top = _("%(card)s on the waste.") % {"card": card_name(sight.waste[-1])}
    else:
        top = _("The waste is empty.")
    counts = _("%(left)d left, %(stock)d in the stock.") if sight.stock else _("%(left)d left.")
    return f"{top} {counts % {'left': sight.left, 'stock': sight.stock}}"


def move_made(move: Move, before: Sight, after: Sight) -> str:
    card, layout, language = after.waste[-1], after.rules.layout, get_language()
    if move == TURN:
        return _turned(card, after.stock, language)
    changes = (
        _now_shows(place, layout, now[-1] if now else None, language)
        for place, was, now in zip(layout.places, before.columns, after.columns, strict=True)
        if was != now
    )
    return " ".join([_played(card, language), *changes, _left(after.left, language)])


def what_fits(sight: Sight) -> str:
    if not (plays := sight.plays):
        return _("Nothing fits.")
    layout, language = sight.rules.layout, get_language()
    fronts = (_front(sight.columns[column_of(m)][-1].rank, m, layout, language) for m in plays)
    return _("Fits: %(cards)s.") % {"cards": ", ".join(fronts)}


# Every move says some of these, and there are few enough of each to remember.


@cache
def _turned(card: Card, stock: int, _language: str) -> str:
    facts = {"card": card_name(card), "stock": stock}
    return _("Turned %(card)s. %(stock)d in the stock.") % facts


@cache
def _played(card: Card, _language: str) -> str:
    return _("Played %(card)s.") % {"card": card_name(card)}


@cache
def _now_shows(place: Move, layout: Layout, card: Card | None, _language: str) -> str:
    text = _("%(place)s now shows %(card)s.") if card else _("%(place)s is empty.")
    return _sentence(text % {"place": place_name(place, layout), "card": card and card_name(card)})


@cache
def _left(left: int, _language: str) -> str:
    return _("%(left)d left.") % {"left": left}


@cache
def _front(rank: int, place: Move, layout: Layout, _language: str) -> str:
    facts = {"rank": rank_name(rank), "place": place_name(place, layout)}
    return _("%(rank)s in %(place)s") % facts


def refusal(move: Move, sight: Sight) -> str:
    layout = sight.rules.layout
    if not sight.legal_moves:
        return _("This deal is over.")
    if move == TURN:
        return _("The stock is empty.")
    if move not in layout.places:
        return _("There is no card there.")
    column = sight.columns[column_of(move)]
    if not column or sight.top is None:
        return _sentence(_("%(place)s is empty.") % {"place": place_name(move, layout)})
    if column[-1] == FACE_DOWN:
        return _("That card is still covered.")
    takes = [any_of_rank(rank) for rank in range(JOKER) if sight.rules.fits(rank, on=sight.top)]
    text = (
        _("The %(card)s does not fit: nothing goes on %(top)s under this rule."),
        _("The %(card)s does not fit: %(top)s takes %(one)s."),
        _("The %(card)s does not fit: %(top)s takes %(one)s or %(other)s."),
    )[len(takes)]
    facts = {"card": card_name(column[-1]), "top": any_of_rank(sight.top)}
    return text % (facts | dict(zip(("one", "other"), takes, strict=False)))


def _sentence(text: str) -> str:
    return str(capfirst(text))
