"""Fields that several readers share. What they read never changes."""

from datetime import date, timedelta
from itertools import product

from ..encoding.bits import Reader, Unreadable
from ..engine.history import Game
from ..engine.layouts import DOUBLE_GOLF, GOLF
from ..engine.position import Position
from ..engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from ..play.kinds import Kind
from ..play.matches import Finish, Key
from .contents import FIRST_DAY, Result

KINGS = (KingRule.STANDARD, KingRule.QUEEN, KingRule.WRAP)
_GOLF_RULES = product((GOLF, DOUBLE_GOLF), (0, 1, 2), (False, True), KINGS)
EVERY_RULES = (
    *(
        Rules(king, empty_start, jokers, layout)
        for layout, jokers, empty_start, king in _GOLF_RULES
    ),
    TRIPEAKS,
    BLACK_HOLE,
)
DAY_SCORES = (*range(-16, 36), None)
SWITCHES = (
    *("highlights", "blue", "undo_turns", "cleared_as_zero", "clearable_only"),
    *("single_keys", "left_handed", "four_colours", "counting_aid"),
)
"""The settings that every version has, in their order, after one flag that is no longer used."""


def checked_key(kind: Kind, number: int, rules: Rules) -> Key:
    key = Key(kind, number, rules)
    if not 0 < number < 2**32 or (kind.dated and (key.day < FIRST_DAY or rules != Rules())):
        raise Unreadable("not a game")
    return key


def read_number(data: Reader) -> int:
    return data.within(32, 1, 2**32 - 1)


def read_rules(data: Reader) -> Rules:
    return data.choice(6, EVERY_RULES)


def read_day(data: Reader) -> date:
    return FIRST_DAY + timedelta(data.bits(16))


def read_result(data: Reader) -> Result:
    return data.score(10), data.flag()


def read_finish(data: Reader, deal: int, rules: Rules) -> Finish:
    score = possible(data.score(), rules)
    assisted, mulligan, linked, has_route = data.flags(4)
    game = game_along(data.number(), deal, rules) if has_route else None
    moves = game.moves if game and game.position.score == score else ""
    return Finish(score, moves, assisted, mulligan, linked)


def game_along(route: int, deal: int, rules: Rules) -> Game:
    """A route is one number whose digits say which legal move was made at each position."""
    position, moves = Position.opening(deal, rules), ""
    while legal := position.legal_moves:
        route, choice = divmod(route, len(legal))
        position, moves = position.after(legal[choice]), moves + legal[choice]
    return Game(deal, rules, moves)


def possible(score: int, rules: Rules) -> int:
    if not rules.layout.size - len(rules.deck) <= score <= rules.layout.size:
        raise Unreadable("a score is out of range")
    return score


def bits_set(number: int, among: int) -> list[int]:
    return [place for place in range(among) if number >> place & 1]
