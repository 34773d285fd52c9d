"""A player's save, as play and the pages use it."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any
from zlib import crc32

from ..play.days import moment_after
from ..play.fresh import daily_key
from ..play.matches import Key, Match
from ..play.player import KnownDeal, OpenedChallenge
from ..play.recall import first_finish
from ..play.settings import Settings
from ..records.book import Records
from ..records.dailies import Dailies
from ..records.finishes import Finish, PastHole, PastRound
from .formats import games
from .formats.history import CHALLENGES, KNOWN, RECENT, ROUNDS
from .formats.records import RECORDS
from .formats.settings import SETTINGS
from .packed import PackedSave
from .parts import Part
from .store import Stored


class Save(PackedSave):
    @classmethod
    def of(cls, texts: dict[str, str]) -> "Save":
        return cls(Stored(texts, frozenset(), None))

    @property
    def settings(self) -> Settings:
        return self.peek(SETTINGS)

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self.put(SETTINGS, settings)

    @property
    def known_deals(self) -> tuple[KnownDeal, ...]:
        return self.peek(KNOWN)

    @known_deals.setter
    def known_deals(self, deals: tuple[KnownDeal, ...]) -> None:
        self.put(KNOWN, deals)

    @property
    def challenges(self) -> tuple[OpenedChallenge, ...]:
        return self.peek(CHALLENGES)

    @challenges.setter
    def challenges(self, challenges: tuple[OpenedChallenge, ...]) -> None:
        self.put(CHALLENGES, challenges)

    @property
    def records(self) -> Records:
        return self.open(RECORDS)

    @property
    def recent(self) -> list[PastHole]:
        return self.open(RECENT)

    @property
    def rounds(self) -> list[PastRound]:
        return self.open(ROUNDS)

    @property
    def standing(self) -> Records:
        records = self.peek(RECORDS)
        if RECORDS in self._values or RECORDS.name in self.unreadable:
            return records.as_they_stand()
        return _standing(self._texts.get(RECORDS.name))

    @property
    def dailies(self) -> Dailies:
        return self.peek(RECORDS).dailies

    @property
    def shelf(self) -> list[Match]:
        names = sorted(name for name in self.names() if name.startswith(games.PREFIX))
        matches = filter(None, (self.peek(games.game_part(name)) for name in names))
        return sorted(matches, key=lambda match: -match.revision)

    def find(self, key: Key) -> Match | None:
        return self.peek(_part_for(key))

    def keep(self, match: Match) -> None:
        self.put(_part_for(match.key), match)

    def drop(self, key: Key) -> None:
        self.put(_part_for(key), None)

    def first_finish(self, day: date) -> Finish | None:
        """The finish of a daily that counts, with its moves while they are remembered."""
        return first_finish(self, daily_key(day))

    @property
    def fingerprint(self) -> str:
        """Changes with every move and result, and so with anything that erasing would cost."""
        seen = [self._texts.get(RECORDS.name), *(match.revision for match in self.shelf)]
        return str(crc32(repr(seen).encode()))

    def take_over(self, other: "Save") -> None:
        """Become another save, with new revisions, so that this one's forms are all stale."""
        revision = max((match.revision for match in self.shelf), default=0)
        settings = other.settings
        self.replace_all(other.texts())
        self.settings = settings._replace(kind_chosen_at=0)
        for match in reversed(other.shelf):
            revision = moment_after(revision)
            self.keep(replace(match, revision=revision))
            if match.revision < settings.kind_chosen_at:
                revision = moment_after(revision)
                self.settings = settings._replace(kind_chosen_at=revision)

    def erase(self, *sparing: Part[Any]) -> None:
        """Everything but the settings and these parts."""
        settings, texts = self.settings._replace(guide=False), self.texts()
        self.replace_all({part.name: texts[part.name] for part in sparing if part.name in texts})
        self.settings = settings


def _part_for(key: Key) -> Part[Match | None]:
    return games.game_part(games.name_of(key))


@lru_cache(maxsize=256)
def _standing(text: str | None) -> Records:
    """Every table shows a best score, and the records change only when a hole ends."""
    return (RECORDS.value_of(text) if text else Records()).as_they_stand()
