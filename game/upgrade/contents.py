"""What a save of any earlier release holds, as the readers leave it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from zlib import crc32

from django.utils import timezone

from ..engine.rules import Rules
from ..play.matches import Finish, Key
from ..play.settings import Settings
from ..players.history import NEVER_PLAYED, SavedMatch
from ..records.carried import CarriedPractice
from ..records.facts import Card, Grade

FIRST_DAY = date(2000, 1, 1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

Result = tuple[int, bool]
"""A score, and whether it was assisted."""


class OldMatch(NamedTuple):
    serial: int
    """A random number that copies of the save share. In version 1 it is a slot, from 1 to 4."""
    saved: SavedMatch
    finishes: tuple[Finish, ...]
    """Of the hole on the table: the first, and then the one that stands."""


class PastHole(NamedTuple):
    serial: int
    deal: int
    rules: Rules
    finishes: list[Finish]
    """The first, and any lower one."""
    key: Key | None
    """None in a round, whose number was not stored with its holes."""


class OldStreak(NamedTuple):
    longest: int = 0
    marks: tuple[int, ...] = ()
    """Each is that many wins in a row, 0 for a loss, or an open result's serial, negated."""


@dataclass
class OldTally:
    scores: Counter[int] = field(default_factory=Counter)
    given_up: int = 0
    longest_run: int = 0
    streak: OldStreak = field(default_factory=OldStreak)
    rounds: int = 0
    best_deals: list[Result] = field(default_factory=list)
    best_rounds: list[Result] = field(default_factory=list)


class Day(NamedTuple):
    score: int | None
    """None for a daily that was given up."""
    assisted: bool
    late: bool


@dataclass
class Contents:
    settings: Settings = field(default_factory=Settings)
    matches: list[OldMatch] = field(default_factory=list)
    recent: list[tuple[PastHole, datetime | None]] = field(default_factory=list)
    cards: list[tuple[int, Card]] = field(default_factory=list)
    """Each with the serial of its match."""
    seen_deals: list[tuple[int, Rules]] = field(default_factory=list)
    """Those that had a hint, or were given up after a hidden card was shown."""
    last_deals: list[int] = field(default_factory=list)
    """Version 1 kept only the numbers of the last ten deals that were finished."""
    tallies: defaultdict[Rules, OldTally] = field(default_factory=lambda: defaultdict(OldTally))
    golf_streak: OldStreak = field(default_factory=OldStreak)
    open_results: dict[int, bool] = field(default_factory=dict)
    """Whether each hole that could still be undone was won, by the serial of its match."""
    holes_closed: dict[int, int] | None = None
    """How many of each match's holes the totals had besides. None stands for all of them."""
    achievements: list[int] = field(default_factory=list)
    origins: list[int] = field(default_factory=list)
    days: dict[date, Day] = field(default_factory=dict)
    dailies_finished: int = 0
    longest_daily_streak: int = 0
    daily_streaks: list[tuple[date, int]] = field(default_factory=list)
    grades: dict[int, Grade] = field(default_factory=dict)
    """By a check value of the hole, like the mistakes that were answered."""
    mistakes: list[int] = field(default_factory=list)
    practice: CarriedPractice = field(default_factory=CarriedPractice)
    questions: list[str] = field(default_factory=list)
    club_secret: int = 0
    owed_days: list[date] = field(default_factory=list)
    """The dailies that were on time, and may not have reached the clubs."""
    unread: list[str] = field(default_factory=list)
    """The names of the parts that could not be read."""

    def count_open_result(self, serial: int, rules: Rules, result: Result, run: int) -> None:
        tally, (score, _assisted) = self.tallies[rules], result
        tally.scores[score] += 1
        tally.best_deals.append(result)
        tally.longest_run = max(tally.longest_run, run)
        self.open_results[serial] = score <= rules.layout.par

    def take_origin_from(self, records: str) -> None:
        """Version 3 gave this origin to the records that it found from an older version."""
        if any(tally.scores or tally.given_up for tally in self.tallies.values()):
            self.origins = [1 + crc32(repr(records).encode()) % (2**24 - 1)]


def moment(milliseconds: int) -> datetime | None:
    """None for what cannot be a time of play, such as the 0 that stood for an unknown one."""
    latest = timezone.now() + timedelta(days=1)
    is_time = NEVER_PLAYED.timestamp() < milliseconds / 1000 < latest.timestamp()
    return _EPOCH + timedelta(milliseconds=milliseconds) if is_time else None


def revised_at(revision: int) -> datetime:
    """Version 1 counted its revisions, which keep their order. Later ones come from the clock."""
    return moment(revision) or NEVER_PLAYED + timedelta(milliseconds=min(revision, 2**33))
