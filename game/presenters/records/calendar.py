"""One month of the daily calendar."""

from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format

from ...engine.deals import FIRST_DAILY
from ...engine.layouts import GOLF
from ...play import links, shelf
from ...play.player import Player
from ...records.dailies import Day
from .. import words
from ..visit import Visit


class Cell(NamedTuple):
    number: int
    name: str
    today: bool
    address: str
    """Empty for a day that is still to come."""
    started: bool
    score: str
    mark: str
    played: Day | None


class Month(NamedTuple):
    name: str
    weekdays: list[str]
    weeks: list[list[Cell | None]]
    before: str
    after: str
    streak: int
    longest: int


def month(first: date, player: Player, visit: Visit, first_weekday: int) -> Month:
    """Weekdays count from Monday as 0."""
    dailies, today = player.records.dailies, visit.today
    begun = {match.key.day for match in shelf.under_way(player) if match.kind.dated}

    def cell(day: date) -> Cell:
        played = dailies.result(day)
        score = played.score if played else None
        started = not played and (day in begun or day in dailies.days)
        return Cell(
            day.day,
            words.day_name(day),
            day == today,
            links.path("day", day.isoformat()) if day <= today or started or played else "",
            started,
            "" if score is None else words.signed(score),
            "" if score is None else words.par_mark(score, GOLF.par),
            played,
        )

    calendar = Calendar(first_weekday)
    before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    return Month(
        date_format(first, "YEAR_MONTH_FORMAT"),
        [str(WEEKDAYS_ABBR[weekday]) for weekday in calendar.iterweekdays()],
        [
            [cell(day) if day.month == first.month else None for day in week]
            for week in calendar.monthdatescalendar(first.year, first.month)
        ],
        links.path("month", f"{before:%Y-%m}") if before >= FIRST_DAILY else "",
        links.path("month", f"{after:%Y-%m}") if after <= today else "",
        visit.streak(dailies),
        dailies.longest,
    )
