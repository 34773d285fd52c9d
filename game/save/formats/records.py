"""The records: totals, bests, streaks, achievements and dailies."""

from collections import Counter
from datetime import date, timedelta

from ...encoding.bits import Reader, Unreadable, Writer
from ...engine.rules import Rules
from ...records.book import (
    GOLF_RULES,
    ORIGIN_BITS,
    ORIGINS_KEPT,
    Bests,
    OpenResult,
    Outcome,
    Records,
    Tally,
)
from ...records.dailies import Dailies, Day, Span
from ...records.streaks import Streak
from ..parts import Part
from .fields import RULES_NUMBERS, TOTAL_BITS, possible, read_rules, write_rules

_FIRST_DAY = date(2000, 1, 1)
_DAY_SCORES = (*range(-16, 36), None)
_LONGEST_TRAIL = 127


def _pack(records: Records) -> str:
    out = Writer()
    used = [rules for rules in RULES_NUMBERS if records.tallies.get(rules, Tally()) != Tally()]
    out.bits(len(used), 4)
    for rules in used:
        write_rules(out, rules)
        _write_tally(out, records.tallies[rules])
    _write_streak(out, records.streak)
    _write_bests(out, records.best_deals)
    _write_bests(out, records.best_rounds)
    out.number(sum(1 << index for index in records.achievements), 7)
    out.bits(len(records.open_results), 5)
    for serial, result in sorted(records.open_results.items()):
        out.bits(serial, 16)
        _write_open_result(out, result)
    out.bits(len(records.holes_closed), 5)
    for serial, holes in sorted(records.holes_closed.items()):
        out.bits(serial, 16)
        out.bits(holes, 4)
    out.bits(len(records.old_deals), 4)
    for deal in records.old_deals:
        out.bits(deal, 32)
    _write_dailies(out, records.dailies)
    out.bits(len(records.origins), 4)
    for origin in records.origins:
        out.bits(origin, ORIGIN_BITS)
    return out.to_text()


def _unpack(text: str) -> Records:
    data = Reader.from_text(text)
    records = _read_records(data)
    records.origins = [data.bits(ORIGIN_BITS) for _ in range(data.within(4, 0, ORIGINS_KEPT))]
    return records


def _unpack_2(text: str) -> Records:
    records = _read_records(Reader.from_text(text))
    records.mark_as_older(text)
    return records


def _read_records(data: Reader) -> Records:
    records = Records()
    for _ in range(data.bits(4)):
        rules = _read_counted_rules(data)
        records.tallies[rules] = _read_tally(data, rules)
    records.streak = _read_streak(data)
    records.best_deals, records.best_rounds = _read_bests(data), _read_bests(data)
    earned = data.number(7)
    records.achievements = {index for index in range(earned.bit_length()) if earned >> index & 1}
    records.open_results = {data.bits(16): _read_open_result(data) for _ in range(data.bits(5))}
    records.holes_closed = {data.bits(16): data.bits(4) for _ in range(data.bits(5))}
    records.old_deals = [data.bits(32) for _ in range(data.bits(4))]
    records.dailies = _read_dailies(data)
    check_open_results(records)
    return records


def check_open_results(records: Records) -> None:
    """Each open result has one place in each of its streaks."""
    opened = records.open_results.items()
    tallies = records.tallies | {
        result.rules: records.tallies[result.rules] for _, result in opened
    }
    streaks = [((rules,), tally.streak) for rules, tally in tallies.items()]
    for covered, streak in [(GOLF_RULES, records.streak), *streaks]:
        expected = [-serial for serial, result in opened if result.rules in covered]
        if sorted(mark for mark in streak.trail if mark < 0) != sorted(expected):
            raise Unreadable("a streak does not match the open results")


def _read_counted_rules(data: Reader) -> Rules:
    rules = read_rules(data)
    if rules.friendly:
        raise Unreadable("a friendly is in the records")
    return rules


def _write_tally(out: Writer, tally: Tally) -> None:
    scores = range(min(tally.scores, default=0), max(tally.scores, default=-1) + 1)
    width = min(max(tally.scores.values(), default=0).bit_length(), 31)
    out.score(scores.start)
    out.bits(len(scores), 7)
    out.bits(width, 5)
    for score in scores:
        out.bits(tally.scores[score], width)
    out.count(tally.given_up)
    out.bits(tally.longest_run, 6)
    _write_streak(out, tally.streak)
    out.count(tally.rounds)


def _read_tally(data: Reader, rules: Rules) -> Tally:
    lowest, length, width = data.score(), data.bits(7), data.bits(5)
    counts = ((score, data.bits(width)) for score in range(lowest, lowest + length))
    scores = Counter({possible(score, rules): count for score, count in counts if count})
    return Tally(scores, data.count(), data.bits(6), _read_streak(data), data.count())


def _write_streak(out: Writer, streak: Streak) -> None:
    out.count(streak.longest)
    out.bits(len(streak.trail), 7)
    for mark in streak.trail[:_LONGEST_TRAIL]:
        out.flags(mark < 0)
        out.count(abs(mark))


def _read_streak(data: Reader) -> Streak:
    streak = Streak(data.count())
    for _ in range(data.bits(7)):
        streak.add(-data.count() if data.flag() else data.count())
    return streak


def _write_bests(out: Writer, bests: Bests) -> None:
    out.bits(len(bests), 5)
    for rules, assisted in sorted(bests, key=lambda key: (RULES_NUMBERS[key[0]], key[1])):
        write_rules(out, rules)
        _write_result(out, Outcome(bests[rules, assisted], assisted))


def _read_bests(data: Reader) -> Bests:
    bests = [(_read_counted_rules(data), _read_result(data)) for _ in range(data.bits(5))]
    return {(rules, assisted): score for rules, (score, assisted) in bests}


def _write_result(out: Writer, result: Outcome) -> None:
    out.score(result.score, TOTAL_BITS)
    out.flags(result.assisted)


def _read_result(data: Reader) -> Outcome:
    return Outcome(data.score(TOTAL_BITS), data.flag())


def _write_open_result(out: Writer, result: OpenResult) -> None:
    write_rules(out, result.rules)
    _write_result(out, result.hole)
    out.bits(result.longest_run, 6)
    out.flags(result.round)
    if result.round:
        _write_result(out, result.round)


def _read_open_result(data: Reader) -> OpenResult:
    rules, hole = _read_counted_rules(data), _read_result(data)
    possible(hole.score, rules)
    return OpenResult(rules, hole, data.bits(6), _read_result(data) if data.flag() else None)


def _write_dailies(out: Writer, dailies: Dailies) -> None:
    out.count(dailies.longest)
    out.count(dailies.finished)
    out.bits(len(dailies.spans), 2)
    for last, length in dailies.spans:
        out.bits((last - _FIRST_DAY).days, 16)
        out.count(length)
    out.bits(len(dailies.days), 9)
    previous = _FIRST_DAY
    for day, (score, assisted, late) in dailies.days.items():
        follows = (day - previous).days == 1
        out.flags(follows, assisted, late)
        out.bits(_DAY_SCORES.index(score), 6)
        if not follows:
            out.bits((day - _FIRST_DAY).days, 16)
        previous = day


def _read_dailies(data: Reader) -> Dailies:
    dailies = Dailies(longest=data.count(), finished=data.count())
    dailies.spans = [Span(_read_day(data), data.count()) for _ in range(data.bits(2))]
    day = _FIRST_DAY
    for _ in range(data.within(9, 0, 366)):
        follows, assisted, late = data.flags(3)
        score = data.choice(6, _DAY_SCORES)
        day = day + timedelta(1) if follows else _read_day(data)
        dailies.days[day] = Day(score, assisted, late)
    return dailies


def _read_day(data: Reader) -> date:
    return _FIRST_DAY + timedelta(data.bits(16))


RECORDS = Part("records", Records, _pack, _unpack, unpack_2=_unpack_2)
