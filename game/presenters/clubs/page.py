"""A club's page: the news, one day, a month or a week, and the winners."""

from datetime import date
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...clubs.boards import ClubBoard
from ...clubs.days import DayLeaders
from ...clubs.models import Club, Member
from ...clubs.periods import FEWEST_DAYS, MISSED_DAY, Period, PeriodTable
from ...play import links
from .. import words
from ..visit import Visit
from . import news, rows
from .naming import naming


class Winners(NamedTuple):
    """Of a day, a week or a month."""

    when: str
    address: str
    who: str
    own_score: str = ""


class ClubPage(NamedTuple):
    club: Club
    size: int
    invitation: str
    yesterday: Winners | None
    news: list[str]
    day: str
    is_today: bool
    is_open: bool
    play: str
    """The day's deal, while the reader can play it and has not finished it."""
    finished: bool
    others_played: bool
    scores: list[rows.ScoreRow]
    absent: list[rows.AbsentRow]
    for_a_chat: str
    period: str
    by_week: bool
    averages: list[rows.AverageRow]
    periods: list[Winners]
    days: list[Winners]
    day_overtaken: bool
    period_overtaken: bool
    """A result that came late has put someone ahead of the winner."""
    missed_day: int = MISSED_DAY
    fewest_days: int = FEWEST_DAYS


def club_page(
    board: ClubBoard, reader: Member, visit: Visit, finished: bool, by_week: bool
) -> ClubPage:
    club, table, day = board.roster.club, board.day, board.day.day
    address, days_ago = links.path("club", club.key), (visit.today - day).days
    beside = f"{address}beside/{day.isoformat()}/" if finished else ""
    members_only = visit.origin + _on(links.path("club", club.handle), day)
    shown = board.weeks[0] if by_week else board.months[0]
    played = [one for one in board.weeks + board.months if one.averages]
    return ClubPage(
        club=club,
        size=len(board.roster.members),
        invitation=visit.origin + address,
        yesterday=_yesterday(board, address) if days_ago == 0 else None,
        news=list(filter(None, [news.who_leads(table, days_ago), news.who_is_missing(table)])),
        day=words.day_name(day),
        is_today=days_ago == 0,
        is_open=table.is_open,
        play="" if finished or days_ago < 0 else links.path("day", day.isoformat()),
        finished=finished,
        others_played=any(score.member != reader for _rank, score in table.scores),
        scores=rows.score_rows(table, reader, beside),
        absent=rows.absent_rows(table, reader),
        for_a_chat=news.for_a_chat(club, table, members_only) if table.scores else "",
        period=_period_name(shown.period),
        by_week=by_week,
        averages=rows.average_rows(shown, board.days, reader),
        periods=[_of_period(one, address, board.around) for one in played],
        days=[_of_day(one, board.own_scores.get(one.day), address) for one in board.days],
        day_overtaken=table.leaders != [score for rank, score in table.scores if rank == 1],
        period_overtaken=shown.leaders != [one.member for rank, one in shown.averages if rank == 1],
    )


def _yesterday(board: ClubBoard, address: str) -> Winners | None:
    who = news.who_leads(board.day_before, days_ago=1)
    return Winners("", _on(address, board.day_before.day), who) if who else None


def _of_period(table: PeriodTable, address: str, around: date) -> Winners:
    period = table.period
    query = "&week=1" if period.is_week else ""
    day = min(period.last, around)
    who = _who(table.leaders, table.decided)
    return Winners(_period_name(period), f"{_on(address, day)}{query}#period", who)


def _of_day(leaders: DayLeaders, own: int | None, address: str) -> Winners:
    return Winners(
        words.short_day_name(leaders.day),
        _on(address, leaders.day),
        _who(leaders.members, leaders.decided),
        "" if own is None else words.signed(own),
    )


def _who(members: list[Member], decided: bool) -> str:
    if decided:
        return naming(ngettext("%(names)s won", "%(names)s won", len(members)), members)
    return naming(ngettext("%(names)s leads", "%(names)s lead", len(members)), members)


def _period_name(period: Period) -> str:
    if period.is_week:
        return _("The week from %(day)s") % {"day": words.short_day_name(period.first)}
    return capfirst(date_format(period.first, "YEAR_MONTH_FORMAT"))


def _on(address: str, day: date) -> str:
    return f"{address}?day={day.isoformat()}"
