from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")


def ranked(rows: Iterable[T], order: Callable[[T], tuple[int, ...]]) -> list[tuple[int, T]]:
    """Each row with its rank, best first. Equals share a rank."""
    table: list[tuple[int, T]] = []
    for _order, equals in groupby(sorted(rows, key=order), key=order):
        rank = len(table) + 1
        table += [(rank, row) for row in equals]
    return table
