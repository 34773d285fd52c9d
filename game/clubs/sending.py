"""What a save owes its clubs. Nothing here touches the database."""

import secrets
from collections.abc import Iterable
from datetime import date, timedelta
from hashlib import sha256
from itertools import takewhile

from django.conf import settings
from django.utils.crypto import salted_hmac

from ..engine.deals import daily_number
from ..engine.history import Game
from ..engine.rules import Rules
from ..play import days
from ..save.formats.clubs import (
    CLUBS,
    DAYS_OWED,
    NOTED_WRAPS_AT,
    SECRET_BITS,
    STAMP_BITS,
    Membership,
)
from ..save.formats.coach import GRADES
from ..save.model import Save
from .courier import coach_courier, courier
from .entries import ClubEntry


def player_of(save: Save) -> str:
    """All that the database knows of a player. A random secret needs no salt or slow hash."""
    secret = save.peek(CLUBS).secret
    return sha256(secret.to_bytes(SECRET_BITS // 8)).hexdigest() if secret else ""


def give_secret(save: Save) -> None:
    """With the form, not its answer: a player whose answer is lost must still be a member."""
    if not save.peek(CLUBS).secret:
        save.put(CLUBS, Membership(secrets.randbits(SECRET_BITS)))


def is_member(save: Save) -> bool:
    return bool(settings.CLUBS) and save.peek(CLUBS).joined


def note_joined(save: Save, joined: bool) -> None:
    save.put(CLUBS, save.peek(CLUBS)._replace(joined=joined))


def first_game(save: Save, day: date) -> Game | None:
    finish = save.first_finish(day)
    return finish.game(daily_number(day), Rules()) if finish else None


def entry(save: Save, day: date) -> ClubEntry | None:
    """The day's first finish, if it counts."""
    played = save.dailies.result(day)
    if not played or played.late or not (_is_open(day) or day in stamped(save.peek(CLUBS))):
        return None
    if not (game := first_game(save, day)):
        return None
    earlier = list(takewhile(lambda hole: hole.deal != game.number or hole.casual, save.recent))
    grades = dict(save.peek(GRADES))
    return ClubEntry(player_of(save), day, game.moves, played.assisted, earlier, grades)


def follow_up(save: Save) -> list[ClubEntry]:
    """Note a new finish, and strike off what arrived. Returns what to send once that is saved."""
    note = save.peek(CLUBS)
    if not (note.secret and settings.CLUBS):
        return []
    finished = save.dailies.finished % NOTED_WRAPS_AT
    if finished == note.noted and not note.owed:
        return []
    player = player_of(save)
    due = note.owed if finished == note.noted else note.owed | _open_days()
    carried = {day for day in due if _is_carried(player, day)}
    unsent = (day for day in due - carried if not courier.has_delivered(player, day))
    entries = [found for day in unsent if (found := entry(save, day))]
    owed = carried | {found.day for found in entries}
    save.put(CLUBS, owing(note._replace(noted=finished), owed))
    return entries


def owing(note: Membership, owed: Iterable[date]) -> Membership:
    """The note with these days, which must be known to be on time, and their stamp."""
    latest = days.latest_day_anywhere()
    owed = frozenset(day for day in owed if (latest - day).days < DAYS_OWED)
    return note._replace(owed=owed, stamp=_stamp(note.secret, owed, settings.SECRET_KEY))


def _is_carried(player: str, day: date) -> bool:
    return courier.is_carrying(player, day) or coach_courier.is_carrying(player, day)


def _is_open(day: date) -> bool:
    """Whether the clock alone allows that a finish was on time."""
    return day <= days.latest_day_anywhere() and not days.too_late_to_finish(day)


def _open_days() -> set[date]:
    latest = days.latest_day_anywhere()
    return set(filter(_is_open, (latest - timedelta(back) for back in range(4))))


def stamped(note: Membership) -> frozenset[date]:
    """A transfer code can claim any day, but cannot stamp it."""
    keys = (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)
    genuine = any(note.stamp == _stamp(note.secret, note.owed, key) for key in keys)
    return note.owed if genuine else frozenset()


def _stamp(secret: int, owed: Iterable[date], key: str | bytes) -> int:
    facts = " ".join(map(str, (secret, *sorted(owed))))
    digest = salted_hmac("clubs on time", facts, key, algorithm="sha256").digest()
    return int.from_bytes(digest[: STAMP_BITS // 8])
