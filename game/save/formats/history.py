"""The recent holes and rounds, the deals that the player has had help with, and challenges."""

from itertools import accumulate, pairwise

from ...encoding.bits import Reader, Unreadable, Writer
from ...play.matches import Challenge
from ...play.player import KnownDeal, OpenedChallenge
from ...records.finishes import PastHole, PastRound
from ..parts import Part
from .fields import (
    TOTAL_BITS,
    read_deal,
    read_finish,
    read_rules,
    write_deal,
    write_finish,
    write_rules,
)


def _pack_holes(holes: list[PastHole]) -> str:
    out = Writer()
    out.bits(len(holes), 6)
    for hole in holes:
        out.bits(hole.serial, 16)
        write_deal(out, hole.deal, hole.rules)
        write_finish(out, hole.finish)
        out.flags(hole.casual)
    for hole in holes:
        out.flags(hole.lower)
        if hole.lower:
            write_finish(out, hole.lower)
    _write_times(out, [hole.when for hole in holes])
    return out.to_text()


def _read_hole(data: Reader) -> PastHole:
    serial, (deal, rules) = data.bits(16), read_deal(data)
    return PastHole(serial, deal, rules, read_finish(data, rules), data.flag())


def _read_holes(data: Reader) -> list[PastHole]:
    """All that version 2 had of them."""
    return [_read_hole(data) for _ in range(data.within(6, 0, 40))]


def _unpack_holes(text: str) -> list[PastHole]:
    data = Reader.from_text(text)
    holes = _read_holes(data)
    lowers = [read_finish(data, hole.rules) if data.flag() else None for hole in holes]
    return [
        hole._replace(lower=lower, when=when)
        for hole, lower, when in zip(holes, lowers, _read_times(data, len(holes)), strict=True)
    ]


def _write_times(out: Writer, times: list[int]) -> None:
    """They only rise, so each is written as the gap since the one before."""
    for earlier, later in pairwise([0, *times]):
        out.number(max(later - earlier, 0), 6)


def _read_times(data: Reader, count: int) -> list[int]:
    return list(accumulate(data.number(6) for _ in range(count)))


def _pack_rounds(rounds: list[PastRound]) -> str:
    out = Writer()
    out.bits(len(rounds), 4)
    for played in rounds:
        out.bits(played.serial, 16)
        write_deal(out, played.number, played.rules)
        out.score(played.total, TOTAL_BITS)
        out.flags(played.assisted, played.holes)
        for finish in played.holes:
            write_finish(out, finish)
    _write_times(out, [played.when for played in rounds])
    return out.to_text()


def _read_round(data: Reader) -> PastRound:
    serial, (number, rules), total = data.bits(16), read_deal(data), data.score(TOTAL_BITS)
    if rules.friendly:
        raise Unreadable("a friendly is in the records")
    assisted, has_card = data.flags(2)
    holes = tuple(read_finish(data, rules) for _ in range(9 * has_card))
    return PastRound(serial, number, rules, total, assisted, holes)


def _read_rounds(data: Reader) -> list[PastRound]:
    """All that version 2 had of them."""
    return [_read_round(data) for _ in range(data.within(4, 0, 10))]


def _unpack_rounds(text: str) -> list[PastRound]:
    data = Reader.from_text(text)
    rounds = _read_rounds(data)
    times = _read_times(data, len(rounds))
    return [played._replace(when=when) for played, when in zip(rounds, times, strict=True)]


def _pack_challenges(challenges: tuple[OpenedChallenge, ...]) -> str:
    out = Writer()
    out.bits(len(challenges), 2)
    for serial, rules, (holes, cleared_as_zero) in challenges:
        out.bits(serial, 16)
        write_rules(out, rules)
        out.bits(len(holes), 4)
        for finish in holes:
            write_finish(out, finish)
        out.flags(cleared_as_zero)
    return out.to_text()


def _read_challenge(data: Reader) -> OpenedChallenge:
    serial, rules = data.bits(16), read_rules(data)
    holes = tuple(read_finish(data, rules) for _ in range(data.within(4, 1, 9)))
    return OpenedChallenge(serial, rules, Challenge(holes, data.flag()))


def _unpack_challenges(text: str) -> tuple[OpenedChallenge, ...]:
    data = Reader.from_text(text)
    return tuple(_read_challenge(data) for _ in range(data.bits(2)))


def _pack_known(deals: tuple[KnownDeal, ...]) -> str:
    out = Writer()
    out.bits(len(deals), 4)
    for deal in deals:
        write_deal(out, *deal)
    return out.to_text()


def _unpack_known(text: str) -> tuple[KnownDeal, ...]:
    data = Reader.from_text(text)
    return tuple(KnownDeal(*read_deal(data)) for _ in range(data.bits(4)))


RECENT = Part[list[PastHole]](
    "recent",
    list,
    _pack_holes,
    _unpack_holes,
    unpack_2=lambda text: _read_holes(Reader.from_text(text)),
)
ROUNDS = Part[list[PastRound]](
    "rounds",
    list,
    _pack_rounds,
    _unpack_rounds,
    unpack_2=lambda text: _read_rounds(Reader.from_text(text)),
)
CHALLENGES = Part[tuple[OpenedChallenge, ...]](
    "beat", tuple, _pack_challenges, _unpack_challenges, aside=True
)
KNOWN = Part[tuple[KnownDeal, ...]]("known", tuple, _pack_known, _unpack_known, aside=True)
