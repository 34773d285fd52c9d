"""A player's finished holes and rounds, a page at a time, and the grades that show progress."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q
from msgspec import convert

from ..encoding.parsing import RULES_BY_QUERY, rules_query
from ..engine.rounds import HOLES
from ..play.kinds import DAILY, ROUND
from ..records.book import GOLF_RULES
from ..records.facts import Card, Grade, Outcome, in_time, to_share
from ..records.grades import FEWEST_HOLES
from ..records.trend import MOST_COMPARED, Trend
from .models import (
    EARLIEST_FIRST,
    LATEST_FIRST,
    WHICH_HOLE,
    CardRow,
    OutcomeRow,
    Outcomes,
    Player,
    at_most_par,
)
from .transactions import release_connection

PAGE_SIZE = 50
_ROWS_A_QUERY = 500


class Narrowing(NamedTuple):
    game: str = ""
    kind: str = ""
    won: bool = False


class PastHole(NamedTuple):
    first: Outcome
    counted: Outcome
    """The lowest finish, or a daily's first."""
    shared: Outcome
    """The one that a challenge sends, which may come from another game with the same cards."""


class PastRound(NamedTuple):
    row: int
    card: Card


class Page(NamedTuple):
    holes: list[PastHole]
    rounds: list[PastRound]
    """Those that were finished among these holes."""
    has_more: bool


def page_of(player: Player, narrowing: Narrowing, number: int, size: int = PAGE_SIZE) -> Page:
    """The latest first. Each round is on the page of the last hole that was finished by then."""
    start = (number - 1) * size
    firsts = _first_finishes(player, narrowing)
    # The holes on either side of the page say where its rounds begin and end.
    found = list(firsts[max(start - 1, 0) : start + size + 1].facts(Outcome))
    later = found.pop(0) if start and found else None
    holes, has_more = found[:size], len(found) > size
    cards = CardRow.objects.of(player).filter(_of_game(narrowing))
    if narrowing.won:
        cards = cards.filter(at_most_par("total", HOLES))
    if later:
        cards = cards.filter(_before(later.at))
    if has_more:
        cards = cards.exclude(_before(holes[-1].at))
    if narrowing.kind not in ("", ROUND.name) or (start and not holes):
        cards = cards.none()
    rounds = [PastRound(row["id"], convert(row, Card)) for row in cards.values()]
    return Page(_with_counted(player, holes), rounds, has_more)


def every_hole(player: Player) -> Iterator[PastHole]:
    """The latest first. No connection is held while the reader takes its time."""
    rows = list(_first_finishes(player, Narrowing()).values_list("pk", flat=True))
    for start in range(0, len(rows), _ROWS_A_QUERY):
        some = OutcomeRow.objects.of(player).filter(pk__in=rows[start : start + _ROWS_A_QUERY])
        holes = _with_counted(player, list(some.order_by(*LATEST_FIRST).facts(Outcome)))
        release_connection()
        yield from holes


def costs_since(player: Player, since: datetime | None) -> list[int]:
    """Of the graded holes that count for a handicap, oldest first."""
    holes = _graded(player).filter(at__gte=since) if since else _graded(player)
    return list(holes.order_by(*EARLIEST_FIRST).values_list("grade__1", flat=True))


def start_of_a_picture(player: Player) -> datetime | None:
    """How far back one must look for enough graded holes to draw, or for all that there are."""
    times = _graded(player).order_by(*LATEST_FIRST).values_list("at", flat=True)
    return min(map(in_time, times[:FEWEST_HOLES]), default=None)


def trend_of(player: Player) -> Trend:
    grades = _graded(player).values_list("grade", flat=True)
    compared = grades[: 2 * MOST_COMPARED].count() // 2
    first, latest = (
        convert(list(grades.order_by(*order)[:compared]), list[Grade])
        for order in (EARLIEST_FIRST, LATEST_FIRST)
    )
    return Trend(first, latest)


def _graded(player: Player) -> Outcomes:
    golf = OutcomeRow.objects.of(player).filter(rules__in=map(rules_query, GOLF_RULES))
    return golf.filter(assisted=False, grade__isnull=False)


def _first_finishes(player: Player, narrowing: Narrowing) -> Outcomes:
    finishes = OutcomeRow.objects.of(player).filter(_of_game(narrowing))
    if narrowing.kind:
        finishes = finishes.filter(kind=narrowing.kind)
    if narrowing.won:
        same_hole = {name: OuterRef(name) for name in WHICH_HOLE}
        won_later = Exists(Outcomes(OutcomeRow).finishes().filter(at_most_par(), **same_hole))
        finishes = finishes.filter(at_most_par() | (Q(won_later) & ~Q(kind=DAILY.name)))
    return finishes.first_finishes().order_by(*LATEST_FIRST)


def _with_counted(player: Player, firsts: list[Outcome]) -> list[PastHole]:
    finishes = OutcomeRow.objects.of(player).finishes().filter(deal__in={h.deal for h in firsts})
    of_deal = defaultdict(list)
    for finish in finishes.facts(Outcome):
        of_deal[finish.deal].append(finish)

    def past_hole(first: Outcome) -> PastHole:
        same_cards = of_deal[first.deal]
        attempts = [one for one in same_cards if one.which_hole == first.which_hole]
        lowest = min([first, *attempts], key=attrgetter("score"))
        counted = first if first.key.kind.first_finish_counts else lowest
        return PastHole(first, counted, to_share(same_cards, first.key) or counted)

    return list(map(past_hole, firsts))


def _of_game(narrowing: Narrowing) -> Q:
    same = [query for query, rules in RULES_BY_QUERY.items() if rules.layout.name == narrowing.game]
    return Q(rules__in=same) if narrowing.game else Q()


def _before(at: datetime | None) -> Q:
    """What has no time is earlier than anything, and comes on the last page."""
    return Q(at__lt=at) | Q(at=None) if at else Q(at=None)
