"""Card markup. It is built here and cached, because a template per card triples a move's cost."""

from collections import Counter
from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, pgettext_lazy

from ...engine.cards import JOKER, RANKS, Card
from ...engine.sight import Sight
from ..words import RANK_NAMES, card_name

BACK = mark_safe(
    '<svg class="card back" viewBox="0 0 50 70" aria-hidden="true"><use href="#back"/></svg>'
)
_LETTERS = {
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "A": pgettext_lazy("letter on an Ace", "A"),
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "J": pgettext_lazy("letter on a Jack", "J"),
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "Q": pgettext_lazy("letter on a Queen", "Q"),
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "K": pgettext_lazy("letter on a King", "K"),
}


def face(card: Card) -> SafeString:
    return _face(card, get_language())


@cache
def _face(card: Card, _language: str) -> SafeString:
    rank = RANKS[card.rank]
    # Of all orders this one compresses best, which keeps a table of 52 cards within a 3 KB reply.
    return format_html(
        '<svg role="img" viewBox="0 0 50 70" data-card="{card}" aria-label="{name}" '
        'class="card {suit}"><use href="#paper"/><use href="#s{suit}"/>'
        '<use href="#f{suit}{rank}"/><use href="#r{letter}"/></svg>',
        card=str(card),
        name=card_name(card),
        suit=card.suit,
        rank=rank,
        letter=_LETTERS.get(rank, rank),
    )


def faces(cards: tuple[Card, ...]) -> SafeString:
    language = get_language()
    return mark_safe("".join(_face(card, language) for card in cards))


def unseen_ranks(sight: Sight) -> SafeString:
    counts = Counter(card.rank for card in sight.unseen)
    ranks = range(JOKER + 1 if sight.rules.jokers else JOKER)
    language = get_language()
    return mark_safe("".join(_unseen_rank(rank, counts[rank], language) for rank in ranks))


@cache
def _unseen_rank(rank: int, count: int, _language: str) -> SafeString:
    letter = RANKS[rank]
    return format_html(
        '<li class="{}"><span aria-hidden="true">{}</span>'
        '<span class="spoken">{}:</span><b>{}</b></li>',
        "" if count else "none",
        (_LETTERS | {"T": "10", "X": "★"}).get(letter, letter),
        RANK_NAMES[rank],
        count,
    )
