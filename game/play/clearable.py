"""Numbers of games that can be cleared, which a page stores so that it can deal them alone."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from random import SystemRandom

from .. import background
from ..engine.deals import LAST_FRESH_NUMBER
from ..engine.rounds import round_deals
from ..engine.rules import BLACK_HOLE, Rules
from ..engine.solver import first_clearable
from .kinds import Kind

IN_RESERVE = 20
BLACK_HOLE_ROUNDS = Path(__file__).with_name("black_hole_rounds.txt")
"""Every page wants these, and each takes half a second to find, so tools/ finds them ahead."""

_chance = SystemRandom()


def clearable_numbers(kind: Kind, rules: Rules, played: Collection[int]) -> list[int]:
    """Of rounds of Black Hole, or of single deals under any rules. May raise Busy."""
    if rules != BLACK_HOLE:
        candidates = _chance.sample(range(1, LAST_FRESH_NUMBER + 1), 20 * IN_RESERVE)
        return background.run(_first_clearable_deals, candidates, rules)
    unplayed = [number for number in _black_hole_numbers(kind) if number not in played]
    return _chance.sample(unplayed, min(IN_RESERVE, len(unplayed)))


def first_clearable_round(numbers: Iterable[int], rules: Rules) -> int | None:
    for number in numbers:
        if all(first_clearable([deal], rules) for deal in round_deals(number)):
            return number
    return None


@cache
def _black_hole_numbers(kind: Kind) -> list[int]:
    rounds = list(map(int, BLACK_HOLE_ROUNDS.read_text(encoding="ascii").split()))
    return rounds if kind.has_card else [deal for one in rounds for deal in round_deals(one)]


def _first_clearable_deals(candidates: list[int], rules: Rules) -> list[int]:
    found: list[int] = []
    remaining = iter(candidates)
    while len(found) < IN_RESERVE and (number := first_clearable(remaining, rules)):
        found.append(number)
    return found
