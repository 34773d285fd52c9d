"""The reader of version 1, which was one value with a slot for each kind of game.

Its constants are literal, and what it reads must never change:

    [1, settings, last slot, [four revisions], [four games], records]
"""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from ..encoding.bits import Reader, Unreadable
from ..engine.history import Game
from ..engine.layouts import DOUBLE_GOLF, GOLF
from ..engine.rules import KingRule, Rules
from ..play.kinds import DAILY, ROUND, SINGLE, Kind
from ..play.matches import Challenge, Hole, Key, Match
from ..play.settings import Settings
from ..records.book import Bests, OpenResult, Outcome, Records, Tally
from ..records.dailies import Dailies, Day, Span
from ..records.finishes import Finish, PastHole, PastRound, remember_round
from ..records.streaks import Streak
from .parts import FromNewerRelease

_KINGS = (KingRule.STANDARD, KingRule.QUEEN, KingRule.WRAP)
_SLOTS = (ROUND, SINGLE, DAILY, DAILY)
_SCORES = range(-16, 36)
_FIRST_DAY = date(2000, 1, 1)
_SWITCHES = (
    "single_deals",
    "highlights",
    "blue",
    "undo_turns",
    "cleared_as_zero",
    "clearable_only",
    "single_keys",
    "left_handed",
    "four_colours",
    "counting_aid",
)
# A match's serial is its slot's number from 1, which is how the streaks named open results.
_ROUND_SERIAL, _SINGLE_SERIAL = 1, 2


@dataclass
class Contents:
    settings: Settings
    shelf: list[Match]
    records: Records
    recent: list[PastHole]
    rounds: list[PastRound]


def read(stored: Any) -> Contents:
    """Raises Unreadable or FromNewerRelease."""
    match stored:
        case [int(version), *_] if version > 1:
            raise FromNewerRelease(version)
        case [1, str(settings), int(last), [*revisions], [*games], str(records)] if (
            0 <= last < 4 and [*map(type, revisions + games)] == [int] * 4 + [str] * 4
        ):
            try:
                return _read_contents(settings, last, revisions, games, records)
            except ValueError as error:
                raise Unreadable(str(error)) from error
    raise Unreadable("not a save")


def _read_contents(
    settings: str, last: int, revisions: list[int], games: list[str], records: str
) -> Contents:
    # A form that is still open keeps its revision, and the last slot stays the latest.
    revisions = [min(max(revision, 1), 2**32) for revision in revisions]
    revisions[last] = max(revisions[last], 1 + max(revisions[:last] + revisions[last + 1 :]))
    chosen_at = 0 if games[last] else revisions[last]
    contents = Contents(_read_settings(settings, chosen_at), [], Records(), [], [])
    if records:
        _read_records(Reader.from_text(records), contents)
        contents.records.mark_as_older(records)
    for slot, text in enumerate(games):
        if text:
            match = _read_match(Reader.from_text(text), _SLOTS[slot])
            _shelve(contents, replace(match, serial=slot + 1, revision=revisions[slot]))
    return contents


def _shelve(contents: Contents, match: Match) -> None:
    """All of its results have been counted. Their moves become the first recent holes."""
    records, key, serial = contents.records, match.key, match.serial
    contents.shelf.append(match)
    records.holes_closed[serial] = len(match.finishes) - (serial in records.open_results)
    if match.rules.friendly:
        return
    for deal, finish in zip(key.deals, match.finishes, strict=False):
        if not finish.linked and finish.route is not None:
            contents.recent.append(PastHole(serial, deal, key.rules, finish, key.kind.casual))
            records.old_deals = [other for other in records.old_deals if other != deal]
    if contents.rounds and contents.rounds[-1].serial == serial and len(match.finishes) == 9:
        contents.rounds[-1] = contents.rounds[-1]._replace(holes=match.finishes)


def _read_rules(data: Reader) -> Rules:
    king, empty_start, jokers = data.choice(2, _KINGS), data.flag(), data.within(2, 0, 2)
    return Rules(king, empty_start, jokers, data.choice(2, (GOLF, DOUBLE_GOLF)))


def _read_settings(text: str, kind_chosen_at: int) -> Settings:
    data = Reader.from_text(text)
    settings = Settings(_read_rules(data), guide=False, kind_chosen_at=kind_chosen_at)
    return settings._replace(**dict(zip(_SWITCHES, data.flags(10), strict=True)))  # type: ignore[arg-type]


def _read_match(data: Reader, kind: Kind) -> Match:
    key = Key(kind, data.within(32, 1, 2**32 - 1), _read_rules(data))
    if kind.dated and (key.day < _FIRST_DAY or key.rules != Rules()):
        raise Unreadable("not a daily deal")
    deals = key.deals[: data.within(4, 1, kind.holes)]
    *behind, hole = [_read_hole(data, deal, key.rules) for deal in deals]
    late, challenged = data.flags(2)
    to_beat = tuple(Finish(data.score()) for _ in range(kind.holes * challenged))
    earlier = tuple(one.finish for one in behind if one.finish and one.over)
    if len(earlier) < len(behind) or any(finish.route is None for finish in earlier):
        raise Unreadable("a score is not that of its moves")
    return Match(key, hole, earlier, Challenge(to_beat) if to_beat else None, late)


def _read_hole(data: Reader, deal: int, rules: Rules) -> Hole:
    game = Game(deal, rules, data.decimal_moves(), data.decimal_moves()).checked()
    started, assisted, mulligan, linked, finished = data.flags(5)
    if not finished:
        return Hole(game, started, assisted, mulligan, linked)
    score, _longest_run = data.score(), data.bits(6)
    finish = Finish(score, data.flag(), mulligan, linked)
    # Only the moves on the table were kept, and those may be a later attempt's.
    whole = game._replace(moves=game.moves + game.undone)
    if whole.position.over and whole.position.score == finish.score:
        finish = finish._replace(route=Finish.of(whole).route)
    return Hole(game, started, assisted, mulligan, linked, finish, first=finish)


def _read_records(data: Reader, contents: Contents) -> None:
    records = contents.records
    for king in _KINGS:
        records.tallies[Rules(king)] = _read_tally(data)
    records.streak = _read_streak(data)
    records.best_deals, records.best_rounds = _read_bests(data), _read_bests(data)
    records.old_deals = [data.bits(32) for _ in range(data.within(4, 0, 10))]
    contents.rounds = [_read_round(data) for _ in range(data.within(4, 0, 10))]
    for played in contents.rounds:
        records.tallies[played.rules].rounds += 1
    earned = data.count()
    records.achievements = {index for index in range(12) if earned >> index & 1}
    for serial in (_ROUND_SERIAL, _SINGLE_SERIAL):
        if data.flag():
            rules, score, run = Rules(data.choice(2, _KINGS)), data.score(), data.bits(6)
            records.open_results[serial] = OpenResult(rules, Outcome(score, data.flag()), run)
    if data.flag():
        _keep_open(contents, _read_round(data)._replace(serial=_ROUND_SERIAL))
    records.dailies = _read_dailies(data)


def _keep_open(contents: Contents, played: PastRound) -> None:
    """A finished round whose last hole could still be undone."""
    remember_round(contents.rounds, played)
    opened = contents.records.open_results
    if played.serial in opened:
        total = Outcome(played.total, played.assisted)
        opened[played.serial] = opened[played.serial]._replace(round=total)


def _read_tally(data: Reader) -> Tally:
    scores = Counter({score: count for score in _SCORES if (count := data.count())})
    return Tally(scores, data.count(), data.bits(6), _read_streak(data))


def _read_streak(data: Reader) -> Streak:
    streak, length = Streak(data.count()), data.count()
    if length > 15:
        raise Unreadable("a streak is too long")
    for _ in range(length):
        streak.add(data.count() - 3)
    return streak


def _read_bests(data: Reader) -> Bests:
    keys = [(Rules(king), assisted) for king in _KINGS for assisted in (False, True)]
    return {key: data.score(10) for key in keys if data.flag()}


def _read_round(data: Reader) -> PastRound:
    number, rules = data.within(32, 1, 2**32 - 1), Rules(data.choice(2, _KINGS))
    return PastRound(0, number, rules, data.score(10), data.flag())


def _read_dailies(data: Reader) -> Dailies:
    streak, longest, streak_end = data.count(), data.count(), _FIRST_DAY + timedelta(data.bits(16))
    dailies = Dailies(spans=[Span(streak_end, streak)] if streak else [], longest=longest)
    offset = 0
    for _ in range(data.within(9, 0, 366)):
        offset += data.count()
        if offset >= 2**16:
            raise Unreadable("a daily is too far ahead")
        byte = data.within(8, 0, 211)
        played = Day((*_SCORES, None)[byte >> 2], bool(byte & 2), bool(byte & 1))
        dailies.days[_FIRST_DAY + timedelta(offset)] = played
    dailies.finished = max(longest, sum(day.score is not None for day in dailies.days.values()))
    return dailies
