"""A club's page: the news, one day, a month or a week, and the winners."""

from datetime import date
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from ...clubs.averages import FEWEST_DAYS
from ...clubs.boards import ClubBoard
from ...clubs.models import Club, Member
from ...clubs.periods import Period
from ...clubs.ranking import MISSED_DAY, Ranking
from ...play import links
from .. import words
from ..visit import Visit
from . import news, rows
from .naming import score_of


class Winners(NamedTuple):
    """Of a day, a week or a month."""

    when: str
    address: str
    who: str
    own_score: str = ""


class ClubPage(NamedTuple):
    club: Club
    reader: Member
    alone: bool
    news: list[str]
    yesterday: Winners | None
    day: str
    is_today: bool
    play: str
    """The day's deal, while the reader can play it and has not finished it."""
    beside: str
    """With a member's id, their hole beside the reader's. Empty until the reader has finished."""
    others_played: bool
    scores: rows.TableView
    for_a_chat: str
    period: str
    by_week: bool
    averages: rows.TableView
    periods: list[Winners]
    days: list[Winners]
    missed_day: int = MISSED_DAY
    fewest_days: int = FEWEST_DAYS


def club_page(
    board: ClubBoard, reader: Member, visit: Visit, finished: bool, by_week: bool
) -> ClubPage:
    roster, ranking, day = board.roster, board.day, board.day.period.first
    address, days_ago = links.path("club", roster.club.key), (visit.today - day).days
    members_only = visit.origin + _on(links.path("club", roster.club.handle), day)
    shown, waiting = board.weeks[0] if by_week else board.months[0], ranking.still_to_play(roster)
    eve = [one for one in board.days if one.period.first == ranking.period.eve and days_ago == 0]
    lines = [news.who_leads(ranking, days_ago), news.who_is_missing(waiting) if waiting else ""]
    played = [one for one in board.weeks + board.months if one.rows]
    return ClubPage(
        club=roster.club,
        reader=reader,
        alone=len(roster.members) == 1,
        news=list(filter(None, lines)) if ranking.rows else [],
        yesterday=_of_day(eve[0], reader, address, days_ago=1) if eve else None,
        day=words.day_name(day),
        is_today=days_ago == 0,
        play="" if finished or days_ago < 0 else links.path("day", day.isoformat()),
        beside=f"{address}beside/{day.isoformat()}/" if finished else "",
        others_played=any(row.member != reader for _rank, row in ranking.rows),
        scores=rows.day_table(ranking, roster),
        for_a_chat=news.for_a_chat(roster.club, ranking, waiting, members_only),
        period=_period_name(shown.period),
        by_week=by_week,
        averages=rows.average_table(shown, board.days),
        periods=[_of_period(one, address, board.around) for one in played],
        days=[_of_day(one, reader, address) for one in board.days],
    )


def _of_period(ranking: Ranking, address: str, around: date) -> Winners:
    period = ranking.period
    link = _on(address, min(period.last, around)) + ("&week=1" if period.is_week else "")
    return Winners(_period_name(period), f"{link}#period", news.who_leads(ranking))


def _of_day(top: Ranking, reader: Member, address: str, days_ago: int | None = None) -> Winners:
    day, own = top.period.first, top.place_of(reader)
    score = _("You scored %(score)s.") % {"score": score_of(own[1])} if own else ""
    who = news.who_leads(top, days_ago)
    return Winners(words.short_day_name(day), _on(address, day), who, score)


def _period_name(period: Period) -> str:
    if period.is_week:
        return _("The week from %(day)s") % {"day": words.short_day_name(period.first)}
    return capfirst(date_format(period.first, "YEAR_MONTH_FORMAT"))


def _on(address: str, day: date) -> str:
    return f"{address}?day={day.isoformat()}"
