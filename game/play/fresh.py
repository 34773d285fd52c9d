"""Which game comes next, when no link names one. Choosing a deal that clears may raise Busy."""

from datetime import date
from secrets import randbelow

from .. import background
from ..engine.deals import LAST_FRESH_NUMBER, daily_number
from ..engine.rules import Rules
from ..engine.solver import first_clearable
from .clearable import first_clearable_round
from .kinds import DAILY, ROUND, SINGLE, Kind
from .matches import Key
from .settings import Settings

_BATCH = 20


def daily_key(day: date) -> Key:
    return Key(DAILY, daily_number(day), Rules())


def fresh_key(kind: Kind, rules: Rules, settings: Settings) -> Key:
    choosy = rules.layout.deals_clear or (kind.casual and settings.clearable_only)
    search = first_clearable_round if kind.has_card else first_clearable
    number = None if choosy and rules.layout.solvable else _fresh_number()
    while number is None:
        number = background.run(search, [_fresh_number() for _ in range(_BATCH)], rules)
    return Key(kind, number, rules)


def next_key(after: Key, settings: Settings) -> Key:
    """For New: the same game and way to play, with Golf's rules as the settings now have them."""
    rules = after.rules if after.rules.relative else settings.rules
    return fresh_key(ROUND if after.kind.has_card else SINGLE, rules, settings)


def _fresh_number() -> int:
    return 1 + randbelow(LAST_FRESH_NUMBER)
