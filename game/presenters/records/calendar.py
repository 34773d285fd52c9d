"""One month of the daily calendar."""

from calendar import Calendar
from collections.abc import Collection, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _

from ...engine.deals import FIRST_DAILY
from ...engine.layouts import GOLF
from ...engine.scoring import is_cleared, shown
from ...play import days, links
from ...records.dailies import Dailies
from ...records.facts import Outcome
from .. import words
from ..visit import Visit

_MOST_DAYS_OPEN = 3


class Cell(NamedTuple):
    number: int
    name: str
    today: bool
    address: str
    """Empty for a day that is still to come."""
    is_open: bool
    """It can still be played on time."""
    started: bool
    score: str
    mark: str
    played: Outcome | None


class OpenDay(NamedTuple):
    """A day gone by that can still be played on time."""

    address: str
    text: str


class CalendarMonth(NamedTuple):
    name: str
    weekdays: list[str]
    weeks: list[list[Cell | None]]
    before: str
    after: str
    streak: int
    longest: int
    open_days: list[OpenDay]
    finished: int
    days: int


def month(
    first: date,
    dailies: Dailies,
    begun: Collection[date],
    visit: Visit,
    first_weekday: int,
    plain: bool,
) -> CalendarMonth:
    """Weekdays count from Monday as 0."""
    today = visit.today

    def cell(day: date) -> Cell:
        played = dailies.firsts.get(day)
        score = played.score if played else None
        started = not played and (day in begun or day in dailies.given_up)
        return Cell(
            day.day,
            words.day_name(day),
            day == today,
            links.path("day", day.isoformat()) if day <= today or started or played else "",
            day <= today and dailies.is_open(day),
            started,
            "" if score is None else words.signed(shown(score, plain)),
            "" if score is None else _mark(score),
            played,
        )

    calendar = Calendar(first_weekday)
    before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    whole = [first + timedelta(day) for day in range((after - first).days)]
    return CalendarMonth(
        date_format(first, "YEAR_MONTH_FORMAT"),
        [str(WEEKDAYS_ABBR[weekday]) for weekday in calendar.iterweekdays()],
        [
            [cell(day) if day.month == first.month else None for day in week]
            for week in calendar.monthdatescalendar(first.year, first.month)
        ],
        links.path("month", f"{before:%Y-%m}") if before >= FIRST_DAILY else "",
        links.path("month", f"{after:%Y-%m}") if after <= today else "",
        dailies.streak,
        max(dailies.longest, dailies.streak),
        list(_open_days(dailies, visit)),
        sum(day in dailies.firsts for day in whole),
        len(whole),
    )


def _mark(score: int) -> str:
    if is_cleared(score):
        return "cleared"
    return "won" if score <= GOLF.par else "played"


def _open_days(dailies: Dailies, visit: Visit) -> Iterator[OpenDay]:
    for back in range(_MOST_DAYS_OPEN, 0, -1):
        day = visit.today - timedelta(back)
        if dailies.is_open(day):
            closes = days.end_everywhere(day + timedelta(day in dailies.begun))
            local = timezone.localtime(closes, visit.zone)
            facts = {
                "day": words.short_day_name(day),
                "time": time_format(local, "H:i"),
                "date": words.short_day_name(local.date()),
            }
            text = _("%(day)s still counts for your streak until %(time)s on %(date)s.") % facts
            yield OpenDay(links.path("day", day.isoformat()), text)
