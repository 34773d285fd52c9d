"""Bringing two saves together, for a private link and a transfer code alike."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ..play.assistance import KNOWN_DEALS_KEPT
from ..play.counting import catch_up
from ..play.matches import Match
from ..play.merging import merged_shelf
from ..play.shelf import SERIALS
from ..records.achievements import award
from ..records.dailies import Dailies
from ..records.grades import fingerprint, gradable
from ..records.merging import History, merged
from .formats.coach import GRADES, PRACTICE
from .formats.records import RECORDS
from .model import Save


def merge(into: Save, other: Save, let_go: Collection[str] = ()) -> None:
    """All but the settings and the clubs. Raises MustChoose, having changed nothing."""
    shelf = merged_shelf(into, other, let_go)
    history = merged(_history(into), _history(other))
    records = history.records
    shelf = [match for match in shelf if not _is_overruled(match, records.dailies)]
    for match in into.shelf:
        into.drop(match.key)
    records.holes_closed = {}
    for match in _with_own_serials(shelf):
        into.keep(match)
        records.holes_closed[match.serial] = (
            match.hole_number if match.given_up else len(match.finishes)
        )
    award(records)
    into.put(RECORDS, records)
    into.recent[:], into.rounds[:] = history.recent, history.rounds
    known = [deal for deal in other.known_deals if deal not in into.known_deals]
    into.known_deals = (*known, *into.known_deals)[-KNOWN_DEALS_KEPT:]
    graded = set(map(fingerprint, gradable(into.recent)))
    grades = into.peek(GRADES) | other.peek(GRADES)
    into.put(GRADES, {hole: grade for hole, grade in grades.items() if hole in graded})
    into.put(PRACTICE, into.peek(PRACTICE).merged(other.peek(PRACTICE)))


def _history(save: Save) -> History:
    return History(catch_up(save).as_they_stand(), save.recent, save.rounds)


def _is_overruled(match: Match, dailies: Dailies) -> bool:
    """A daily's table, where the other side's finish came first."""
    finish = match.hole.finish
    first = dailies.result(match.key.day) if match.kind.dated else None
    return bool(finish and first and (finish.score, finish.assisted) != first[:2])


def _with_own_serials(shelf: list[Match]) -> Iterator[Match]:
    taken = {match.serial for match in shelf}
    free, seen = (serial for serial in SERIALS if serial not in taken), set()
    for match in shelf:
        yield replace(match, serial=next(free)) if match.serial in seen else match
        seen.add(match.serial)
