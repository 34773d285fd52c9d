"""The reader of version 1, which was one value with a slot for each kind of game:

[1, settings, last slot, [four revisions], [four games], records]
"""

from collections import Counter
from datetime import timedelta
from typing import Any

from ..encoding.bits import Reader, Unreadable
from ..encoding.parsing import rules_query
from ..engine.history import Game
from ..engine.layouts import DOUBLE_GOLF, GOLF
from ..engine.rules import Rules
from ..play.kinds import DAILY, ROUND, SINGLE
from ..play.matches import Challenge, Finish, Hole, Match
from ..play.settings import Settings
from ..players.history import SavedMatch
from ..records.facts import Card
from .contents import FIRST_DAY, Contents, Day, OldMatch, OldStreak, OldTally, revised_at
from .fields import (
    DAY_SCORES,
    KINGS,
    SWITCHES,
    bits_set,
    checked_key,
    possible,
    read_day,
    read_number,
    read_result,
)

_SLOTS = (ROUND, SINGLE, DAILY, DAILY)
_KING_RULES = tuple(map(Rules, KINGS))


def read_version_1(stored: Any) -> Contents:
    """Raises ValueError."""
    match stored:
        case [1, str(settings), int(last), [*revisions], [*games], str(records)] if (
            0 <= last < 4 and [*map(type, revisions + games)] == [int] * 4 + [str] * 4
        ):
            save = Contents(_read_settings(Reader.from_text(settings)))
        case _:
            raise Unreadable("not a save")
    revisions = [min(max(revision, 1), 2**32) for revision in revisions]
    revisions[last] = 1 + max(revisions)
    for slot, text in enumerate(games):
        if text:
            save.matches.append(_read_match(Reader.from_text(text), slot, revisions[slot]))
    if records:
        _read_records(Reader.from_text(records), save)
        save.take_origin_from(records)
    return save


def _read_rules(data: Reader) -> Rules:
    king, empty_start, jokers = data.choice(2, KINGS), data.flag(), data.within(2, 0, 2)
    return Rules(king, empty_start, jokers, data.choice(2, (GOLF, DOUBLE_GOLF)))


def _read_settings(data: Reader) -> Settings:
    settings = Settings(_read_rules(data), guide=False)
    return settings._replace(**dict(zip(SWITCHES, data.flags(10)[1:], strict=True)))  # type: ignore[arg-type]


def _read_match(data: Reader, slot: int, revision: int) -> OldMatch:
    key = checked_key(_SLOTS[slot], read_number(data), _read_rules(data))
    deals = key.deals[: data.within(4, 1, key.kind.holes)]
    *behind, (hole, finishes) = [_read_hole(data, deal, key.rules) for deal in deals]
    earlier = tuple(finish for _hole, ended in behind for finish in ended if finish.moves)
    if len(earlier) < len(behind):
        raise Unreadable("a score is not that of its moves")
    late, challenged = data.flags(2)
    to_beat = tuple(Finish(data.score()) for _ in range(key.kind.holes * challenged))
    challenge = Challenge(to_beat) if challenged else None
    match = Match(key, hole, earlier, challenge, late, played_at=revised_at(revision))
    return OldMatch(slot + 1, SavedMatch.of(match), finishes)


def _read_hole(data: Reader, deal: int, rules: Rules) -> tuple[Hole, tuple[Finish, ...]]:
    game = Game(deal, rules, data.decimal_moves(), data.decimal_moves()).checked()
    started, assisted, mulligan, linked, finished = data.flags(5)
    hole = Hole(game, started, assisted, mulligan, linked)
    if not finished:
        return hole, ()
    score, _longest_run = possible(data.score(), rules), data.bits(6)
    finish = Finish(score, game.moves + game.undone, data.flag(), mulligan, linked)
    # Only the moves on the table were kept, and those may be a later attempt's.
    return hole, (finish if finish.game(deal, rules) else finish._replace(moves=""),)


def _read_records(data: Reader, save: Contents) -> None:
    tallies = save.tallies
    for rules in _KING_RULES:
        scores = Counter({score: count for score in range(-16, 36) if (count := data.count())})
        tallies[rules] = OldTally(scores, data.count(), data.bits(6), _read_streak(data))
    save.golf_streak = _read_streak(data)
    for rules in _KING_RULES:
        tallies[rules].best_deals = [(data.score(10), a) for a in (False, True) if data.flag()]
    for rules in _KING_RULES:
        tallies[rules].best_rounds = [(data.score(10), a) for a in (False, True) if data.flag()]
    save.last_deals = [read_number(data) for _ in range(data.within(4, 0, 10))]
    for _ in range(data.within(4, 0, 10)):
        _read_round(data, save)
    save.achievements = bits_set(data.count(), 12)
    for serial in (1, 2):
        if data.flag():
            rules, score, run = data.choice(2, _KING_RULES), data.score(), data.bits(6)
            save.count_open_result(serial, rules, (possible(score, rules), data.flag()), run)
    if data.flag():
        _read_round(data, save)
    _read_dailies(data, save)


def _read_streak(data: Reader) -> OldStreak:
    longest, length = data.count(), data.count()
    return OldStreak(longest, tuple(data.count() - 3 for _ in range(length)))


def _read_round(data: Reader, save: Contents) -> None:
    number, rules = read_number(data), data.choice(2, _KING_RULES)
    save.cards.append((0, Card(number, rules_query(rules), *read_result(data))))
    save.tallies[rules].rounds += 1


def _read_dailies(data: Reader, save: Contents) -> None:
    streak, save.longest_daily_streak = data.count(), data.count()
    save.daily_streaks, offset = [(read_day(data), streak)], 0
    for _ in range(data.within(9, 0, 366)):
        offset += data.count()
        if offset >= 2**16:
            raise Unreadable("a daily is too far ahead")
        byte = data.within(8, 0, 211)
        played = Day(DAY_SCORES[byte >> 2], bool(byte & 2), bool(byte & 1))
        save.days[FIRST_DAY + timedelta(offset)] = played
    save.dailies_finished = save.longest_daily_streak
