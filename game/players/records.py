"""Reading a player's facts for the records. No query here grows in number with their history."""

from collections.abc import Iterable
from datetime import date, datetime
from itertools import starmap

from django.db.models import F, Q
from django.utils import timezone

from ..encoding.parsing import rules_query
from ..engine.deals import daily_day, daily_number
from ..play.kinds import DAILY
from ..records.achievements import reached
from ..records.book import GOLF_RULES, Records
from ..records.dailies import Dailies
from ..records.facts import Answer, Card, Outcome
from ..records.grades import HANDICAP_HOLES
from ..records.practice import Progress
from .history import achievements_of, carried_by
from .models import (
    EARLIEST_FIRST,
    LATEST_FIRST,
    AchievementRow,
    AnswerRow,
    CardRow,
    MatchRow,
    OutcomeRow,
    Outcomes,
    Player,
    at_most_par,
)

NEWCOMERS_HOLES = 3
# The totals need none of the fields from `moves` on, which are the slow ones to read.
_COUNTED_FIELDS = Outcome.__struct_fields__[: Outcome.__struct_fields__.index("moves")]


def records_of(player: Player) -> Records:
    cards = CardRow.objects.of(player).values_list("number", "rules", "total", "assisted")
    outcomes = _for_counting(OutcomeRow.objects.of(player))
    return Records.of(outcomes, starmap(Card, cards), carried_by(player), _begun_on_time(player))


def dailies_of(player: Player) -> Dailies:
    outcomes = _for_counting(OutcomeRow.objects.of(player).filter(kind=DAILY.name))
    return Dailies.of(outcomes, carried_by(player), _begun_on_time(player))


def first_daily_finish(player: Player, day: date) -> Outcome | None:
    finishes = OutcomeRow.objects.of(player).finishes()
    of_the_day = finishes.filter(kind=DAILY.name, number=daily_number(day))
    return next(of_the_day.order_by(*EARLIEST_FIRST)[:1].facts(Outcome), None)


def recent_holes(player: Player, count: int = HANDICAP_HOLES) -> list[Outcome]:
    """The first finishes of the last holes, oldest first."""
    return _last(OutcomeRow.objects.of(player), count)


def is_newcomer(player: Player) -> bool:
    """Until their fourth hole is finished they get no skill mark, and a kind first round."""
    holes = OutcomeRow.objects.of(player).finishes().values("deal").distinct()
    return len(holes[: NEWCOMERS_HOLES + 1]) <= NEWCOMERS_HOLES


def has_won_only_once(player: Player) -> bool:
    wins = OutcomeRow.objects.of(player).finishes().filter(at_most_par())
    return len(wins.values("pk")[:2]) == 1


def handicap_holes(player: Player, before: datetime | None = None) -> list[Outcome]:
    """The last twenty unaided holes of Golf whose moves are known, oldest first."""
    golf = OutcomeRow.objects.of(player).filter(rules__in=map(rules_query, GOLF_RULES))
    if before:
        golf = golf.filter(Q(at__lt=before) | Q(at=None))
    return _last(golf.filter(assisted=False).exclude(moves=""), HANDICAP_HOLES)


def progress_of(player: Player) -> Progress:
    answers = AnswerRow.objects.of(player).order_by(F("at").asc(nulls_first=True), "pk")
    return Progress.of(list(answers.facts(Answer)), carried_by(player))


def answer(player: Player, question: str, right: bool | None = None) -> None:
    """Only a position's first answer counts."""
    first = {"right": right, "at": timezone.now()}
    AnswerRow.objects.get_or_create(player=player, question=question, defaults=first)


def award(player: Player, positions: Iterable[int]) -> tuple[int, ...]:
    """Enter these achievements, and return those that are new."""
    earned = sorted(set(positions) - achievements_of(player))
    AchievementRow.objects.bulk_create(AchievementRow(player=player, position=n) for n in earned)
    return tuple(earned)


def award_all_reached(player: Player) -> tuple[int, ...]:
    return award(player, reached(records_of(player)))


def _begun_on_time(player: Player) -> list[date]:
    begun = MatchRow.objects.of(player).filter(kind=DAILY.name, stage=MatchRow.Stage.UNDER_WAY)
    on_time = begun.exclude(state__has_key="begun_late").values_list("number", flat=True)
    return list(map(daily_day, on_time))


def _for_counting(outcomes: Outcomes) -> list[Outcome]:
    return list(starmap(Outcome, outcomes.order_by(*EARLIEST_FIRST).values_list(*_COUNTED_FIELDS)))


def _last(outcomes: Outcomes, count: int) -> list[Outcome]:
    return list(outcomes.first_finishes().order_by(*LATEST_FIRST)[:count].facts(Outcome))[::-1]
