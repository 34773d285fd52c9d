"""A club's page: one day, its month and the days before.

A full club has four hundred rows, which a template's loop would take too long over.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from ...clubs import boards, days, months
from ...clubs.models import Club, Member
from ...play import links
from .. import words
from ..visit import Visit
from .membership import size

_MOST_WINNERS = 3
_OWN = mark_safe(' aria-current="true"')


class EarlierDay(NamedTuple):
    name: str
    address: str
    winners: list[str]
    more_winners: int
    own: str


class ClubPage(NamedTuple):
    name: str
    key: str
    size: str
    alone: bool
    invitation: str
    day: str
    is_today: bool
    play: str
    """The day's deal, while the reader has not finished it."""
    others_played: bool
    day_rows: SafeString
    month: str
    month_rows: SafeString
    last_month: str
    earlier: list[EarlierDay]
    missed_day: int = months.MISSED_DAY
    fewest_days: int = months.FEWEST_DAYS


def club_page(club: Club, reader: Member, day: date, visit: Visit, finished: bool) -> ClubPage:
    board = boards.board(club, day, visit.today)
    played = {score.member for _place, score in board.scores}
    finished = finished or reader.pk in played
    address, is_today = links.path("club", club.key), day == visit.today
    rows = _Rows(board.nicknames, reader.pk, is_today)
    compare = f"{address}beside/{day.isoformat()}/" if finished else ""
    month_before = day.replace(day=1) - timedelta(1)
    had_month_before = board.oldest_day <= month_before
    own = days.own_scores(reader.pk, list(board.winners))
    return ClubPage(
        name=club.name,
        key=club.key,
        size=size(len(board.nicknames)),
        alone=len(board.nicknames) == 1,
        invitation=visit.origin + address,
        day=words.day_name(day),
        is_today=is_today,
        play="" if finished else links.path("day", day.isoformat()),
        others_played=bool(played - {reader.pk}),
        day_rows=rows.of_day(board.scores, board.absent, compare),
        month=date_format(day, "YEAR_MONTH_FORMAT"),
        month_rows=rows.of_month(board.month),
        last_month=f"{address}?day={month_before.isoformat()}#month" if had_month_before else "",
        earlier=[_earlier(board, when, own.get(when), address) for when in board.winners],
    )


class _Rows(NamedTuple):
    nicknames: Mapping[int, str]
    reader: int
    is_today: bool

    def of_day(
        self, scores: list[tuple[int, days.Score]], absent: list[int], compare: str
    ) -> SafeString:
        language = get_language()
        played = [
            _score_row(
                language,
                *self._who(score.member),
                self.is_today,
                place,
                score,
                f"{compare}{score.member}/" if compare and score.member != self.reader else "",
            )
            for place, score in scores
        ]
        waiting = [_absent_row(language, *self._who(member), self.is_today) for member in absent]
        return SafeString("".join(played + waiting))

    def of_month(self, averages: list[tuple[int, months.Average]]) -> SafeString:
        language = get_language()
        rows = (_month_row(language, *self._who(row.member), place, row) for place, row in averages)
        return SafeString("".join(rows))

    def _who(self, member: int) -> tuple[str, bool]:
        return self.nicknames[member], member == self.reader


@lru_cache(maxsize=2048)
def _score_row(
    language: str, nickname: str, own: bool, today: bool, place: int, score: days.Score, link: str
) -> SafeString:
    facts = format_html(' data-member="{}" data-score="{}"', nickname, score.gross) if today else ""
    name = format_html('<a href="{}">{}</a>', link, nickname) if link else escape(nickname)
    badge = format_html(' <span class="badge">{}</span>', _("assisted")) if score.assisted else ""
    return format_html(
        '<tr{}{}><td>{}</td><th scope="row"><bdi>{}</bdi>{}</th><td>{}</td><td>{}</td></tr>',
        *(facts, _OWN if own else "", place, name, badge),
        *(words.signed(score.gross), _tenths(language, score.net)),
    )


@lru_cache(maxsize=2048)
def _absent_row(language: str, nickname: str, own: bool, today: bool) -> SafeString:
    return format_html(
        '<tr{}{}><td></td><th scope="row"><bdi>{}</bdi></th>'
        '<td colspan="2" class="quiet">{}</td></tr>',
        format_html(' data-member="{}"', nickname) if today else "",
        *(_OWN if own else "", nickname, _("still to play") if today else _("missed")),
    )


@lru_cache(maxsize=2048)
def _month_row(
    language: str, nickname: str, own: bool, place: int, average: months.Average
) -> SafeString:
    return format_html(
        '<tr{}><td>{}</td><th scope="row"><bdi>{}</bdi></th><td>{}</td><td>{}</td><td>{}</td></tr>',
        *(_OWN if own else "", place, nickname, average.played),
        *(_tenths(language, average.gross), _tenths(language, average.net)),
    )


@lru_cache(maxsize=2048)
def _tenths(language: str, tenths: int) -> str:
    return words.signed(tenths / 10, 1)


def _earlier(board: boards.Board, day: date, own: int | None, address: str) -> EarlierDay:
    winners = [board.nicknames[one] for one in board.winners[day] if one in board.nicknames]
    return EarlierDay(
        words.short_day_name(day),
        f"{address}?day={day.isoformat()}",
        winners[:_MOST_WINNERS],
        len(winners[_MOST_WINNERS:]),
        "" if own is None else words.signed(own),
    )
