"""The recent holes, the recent rounds, and the deals that the player has had help with."""

from ...encoding.bits import Reader, Unreadable, Writer
from ...play.player import KnownDeal
from ...records.finishes import PastHole, PastRound
from ..parts import Part
from .fields import TOTAL_BITS, read_deal, read_finish, write_deal, write_finish


def _pack_holes(holes: list[PastHole]) -> str:
    out = Writer()
    out.bits(len(holes), 6)
    for hole in holes:
        out.bits(hole.serial, 16)
        write_deal(out, hole.deal, hole.rules)
        write_finish(out, hole.finish)
        out.flags(hole.casual)
    return out.to_text()


def _read_hole(data: Reader) -> PastHole:
    serial, (deal, rules) = data.bits(16), read_deal(data)
    return PastHole(serial, deal, rules, read_finish(data, rules), data.flag())


def _unpack_holes(text: str) -> list[PastHole]:
    data = Reader.from_text(text)
    return [_read_hole(data) for _ in range(data.within(6, 0, 40))]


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
    return out.to_text()


def _read_round(data: Reader) -> PastRound:
    serial, (number, rules), total = data.bits(16), read_deal(data), data.score(TOTAL_BITS)
    if rules.friendly:
        raise Unreadable("a friendly is in the records")
    assisted, has_card = data.flags(2)
    holes = tuple(read_finish(data, rules) for _ in range(9 * has_card))
    return PastRound(serial, number, rules, total, assisted, holes)


def _unpack_rounds(text: str) -> list[PastRound]:
    data = Reader.from_text(text)
    return [_read_round(data) for _ in range(data.within(4, 0, 10))]


def _pack_known(deals: tuple[KnownDeal, ...]) -> str:
    out = Writer()
    out.bits(len(deals), 4)
    for deal in deals:
        write_deal(out, *deal)
    return out.to_text()


def _unpack_known(text: str) -> tuple[KnownDeal, ...]:
    data = Reader.from_text(text)
    return tuple(KnownDeal(*read_deal(data)) for _ in range(data.bits(4)))


RECENT = Part[list[PastHole]]("recent", list, _pack_holes, _unpack_holes)
ROUNDS = Part[list[PastRound]]("rounds", list, _pack_rounds, _unpack_rounds)
KNOWN = Part[tuple[KnownDeal, ...]]("known", tuple, _pack_known, _unpack_known, aside=True)
