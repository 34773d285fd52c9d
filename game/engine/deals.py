"""Numbered deals. Links and saves depend on these numbers, so they never change."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from .cards import Card
from .layouts import Columns
from .rules import Rules

LAST_NUMBER = 2**32 - 1
LAST_FRESH_NUMBER = 9_999_999
FIRST_DAILY = date(2000, 1, 1)


class Deal(NamedTuple):
    columns: Columns
    waste: tuple[Card, ...]
    stock: tuple[Card, ...]
    """In the order it is turned."""


def draws(seed: int) -> Iterator[int]:
    """The mulberry32 generator."""
    while True:
        seed = (seed + 0x6D2B79F5) & LAST_NUMBER
        mixed = ((seed ^ seed >> 15) * (seed | 1)) & LAST_NUMBER
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & LAST_NUMBER
        yield mixed ^ mixed >> 14


@lru_cache(maxsize=256)
def deal(number: int, rules: Rules) -> Deal:
    if not 1 <= number <= LAST_NUMBER:
        raise ValueError(f"deals are numbered 1 to {LAST_NUMBER}")
    deck = list(rules.deck)
    for i, draw in zip(range(len(deck) - 1, 0, -1), draws(number), strict=False):
        j = draw * (i + 1) >> 32
        deck[i], deck[j] = deck[j], deck[i]
    size, depth = rules.layout.size, rules.layout.depth
    if starter := rules.layout.starter:
        deck.remove(starter)
        deck.insert(size, starter)
    stock_start = size if rules.empty_start else size + 1
    return Deal(
        columns=tuple(tuple(deck[i : i + depth]) for i in range(0, size, depth)),
        waste=tuple(deck[size:stock_start]),
        stock=tuple(reversed(deck[stock_start:])),
    )


def daily_number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_day(number: int) -> date:
    """Raises ValueError for a number that is no date."""
    return date(number // 10_000, number // 100 % 100, number % 100)
