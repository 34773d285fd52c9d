"""What the saves of earlier releases held only as totals, and how several of them add up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from .facts import Count, Moment, Small, in_time


class Streak(NamedTuple):
    current: Count = 0
    longest: Count = 0


class CarriedTally(Struct, frozen=True, omit_defaults=True):
    """The whole totals under one set of rules, with the holes that became rows."""

    scores: dict[Small, Count] = {}
    given_up: Count = 0
    rounds: Count = 0
    longest_run: Count = 0
    streak: Streak = Streak()
    best_deals: list[tuple[Small, bool]] = []
    """Each is a score, and whether it was assisted. So are the next."""
    best_rounds: list[tuple[Small, bool]] = []
    holes_in_rows: dict[str, Small | None] = {}
    """The score that the totals took, or None for a give-up, by a name that copies share."""
    rounds_in_rows: list[str] = []

    @property
    def played(self) -> int:
        return sum(self.scores.values()) + self.given_up


class CarriedPractice(NamedTuple):
    tried: Count = 0
    solved: Count = 0
    streak: Count = 0
    form: Count = 0


class Carried(Struct, frozen=True, omit_defaults=True):
    """One save of an earlier release."""

    name: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,64}\Z")]
    """A digest of what it holds, by which it is known when it comes again."""
    origins: list[str] = []
    """Its own, and a name for each hole and round. Saves that share one are a group."""
    played_until: Moment | None = None
    tallies: dict[str, CarriedTally] = {}
    """By their rules, as a link names them."""
    golf_streak: Streak = field(default_factory=Streak)
    older_dailies: Count = 0
    """How many finished dailies did not become rows."""
    longest_daily_streak: Count = 0
    daily_streaks: list[tuple[date, Annotated[int, Meta(ge=0, le=20_000)]]] = []
    """The last day and the length of each."""
    practice: CarriedPractice = field(default_factory=CarriedPractice)


def groups(saves: Iterable[Carried]) -> list[list[Carried]]:
    """Saves that were once the same save."""
    found: list[tuple[set[str], list[Carried]]] = []
    for save in sorted(saves, key=lambda save: save.name):
        origins, group = set(save.origins), [save]
        for related in [one for one in found if not one[0].isdisjoint(origins)]:
            found.remove(related)
            origins, group = origins | related[0], related[1] + group
        found.append((origins, group))
    return [group for _origins, group in found]


def beyond_rows(group: list[Carried]) -> Iterator[tuple[str, CarriedTally]]:
    """Under each set of rules, the highest of the group's totals less all that became rows."""
    for rules in {rules for save in group for rules in save.tallies}:
        tallies = sorted((s.tallies[rules] for s in group if rules in s.tallies), key=_size)
        highest = tallies[-1]
        holes = {name: score for one in tallies for name, score in one.holes_in_rows.items()}
        whole: Counter[int | None] = Counter(
            dict([*highest.scores.items(), (None, highest.given_up)])
        )
        rest = whole - Counter(holes.values())
        # A row whose score the totals lack takes the place of their worst, so that no win is lost.
        excess = rest.total() - max(highest.played - len(holes), 0)
        for score in sorted(rest, key=lambda score: (score is None, score), reverse=True):
            taken = min(excess, rest[score])
            rest[score], excess = rest[score] - taken, excess - taken
        rounds = {name for one in tallies for name in one.rounds_in_rows}
        remainder = replace(
            highest,
            scores={score: count for score, count in rest.items() if score is not None and count},
            given_up=rest[None],
            rounds=max(max(one.rounds for one in tallies) - len(rounds), 0),
        )
        yield rules, remainder


def latest_streak(streaks: Iterable[tuple[Carried, Streak]]) -> Streak:
    """Streaks never add up, and only the save that was played last has one that may go on."""

    def lateness(pair: tuple[Carried, Streak]) -> tuple[object, ...]:
        save, streak = pair
        played = sum(tally.played for tally in save.tallies.values())
        return in_time(save.played_until), played, -streak.current

    in_order = [streak for _save, streak in sorted(streaks, key=lateness)] or [Streak()]
    return Streak(in_order[-1].current, max(streak.longest for streak in in_order))


def _size(tally: CarriedTally) -> tuple[int, int]:
    """Of two with as many games, the later has fewer given up."""
    return tally.played, -tally.given_up
