"""From the signed values of a cookie or a row to a history, and from that to a player's rows."""

import hashlib
import logging
import math
import time
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.utils.crypto import constant_time_compare, salted_hmac

from ..clubs import results
from ..play import days
from ..play.settings import changes_of
from ..players import merging
from ..players.history import History
from ..players.models import server_day
from ..players.sessions import Session, digest_of
from .clubs import claim
from .contents import Contents
from .facts import answers_in, cards_in, matches_in, outcomes_in
from .parts import read_parts
from .totals import carried_in
from .version_1 import read_version_1

_DAY_DIGITS = 3
_WRITTEN_BESIDE_VERSION_1 = {"beat", "clubs", "grades", "known", "practice"}
_QUIET_SECONDS = 60
_logged_at = -math.inf


class OldSave(NamedTuple):
    history: History
    club_secret: int = 0
    """0 if it had none."""
    owed_days: frozenset[date] = frozenset()
    """The dailies that may not have reached its clubs."""
    unread: tuple[str, ...] = ()

    @classmethod
    def of(cls, save: Contents) -> "OldSave":
        outcomes = outcomes_in(save)
        history = History(
            settings=changes_of(save.settings),
            matches=matches_in(save, outcomes),
            outcomes=outcomes,
            cards=cards_in(save),
            achievements=save.achievements,
            answers=answers_in(save, outcomes),
            carried=carried_in(save, outcomes),
        )
        still_open = (day for day in save.days if not days.too_late_to_finish(day))
        owed = frozenset((*save.owed_days, *still_open))
        return cls(history, save.club_secret, owed, tuple(sorted(save.unread)))


def open_signed(site: str, parts: Mapping[str, str], version_1: str, salt: str) -> OldSave:
    """As much as can be read. `site` is the prefix of the cookies' names."""
    texts = {name: text for name in parts if (text := _verified(site, name, parts[name]))}
    first, unread = None, list(parts.keys() - texts.keys())
    # Version 1's value was deleted once it had become parts, so one that is back is out of date.
    if version_1 and texts.keys() <= _WRITTEN_BESIDE_VERSION_1:
        try:
            first = read_version_1(signing.loads(version_1, salt=salt).get("save"))
        except (signing.BadSignature, ValueError):
            unread.append("version 1")
    save = read_parts(texts, beside=first)
    save.unread += unread
    if save.unread:
        _log_now_and_then()
    return OldSave.of(save)


def add_once(session: Session, name: str, save: OldSave) -> bool:
    """Returns False if another player has claimed its clubs.

    Of a save that is not whole, only the reading is recorded, so that more can be read later.
    """
    if save.unread:
        name = digest_of(repr((name, save.unread)))
        if save.history == History() and not save.club_secret:
            return True
    if name in session.player.earlier_saves:
        return True
    with session.change() as player:
        if name in player.earlier_saves:
            return True
        player.earlier_saves[name] = server_day().isoformat()
        player.save(update_fields=["earlier_saves"])
        merging.add(session, save.history)
        has_clubs = claim(player, save.club_secret)
        for day in sorted(save.owed_days):
            results.enter(player, day)
    return has_clubs


def _verified(site: str, name: str, value: str) -> str:
    """A part was stored as the day of writing, its text, and a signature over both."""
    dated, _colon, signature = value.rpartition(":")
    for secret in (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS):
        key = salted_hmac(f"{site}.{name}:", "", secret, algorithm="sha256").digest()
        digest = hashlib.blake2b(dated.encode(), key=key, digest_size=12).digest()
        if constant_time_compare(signature, signing.b64_encode(digest)):
            return dated[_DAY_DIGITS:]
    return ""


def _log_now_and_then() -> None:
    global _logged_at
    if time.monotonic() - _logged_at >= _QUIET_SECONDS:
        _logged_at = time.monotonic()
        logging.getLogger(__name__).warning(
            "A save could not be read. If this keeps coming, the secret key has changed: "
            "put the old one in GOLF_OLD_SECRET_KEYS."
        )
