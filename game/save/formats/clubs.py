"""A player's secret for all their clubs, and a note of the results that are still to be sent."""

from datetime import date, timedelta
from typing import NamedTuple

from ...encoding.bits import Reader, Writer
from ..parts import Part

SECRET_BITS = 128
STAMP_BITS = 40
DAYS_OWED = 32
NOTED_WRAPS_AT = 128
_DAY_ZERO = date(2000, 1, 1)


class Membership(NamedTuple):
    secret: int = 0
    joined: bool = False
    """The player was in a club when the database was last asked."""
    noted: int = 0
    """How many dailies had been finished when `owed` was last added to."""
    owed: frozenset[date] = frozenset()
    """Days whose results may not have arrived, all within DAYS_OWED of the latest."""
    stamp: int = 0
    """This site's word that those days were finished on time."""


def _pack(membership: Membership) -> str:
    out, latest = Writer(), max(membership.owed, default=_DAY_ZERO)
    out.bits(membership.secret, SECRET_BITS)
    out.flags(membership.joined)
    out.bits(membership.noted, 7)
    out.bits((latest - _DAY_ZERO).days, 16)
    out.flags(*(latest - timedelta(back) in membership.owed for back in range(DAYS_OWED)))
    out.bits(membership.stamp, STAMP_BITS)
    return out.to_text()


def _unpack(text: str) -> Membership:
    data = Reader.from_text(text)
    secret, joined, noted = data.bits(SECRET_BITS), data.flag(), data.bits(7)
    latest = _DAY_ZERO + timedelta(data.bits(16))
    owed = (latest - timedelta(back) for back, flag in enumerate(data.flags(DAYS_OWED)) if flag)
    return Membership(secret, joined, noted, frozenset(owed), data.bits(STAMP_BITS))


CLUBS = Part("clubs", Membership, _pack, _unpack, aside=True, asks=True)
