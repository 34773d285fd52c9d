"""One line about a move: what it did, or why it was refused."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from ...engine.cards import FACE_DOWN, JOKER, Card
from ...engine.notation import TURN, Move, column_of
from ...engine.sight import Sight
from ..words import any_of_rank, card_name, joined, joker_exception, place_name, rank_name


def situation(sight: Sight) -> str:
    if sight.waste:
        top = _("%(card)s on the waste.") % {"card": card_name(sight.waste[-1])}
    else:
        top = _("The waste is empty.")
    counts = _("%(left)d left, %(stock)d in the stock.") if sight.stock else _("%(left)d left.")
    return f"{top} {counts % {'left': sight.left, 'stock': sight.stock}}"


def move_made(move: Move, before: Sight, after: Sight) -> str:
    facts = {"card": card_name(after.waste[-1]), "stock": after.stock, "left": after.left}
    if move == TURN:
        return _("Turned %(card)s. %(stock)d in the stock.") % facts
    layout = after.rules.layout
    changes = (
        _now_shows(place_name(place, layout), now)
        for place, was, now in zip(layout.places, before.columns, after.columns, strict=True)
        if was != now
    )
    return " ".join([_("Played %(card)s.") % facts, *changes, _("%(left)d left.") % facts])


def what_fits(sight: Sight) -> str:
    if not (plays := sight.plays):
        return _("Nothing fits.")
    return _("Fits: %(cards)s.") % {"cards": ", ".join(_front(sight, move) for move in plays)}


def _now_shows(place: str, cards: tuple[Card, ...]) -> str:
    if not cards:
        return _sentence(_("%(place)s is empty.") % {"place": place})
    facts = {"place": place, "card": card_name(cards[-1])}
    return _sentence(_("%(place)s now shows %(card)s.") % facts)


def _front(sight: Sight, move: Move) -> str:
    rank = sight.columns[column_of(move)][-1].rank
    facts = {"rank": rank_name(rank), "place": place_name(move, sight.rules.layout)}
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
        _("The %(card)s does not fit: only a joker goes on %(top)s.")
        if sight.rules.jokers
        else _("The %(card)s does not fit: nothing goes on %(top)s under this rule."),
        _("The %(card)s does not fit: %(top)s takes %(one)s."),
        _("The %(card)s does not fit: %(top)s takes %(one)s or %(other)s."),
    )[len(takes)]
    facts = {"card": card_name(column[-1]), "top": any_of_rank(sight.top)}
    facts |= zip(("one", "other"), takes, strict=False)
    return joined(text % facts, joker_exception(sight.rules) if takes else "")


def _sentence(text: str) -> str:
    return str(capfirst(text))
