"""Every part that a save can have, and the parts that a version 1 save becomes."""

from typing import Any

from . import v1
from .formats import games
from .formats.clubs import CLUBS
from .formats.coach import GRADES, PRACTICE
from .formats.history import CHALLENGES, KNOWN, RECENT, ROUNDS
from .formats.records import RECORDS
from .formats.settings import SETTINGS
from .parts import Part

PARTS: tuple[Part[Any], ...] = (
    SETTINGS,
    RECORDS,
    RECENT,
    ROUNDS,
    KNOWN,
    CHALLENGES,
    CLUBS,
    GRADES,
    PRACTICE,
)
_BY_NAME = {part.name: part for part in PARTS}


def part_named(name: str) -> Part[Any] | None:
    """None for a part that only a later release knows."""
    return games.game_part(name) if name.startswith(games.PREFIX) else _BY_NAME.get(name)


def is_aside(name: str) -> bool:
    part = _BY_NAME.get(name)
    return part is not None and part.aside


def from_version_1(stored: object) -> dict[str, str]:
    """Raises Unreadable or FromNewerRelease."""
    old = v1.read(stored)
    values: dict[Part[Any], object] = {
        SETTINGS: old.settings,
        RECORDS: old.records,
        RECENT: old.recent,
        ROUNDS: old.rounds,
        **{games.game_part(games.name_of(match.key)): match for match in old.shelf},
    }
    texts = {part.name: part.text_of(value) for part, value in values.items()}
    for part in values:
        part.value_of(texts[part.name])  # Today's reader checks what version 1's let through.
    return texts
