"""The readers of versions 2 and 3, whose saves are named parts of bit fields.

A part's text is its version's digit and then base64. Version 3 mostly added fields at the end.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from copy import deepcopy
from datetime import datetime, timedelta
from itertools import accumulate
from string import ascii_lowercase
from typing import Any

from django.conf import settings
from django.utils.crypto import salted_hmac
from msgspec.structs import replace

from ..encoding.bits import Reader, Unreadable
from ..encoding.link_moves import move_alphabet
from ..encoding.parsing import rules_query
from ..engine.coach.lessons import Lesson
from ..engine.deals import LAST_FRESH_NUMBER
from ..engine.history import Game
from ..engine.rounds import round_deals
from ..engine.rules import Rules
from ..play.kinds import DAILY, REPLAY, ROUND, SINGLE
from ..play.matches import Challenge, Finish, Hole, Match, News
from ..play.settings import Manner, Settings
from ..players.history import SavedMatch
from ..records.carried import CarriedPractice
from ..records.facts import Card, Grade
from ..records.practice import lesson_question, position_question
from .contents import (
    FIRST_DAY,
    Contents,
    Day,
    OldMatch,
    OldStreak,
    OldTally,
    PastHole,
    moment,
    revised_at,
)
from .fields import (
    DAY_SCORES,
    EVERY_RULES,
    SWITCHES,
    bits_set,
    checked_key,
    possible,
    read_day,
    read_finish,
    read_number,
    read_result,
    read_rules,
)

_MATCH_NAME = re.compile(r"g\.([rsdp])([1-9][0-9]{0,9})\.([12]?[0-9]|3[0-7])")
_KINDS = {"r": ROUND, "s": SINGLE, "d": DAILY, "p": REPLAY}
_ACHIEVEMENTS = 18


def is_part(name: str) -> bool:
    return name in _READERS or bool(_MATCH_NAME.fullmatch(name))


def read_parts(texts: Mapping[str, str], beside: Contents | None = None) -> Contents:
    """A part that cannot be read gives nothing, and is named in `unread`."""
    save = deepcopy(beside) or Contents()
    # The challenges come last, since they belong to matches.
    for name in sorted(texts, key=lambda name: (name == "beat", name)):
        try:
            _read_part(name, texts[name], save)
        except ValueError:
            rest = read_parts({other: texts[other] for other in texts if other != name}, beside)
            rest.unread.append(name)
            return rest
    return save


def _read_part(name: str, text: str, save: Contents) -> None:
    if text[:1] not in ("2", "3") or not is_part(name):
        raise Unreadable("not a part")
    data, version = Reader.from_text(text[1:]), int(text[0])
    if found := _MATCH_NAME.fullmatch(name):
        save.matches.append(_read_match(data, version, *found.groups()))
    else:
        _READERS[name](data, version, save)
    if name == "records" and version == 2:
        save.take_origin_from(text[1:])


def _read_match(data: Reader, version: int, letter: str, number: str, index: str) -> OldMatch:
    key = checked_key(_KINDS[letter], int(number), EVERY_RULES[int(index)])
    deals, rules = key.deals, key.rules
    revision, serial, _last_request = data.bits(44), data.bits(16), data.bits(16)
    late, given_up, challenged = data.flags(3)
    *behind, deal = deals[: 1 + data.within(4, 0, len(deals) - 1)]
    earlier = tuple(read_finish(data, one, rules) for one in behind)
    if not all(finish.game(one, rules) for finish, one in zip(earlier, behind, strict=True)):
        raise Unreadable("a score is not that of its moves")
    line, made = data.word(move_alphabet(rules)), data.bits(7)
    game = Game(deal, rules, line[:made], line[made:]).checked()
    started, assisted, mulligan, linked, finished = data.flags(5)
    finishes: tuple[Finish, ...] = ()
    news = News()
    if finished:
        finishes = (read_finish(data, deal, rules),)
        news = News(tuple(bits_set(data.number(7), _ACHIEVEMENTS)), *data.flags(2))
    challenge = _read_challenge(data, deals, rules) if challenged else None
    if version == 3 and all(data.flags(2)):
        finishes = (read_finish(data, deal, rules), *finishes)
    hole = Hole(game, started, assisted, mulligan, linked, news)
    match = Match(key, hole, earlier, challenge, late, given_up, played_at=revised_at(revision))
    return OldMatch(serial, SavedMatch.of(match), finishes)


def _read_challenge(data: Reader, deals: tuple[int, ...], rules: Rules) -> Challenge:
    return Challenge(tuple(read_finish(data, deal, rules) for deal in deals), data.flag())


def _read_challenges(data: Reader, version: int, save: Contents) -> None:
    """These were opened at a match that has had no move since."""
    places = {(old.serial, old.saved.key.rules): at for at, old in enumerate(save.matches)}
    for _ in range(data.bits(2)):
        serial, rules, holes = data.bits(16), read_rules(data), data.within(4, 1, 9)
        at = places.get((serial, rules))
        old = None if at is None else save.matches[at]
        if at is not None and old and old.saved.key.kind.holes == holes:
            challenge = _read_challenge(data, old.saved.key.deals, rules)
            save.matches[at] = old._replace(saved=replace(old.saved, challenge=challenge))
        else:
            _read_challenge(data, (1,) * holes, rules)


def _read_settings(data: Reader, version: int, save: Contents) -> None:
    rules, flags = read_rules(data), data.flags(24)
    switches: dict[str, Any] = dict(zip((*SWITCHES, "sound", "guide"), flags[1:], strict=False))
    switches |= {"offer_link": not any(flags[12:15]), "large": flags[15], "plain": flags[16]}
    language, _when_the_first_flag_changed = data.word("-" + ascii_lowercase), data.bits(44)
    before = Manner(read_rules(data), *data.flags(5)[1:]) if version == 3 and data.flag() else None
    if rules.relative or (before and before.rules.relative):
        raise Unreadable("not Golf's rules")
    save.settings = Settings(rules, language=language, before_relaxed=before, **switches)


def _read_recent(data: Reader, version: int, save: Contents) -> None:
    holes = []
    for _ in range(data.within(6, 0, 40)):
        serial, deal, rules = data.bits(16), read_number(data), read_rules(data)
        finish, is_single = read_finish(data, deal, rules), data.flag()
        in_round = not is_single and deal <= LAST_FRESH_NUMBER
        key = None if in_round else checked_key(SINGLE if is_single else DAILY, deal, rules)
        holes.append(PastHole(serial, deal, rules, [finish], key))
    for hole in holes:
        if version == 3 and data.flag():
            hole.finishes.append(read_finish(data, hole.deal, hole.rules))
    save.recent = list(zip(holes, _read_times(data, version, len(holes)), strict=True))


def _read_rounds(data: Reader, version: int, save: Contents) -> None:
    cards = []
    for _ in range(data.within(4, 0, 10)):
        serial, number, rules = data.bits(16), read_number(data), _read_counted_rules(data)
        (total, assisted), deals = read_result(data), round_deals(number) if data.flag() else ()
        holes = tuple(read_finish(data, deal, rules) for deal in deals)
        cards.append((serial, Card(number, rules_query(rules), total, assisted, holes=holes)))
    timed = zip(cards, _read_times(data, version, len(cards)), strict=True)
    save.cards = [(serial, replace(card, at=at)) for (serial, card), at in timed]


def _read_times(data: Reader, version: int, count: int) -> list[datetime | None]:
    gaps = (data.number(6) if version == 3 else 0 for _ in range(count))
    return list(map(moment, accumulate(gaps)))


def _read_known(data: Reader, version: int, save: Contents) -> None:
    save.seen_deals = [(read_number(data), read_rules(data)) for _ in range(data.bits(4))]


def _read_records(data: Reader, version: int, save: Contents) -> None:
    tallies = save.tallies
    for _ in range(data.bits(4)):
        rules = _read_counted_rules(data)
        tallies[rules] = _read_tally(data, rules)
    save.golf_streak = _read_streak(data)
    for _ in range(data.bits(5)):
        tallies[_read_counted_rules(data)].best_deals.append(read_result(data))
    for _ in range(data.bits(5)):
        tallies[_read_counted_rules(data)].best_rounds.append(read_result(data))
    save.achievements = bits_set(data.number(7), _ACHIEVEMENTS)
    for _ in range(data.bits(5)):
        serial, rules, (score, assisted) = (
            data.bits(16),
            _read_counted_rules(data),
            read_result(data),
        )
        save.count_open_result(serial, rules, (possible(score, rules), assisted), data.bits(6))
        if data.flag():
            tallies[rules].best_rounds.append(read_result(data))
            tallies[rules].rounds += 1
    save.holes_closed = {data.bits(16): data.bits(4) for _ in range(data.bits(5))}
    save.last_deals = [read_number(data) for _ in range(data.bits(4))]
    _read_dailies(data, save)
    if version == 3:
        save.origins = [data.bits(24) for _ in range(data.within(4, 0, 8))]


def _read_counted_rules(data: Reader) -> Rules:
    if (rules := read_rules(data)).friendly:
        raise Unreadable("house rules are in the records")
    return rules


def _read_tally(data: Reader, rules: Rules) -> OldTally:
    lowest, length, width = data.score(), data.bits(7), data.bits(5)
    counts = ((score, data.bits(width)) for score in range(lowest, lowest + length))
    scores = Counter({possible(score, rules): count for score, count in counts if count})
    return OldTally(scores, data.count(), data.bits(6), _read_streak(data), data.count())


def _read_streak(data: Reader) -> OldStreak:
    longest, length = data.count(), data.bits(7)
    marks = (-data.count() if data.flag() else data.count() for _ in range(length))
    return OldStreak(longest, tuple(marks))


def _read_dailies(data: Reader, save: Contents) -> None:
    save.longest_daily_streak, save.dailies_finished = data.count(), data.count()
    save.daily_streaks = [(read_day(data), data.count()) for _ in range(data.bits(2))]
    day = FIRST_DAY
    for _ in range(data.within(9, 0, 366)):
        follows, assisted, late = data.flags(3)
        score = data.choice(6, DAY_SCORES)
        day = day + timedelta(1) if follows else read_day(data)
        save.days[day] = Day(score, assisted, late)


def _read_grades(data: Reader, version: int, save: Contents) -> None:
    for _ in range(data.within(6, 0, 40)):
        hole, worth, cost, worst = data.bits(18), data.score(10), data.bits(9), data.bits(6)
        grade = Grade(worth, cost, worst - 1 if worst else None)
        # Version 2 had the costs of five habits, which say nothing of any lesson.
        costs = tuple(data.bits(3) for _ in range(6 if version == 3 else 5))
        save.grades[hole] = grade._replace(lessons=costs) if version == 3 else grade  # type: ignore[arg-type]


def _read_practice(data: Reader, version: int, save: Contents) -> None:
    if version == 2:
        counts = [data.bits(width) for width in (17, 17, 13)]
        answered = list(range(1, data.within(13, 0, 1000)))
        answered += [data.within(13, 1, 1000) for _ in range(data.within(4, 0, 3))]
    else:
        counts = [data.count() for _ in range(3)]
        if data.flag():
            answered = [data.bits(11) for _ in range(data.count())]
        else:
            answered = bits_set(data.number(11), 2**11)
    save.questions = list(map(position_question, answered))
    save.mistakes = [data.bits(12) for _ in range(data.within(4, 0, 10))]
    if version == 3:
        counts.append(data.within(4, 0, 8))
        for lesson in map(Lesson, range(1, 7)):
            save.questions += [lesson_question(lesson, 1 + done) for done in range(data.bits(2))]
    save.practice = CarriedPractice(*counts)


def _read_clubs(data: Reader, version: int, save: Contents) -> None:
    save.club_secret, _joined, _dailies_noted = data.bits(128), data.flag(), data.bits(7)
    latest, owed = read_day(data), bits_set(data.bits(32), 32)
    days, signature = sorted(latest - timedelta(back) for back in owed), data.bits(40).to_bytes(5)
    # A code could claim any day, so the site signed those that it knew to be on time.
    signed = " ".join(map(str, (save.club_secret, *days)))
    for key in (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS):
        if salted_hmac("clubs on time", signed, key, algorithm="sha256").digest()[:5] == signature:
            save.owed_days = days


_READERS: dict[str, Callable[[Reader, int, Contents], None]] = {
    "beat": _read_challenges,
    "clubs": _read_clubs,
    "grades": _read_grades,
    "known": _read_known,
    "practice": _read_practice,
    "recent": _read_recent,
    "records": _read_records,
    "rounds": _read_rounds,
    "settings": _read_settings,
}
