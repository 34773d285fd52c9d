"""Fields that several parts share."""

from itertools import product

from ...encoding.bits import Reader, Unreadable, Writer
from ...engine.layouts import DOUBLE_GOLF, GOLF
from ...engine.rules import RELATIVES, KingRule, Rules
from ...records.finishes import Finish

# A save names rules by their position here. Six bits leave room to add more at the end.
_KINGS = (KingRule.STANDARD, KingRule.QUEEN, KingRule.WRAP)
EVERY_RULES = (
    *(
        Rules(king, empty_start, jokers, layout)
        for layout, jokers, empty_start, king in product(
            (GOLF, DOUBLE_GOLF), (0, 1, 2), (False, True), _KINGS
        )
    ),
    *RELATIVES.values(),
)
RULES_NUMBERS = {rules: number for number, rules in enumerate(EVERY_RULES)}
TOTAL_BITS = 10


def write_rules(out: Writer, rules: Rules) -> None:
    out.bits(RULES_NUMBERS[rules], 6)


def read_rules(data: Reader) -> Rules:
    return data.choice(6, EVERY_RULES)


def write_deal(out: Writer, number: int, rules: Rules) -> None:
    """A deal's or a round's number, and its rules."""
    out.bits(number, 32)
    write_rules(out, rules)


def read_deal(data: Reader) -> tuple[int, Rules]:
    return data.within(32, 1, 2**32 - 1), read_rules(data)


def write_finish(out: Writer, finish: Finish) -> None:
    out.score(finish.score)
    out.flags(finish.assisted, finish.mulligan, finish.linked, finish.route is not None)
    if finish.route is not None:
        out.number(finish.route)


def read_finish(data: Reader, rules: Rules) -> Finish:
    score = possible(data.score(), rules)
    assisted, mulligan, linked, has_route = data.flags(4)
    route = data.number() if has_route else None
    return Finish(score, assisted, mulligan, linked, route)


def possible(score: int, rules: Rules) -> int:
    if not rules.layout.size - len(rules.deck) <= score <= rules.layout.size:
        raise Unreadable("a score is out of range")
    return score
