"""The matches on the shelf. Each is a part, whose name is its key."""

import re
from dataclasses import replace
from functools import lru_cache, partial

from ...encoding.bits import Reader, Unreadable, Writer
from ...encoding.link_moves import move_alphabet
from ...engine.deals import FIRST_DAILY, LAST_NUMBER
from ...engine.history import Game
from ...engine.rules import Rules
from ...play.kinds import KINDS
from ...play.matches import Challenge, Hole, Key, Match, News
from ..parts import Part
from .fields import EVERY_RULES, RULES_NUMBERS, read_finish, write_finish

PREFIX = "g."


def name_of(key: Key) -> str:
    return f"{PREFIX}{key.kind.letter}{key.number}.{RULES_NUMBERS[key.rules]}"


@lru_cache(maxsize=1024)
def game_part(name: str) -> Part[Match | None]:
    return Part(
        name,
        lambda: None,
        _pack,
        partial(_unpack, name),
        asks=True,
        unpack_2=partial(_unpack_2, name),
    )


def _key_named(name: str) -> Key:
    found = re.fullmatch(r"g\.(.)([1-9][0-9]{0,9})\.(0|[1-9][0-9]?)", name)
    if (
        not found
        or found[1] not in KINDS
        or int(found[2]) > LAST_NUMBER
        or int(found[3]) >= len(EVERY_RULES)
    ):
        raise ValueError("not a game's name")
    key = Key(KINDS[found[1]], int(found[2]), EVERY_RULES[int(found[3])])
    if key.kind.dated and (key.day < FIRST_DAILY or key.rules != Rules()):
        raise ValueError("not a daily deal")
    return key


def _pack(match: Match | None) -> str:
    assert match
    out, challenge = Writer(), match.challenge
    out.bits(match.revision, 44)
    out.bits(match.serial, 16)
    out.bits(match.batch, 16)
    out.flags(match.late, match.given_up, challenge)
    out.bits(len(match.earlier), 4)
    for finish in match.earlier:
        write_finish(out, finish)
    _write_hole(out, match.hole)
    if challenge:
        for finish in challenge.holes:
            write_finish(out, finish)
        out.flags(challenge.cleared_as_zero)
    hole = match.hole
    out.flags(hole.first, hole.first != hole.finish)
    if hole.first and hole.first != hole.finish:
        write_finish(out, hole.first)
    return out.to_text()


def _write_hole(out: Writer, hole: Hole) -> None:
    game, news = hole.game, hole.news
    out.word(game.moves + game.undone, move_alphabet(game.rules))
    out.bits(len(game.moves), 7)
    out.flags(hole.started, hole.assisted, hole.mulligan, hole.linked, hole.finish)
    if hole.finish:
        write_finish(out, hole.finish)
        out.number(sum(1 << index for index in news.achievements), 7)
        out.flags(news.best_hole, news.best_round)


def _unpack(name: str, text: str) -> Match:
    data = Reader.from_text(text)
    match = _checked_match(data, name)
    has_first, differs = data.flags(2)
    first = read_finish(data, match.rules) if has_first and differs else match.hole.finish
    return replace(match, hole=match.hole._replace(first=first if has_first else None))


def _unpack_2(name: str, text: str) -> Match:
    """Version 2 kept one finish, which is taken for the first."""
    match = _checked_match(Reader.from_text(text), name)
    return replace(match, hole=match.hole._replace(first=match.hole.finish))


def _checked_match(data: Reader, name: str) -> Match:
    try:
        return _read_match(data, _key_named(name))
    except ValueError as error:
        raise Unreadable(str(error)) from error


def _read_match(data: Reader, key: Key) -> Match:
    revision, serial, batch = data.bits(44), data.within(16, 1, 2**16 - 1), data.bits(16)
    late, given_up, challenged = data.flags(3)
    behind = data.within(4, 0, key.kind.holes - 1)
    earlier = tuple(read_finish(data, key.rules) for _ in range(behind))
    if any(finish.route is None for finish in earlier):
        raise Unreadable("a hole has no moves")
    hole = _read_hole(data, key.deals[behind], key.rules)
    theirs = tuple(read_finish(data, key.rules) for _ in range(key.kind.holes * challenged))
    challenge = Challenge(theirs, data.flag()) if challenged else None
    return Match(key, hole, earlier, challenge, late, given_up, serial, revision, batch)


def _read_hole(data: Reader, deal: int, rules: Rules) -> Hole:
    line, made = data.word(move_alphabet(rules)), data.bits(7)
    game = Game(deal, rules, line[:made], line[made:]).checked()
    started, assisted, mulligan, linked, finished = data.flags(5)
    if not finished:
        if game.position.over:
            raise Unreadable("a finished hole has no result")
        return Hole(game, started, assisted, mulligan, linked)
    finish, earned = read_finish(data, rules), data.number(7)
    achievements = frozenset(index for index in range(earned.bit_length()) if earned >> index & 1)
    news = News(achievements, data.flag(), data.flag())
    return Hole(game, started, assisted, mulligan, linked, finish, news)
