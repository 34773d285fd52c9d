"""The rounds that a newcomer starts with, which tools/find_first_rounds.py has found."""

from functools import cache
from pathlib import Path

FIRST_ROUNDS = Path(__file__).with_suffix(".txt")


@cache
def first_rounds() -> list[int]:
    """They are kind under the standard rule, and the other King rules only let more cards fit."""
    return list(map(int, FIRST_ROUNDS.read_text(encoding="ascii").split()))
