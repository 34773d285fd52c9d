"""Which game comes next, when no link names one. Choosing a deal that clears may raise Busy."""

from datetime import date
from secrets import randbelow

from .. import background
from ..engine.deals import LAST_FRESH_NUMBER, daily_number
from ..engine.rounds import round_deals
from ..engine.rules import Rules
from ..engine.solver import first_clearable
from . import shelf
from .days import moment_after
from .kinds import DAILY, ROUND, SINGLE, Kind
from .matches import Key
from .player import Player
from .settings import Settings

_BATCH = 20


def daily_key(day: date) -> Key:
    return Key(DAILY, daily_number(day), Rules())


def fresh_key(kind: Kind, rules: Rules, settings: Settings) -> Key:
    choosy = rules.layout.deals_clear or (kind.casual and settings.clearable_only)
    search = _first_clearable_round if kind.has_card else first_clearable
    number = None if choosy and rules.layout.solvable else _fresh_number()
    while number is None:
        number = background.run(search, [_fresh_number() for _ in range(_BATCH)], rules)
    return Key(kind, number, rules)


def next_key(after: Key, settings: Settings) -> Key:
    """For New: the same game and way to play, with Golf's rules as the settings now have them."""
    rules = after.rules if after.rules.relative else settings.rules
    return fresh_key(ROUND if after.kind.has_card else SINGLE, rules, settings)


def own_or_fresh(player: Player, kind: Kind, rules: Rules | None = None) -> Key:
    """The latest unfinished game of a kind, under these rules or any of Golf's, or a fresh one."""
    for match in player.shelf:
        suits = match.kind is kind and (match.rules == rules if rules else not match.rules.relative)
        if suits and (match.under_way or match.untouched):
            return match.key
    return fresh_key(kind, rules or player.settings.rules, player.settings)


def latest_key(player: Player, today: date) -> Key:
    """Where the front page leads: back to the last table, unless the player has moved on."""
    settings = player.settings
    last = next((match for match in player.shelf if not match.given_up), None)
    if last is None or last.revision < settings.kind_chosen_at:
        return own_or_fresh(player, settings.kind)
    if last.kind.dated and not last.under_way and last.key.day < today:
        return daily_key(today)
    return last.key


def choose_settings(player: Player, settings: Settings) -> None:
    """A game that is dealt but untouched makes way, so that the next table follows the choice."""
    before = player.settings
    if settings.kind is not before.kind:
        latest = max((match.revision for match in player.shelf), default=0)
        settings = settings._replace(kind_chosen_at=moment_after(latest))
    if (settings.rules, settings.clearable_only) != (before.rules, before.clearable_only):
        shelf.forget_untouched(player)
    player.settings = settings


def _fresh_number() -> int:
    return 1 + randbelow(LAST_FRESH_NUMBER)


def _first_clearable_round(numbers: list[int], rules: Rules) -> int | None:
    def clears(number: int) -> bool:
        return all(first_clearable([deal], rules) for deal in round_deals(number))

    return next(filter(clears, numbers), None)
