"""Two record books as one. Nothing that either had is lost, and no game is counted twice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from datetime import date
from operator import attrgetter
from typing import NamedTuple, TypeVar

from ..engine.deals import daily_number
from ..engine.rules import Rules
from .book import ORIGINS_KEPT, UNKNOWN_ORIGIN, Records, Tally
from .dailies import DAYS_KEPT, Dailies, Day
from .finishes import HOLES_KEPT, ROUNDS_KEPT, PastHole, PastRound, worth_remembering
from .streaks import Streak

Past = TypeVar("Past", PastHole, PastRound)

_DAYS_THAT_TELL = 3
"""Two saves that agree on this many dailies, and differ on none, were once the same save."""


class History(NamedTuple):
    """A save's past, with every result final."""

    records: Records
    recent: list[PastHole]
    rounds: list[PastRound]

    def finished_at(self, day: date) -> int | None:
        number = daily_number(day)
        return next((h.when for h in self.recent if h.deal == number and not h.casual), None)


def merged(own: History, other: History) -> History:
    related = _are_related(own, other)
    ours, theirs = own.records, other.records
    records = deepcopy(ours)
    for rules, tally in theirs.tallies.items():
        if related:
            records.tallies[rules] = _caught_up(
                _with_new_games(own, other, rules), _with_new_games(other, own, rules)
            )
        else:
            records.tallies[rules] = _added(ours.tallies[rules], tally)
    records.streak = _better(ours.streak, theirs.streak)
    for bests, more in (
        (records.best_deals, theirs.best_deals),
        (records.best_rounds, theirs.best_rounds),
    ):
        bests.update({key: min(score, bests.get(key, score)) for key, score in more.items()})
    records.dailies = _dailies(own, other, related)
    records.achievements |= theirs.achievements
    records.old_deals = ours.old_deals or theirs.old_deals
    kept = ours.origins if related else ours.origins[: ORIGINS_KEPT - 2]
    records.origins = list(dict.fromkeys([*kept, *theirs.origins]))[:ORIGINS_KEPT]
    holes = [
        _with_lowest(hole, [*own.recent, *other.recent])
        for hole in _in_order(own.recent, other.recent)
    ]
    rounds = _in_order(own.rounds, other.rounds)
    return History(records, worth_remembering(holes), rounds[-ROUNDS_KEPT:])


def _are_related(own: History, other: History) -> bool:
    """Whether they have games in common: one is a copy of the other, or has been merged into it."""
    origins = {*own.records.origins} & {*other.records.origins}
    if origins - {UNKNOWN_ORIGIN} or _share_any(own.recent, other.recent):
        return True
    if not origins:
        return False
    # Both are older than origins, so only a likeness can tell.
    ours, theirs = own.records.dailies.days, other.records.dailies.days
    agree = [ours[day] == theirs[day] for day in ours.keys() & theirs.keys()]
    return (
        _share_any(own.rounds, other.rounds)
        or (len(agree) >= _DAYS_THAT_TELL and all(agree))
        or _may_have_forgotten(own, other)
        or _may_have_forgotten(other, own)
    )


def _share_any(ours: Sequence[Past], theirs: Sequence[Past]) -> bool:
    return not {one.identity for one in ours}.isdisjoint(one.identity for one in theirs)


def _may_have_forgotten(later: History, earlier: History) -> bool:
    tallies = later.records.tallies
    played = sum(tally.played for tally in tallies.values())
    return played > len(later.recent) and all(
        tally.scores <= tallies[rules].scores and tally.played <= tallies[rules].played
        for rules, tally in earlier.records.tallies.items()
    )


def _with_new_games(own: History, other: History, rules: Rules) -> Tally:
    """Our tally, and those of their games that are recent enough for us to know that we lack."""
    tally = deepcopy(own.records.tallies[rules])
    known = {hole.identity: hole.lowest.score for hole in own.recent}
    for hole in _since(own.recent, HOLES_KEPT, other.recent):
        if hole.rules == rules and hole.identity not in known:
            tally.scores[hole.lowest.score] += 1
    for hole in other.recent:
        score = known.get(hole.identity, hole.lowest.score)
        if hole.rules == rules and hole.lowest.score < score:
            tally.improve(score, hole.lowest.score)
    rounds = {played.identity for played in own.rounds}
    new_rounds = _since(own.rounds, ROUNDS_KEPT, other.rounds)
    tally.rounds += sum(one.rules == rules and one.identity not in rounds for one in new_rounds)
    return tally


def _since(ours: Sequence[Past], kept: int, theirs: Sequence[Past]) -> list[Past]:
    """Those of theirs from the time of which we remember everything."""
    start = ours[-kept].when if len(ours) >= kept else 0
    return [one for one in theirs if one.when > start]


def _added(ours: Tally, theirs: Tally) -> Tally:
    return Tally(
        ours.scores + theirs.scores,
        ours.given_up + theirs.given_up,
        max(ours.longest_run, theirs.longest_run),
        _better(ours.streak, theirs.streak),
        ours.rounds + theirs.rounds,
    )


def _caught_up(ours: Tally, theirs: Tally) -> Tally:
    """The fewest games with which there are as many at or under each score as either side has."""
    scores: Counter[int] = Counter()
    for score in sorted({*ours.scores, *theirs.scores}):
        scores[score] = max(ours.won(score), theirs.won(score)) - scores.total()
    return Tally(
        +scores,
        max(ours.played, theirs.played) - scores.total(),
        max(ours.longest_run, theirs.longest_run),
        _better(ours.streak, theirs.streak),
        max(ours.rounds, theirs.rounds),
    )


def _better(ours: Streak, theirs: Streak) -> Streak:
    current = max(ours.current, theirs.current)
    return Streak(max(ours.longest, theirs.longest), [current] if current else [])


def _in_order(ours: Sequence[Past], theirs: Sequence[Past]) -> list[Past]:
    """Oldest first. Of a game that both have, the one that was finished first."""
    known = {one.identity for one in ours}
    both: list[Past] = [one for one in theirs if not one.when and one.identity not in known]
    both.extend(ours)
    both.extend(theirs)
    both.sort(key=attrgetter("when"))
    earliest: dict[tuple[int, int], Past] = {}
    for one in both:
        earliest.setdefault(one.identity, one)
    return list(earliest.values())


def _with_lowest(hole: PastHole, others: Iterable[PastHole]) -> PastHole:
    twins = (other.lowest for other in others if other.identity == hole.identity)
    lowest = min([hole.lowest, *twins], key=lambda finish: finish.score)
    return hole if lowest == hole.lowest else hole._replace(lower=lowest)


def _dailies(own: History, other: History, related: bool) -> Dailies:
    ours, theirs = own.records.dailies, other.records.dailies
    days = {day: _first(day, own, other) for day in sorted({*ours.days, *theirs.days})}
    on_both = sum(bool(ours.result(day) and theirs.result(day)) for day in days)
    in_all = sum(played.score is not None for played in days.values())
    finished = max(ours.finished, theirs.finished, min(in_all, DAYS_KEPT))
    dailies = Dailies(
        dict(list(days.items())[-DAYS_KEPT:]),
        longest=max(ours.longest, theirs.longest),
        finished=finished if related else ours.finished + theirs.finished - on_both,
    )
    dailies.join(*ours.spans, *theirs.spans, *dailies.days_on_time())
    return dailies


def _first(day: date, own: History, other: History) -> Day:
    """A finish that its save no longer times is the older one."""

    def order(side: History) -> tuple[bool, bool, int]:
        played = side.records.dailies.days[day]
        return played.score is None, played.late, side.finished_at(day) or 0

    sides = (side for side in (own, other) if day in side.records.dailies.days)
    return min(sides, key=order).records.dailies.days[day]
