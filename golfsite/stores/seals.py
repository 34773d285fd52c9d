"""A part as it is kept: the day it was written, its text, and a signature over both."""

import hashlib
import time
from collections.abc import Mapping
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.utils.crypto import constant_time_compare, salted_hmac

RENEW_AFTER = 30  # days
_DAY_DIGITS = 3  # in base 62, enough until the year 2622


class Opened(NamedTuple):
    texts: dict[str, str]
    unreadable: frozenset[str]
    ageing: dict[str, str]
    """The texts that were sealed long ago, or with an old key."""


def seal(name: str, text: str) -> str:
    dated = signing.b62_encode(_today()).zfill(_DAY_DIGITS) + text
    return f"{dated}:{_signature(name, dated, settings.SECRET_KEY)}"


def open_all(sealed: Mapping[str, str]) -> Opened:
    texts, ageing = {}, {}
    for name, value in sealed.items():
        dated, _, signature = value.rpartition(":")
        if key := _key_that_made(signature, name, dated):
            texts[name] = dated[_DAY_DIGITS:]
            age = _today() - signing.b62_decode(dated[:_DAY_DIGITS])
            if age > RENEW_AFTER or key != settings.SECRET_KEY:
                ageing[name] = texts[name]
    return Opened(texts, frozenset(sealed.keys() - texts.keys()), ageing)


def changed(sealed: Mapping[str, str], changes: Mapping[str, str | None]) -> dict[str, str]:
    kept = {name: value for name, value in sealed.items() if name not in changes}
    return kept | {name: seal(name, text) for name, text in changes.items() if text is not None}


def _key_that_made(signature: str, name: str, dated: str) -> str | None:
    keys: list[str] = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    for key in keys:
        if constant_time_compare(signature, _signature(name, dated, key)):
            return key
    return None


def _signature(name: str, dated: str, key: str) -> str:
    """96 bits are beyond guessing. Sixteen of Django's own would not fit in a Cookie header."""
    own_key = salted_hmac(f"{settings.COOKIE_PREFIX}.{name}:", "", key, algorithm="sha256").digest()
    mac = hashlib.blake2b(dated.encode(), key=own_key, digest_size=12)
    return signing.b64_encode(mac.digest()).decode()


def _today() -> int:
    return int(time.time()) // (24 * 60 * 60)
