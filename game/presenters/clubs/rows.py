"""A club's tables, which say under each figure what it has counted."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from ...clubs.averages import FEWEST_DAYS
from ...clubs.models import Member
from ...clubs.ranking import MISSED_DAY, Ranking, Row
from ...clubs.roster import Roster
from .. import words
from .naming import tenths

_AS_MISSED = (
    ngettext_lazy(
        "%(n)d missed day counts as %(most)d.", "%(n)d missed days count as %(most)d.", "n"
    ),
    ngettext_lazy(
        "%(n)d assisted day counts as %(most)d.", "%(n)d assisted days count as %(most)d.", "n"
    ),
    ngettext_lazy(
        "%(n)d score above %(most)d counts as %(most)d.",
        "%(n)d scores above %(most)d count as %(most)d.",
        "n",
    ),
)


class Line(NamedTuple):
    member: Member
    rank: str = ""
    score: str = ""
    net: str = ""
    for_tools: str = ""
    """A day's score, or the net of an average, in ASCII."""
    remark: str = ""
    absence: str = ""
    """Why there is no score."""


class TableView(NamedTuple):
    lines: list[Line]
    has_nets: bool
    overtaken: bool
    """The winner is no longer alone at the top."""


def day_table(day: Ranking, roster: Roster) -> TableView:
    lines = []
    for rank, row in day.rows:
        figures = tenths(row.score, 0), tenths(row.net), str(row.score // 10)
        lines.append(Line(row.member, str(rank), *figures, why(row)))
    played = {line.member.pk for line in lines}
    others = [member for member in roster.members.values() if member.pk not in played]
    absence = _("still to play") if day.is_open else _("missed")
    lines += [Line(one, absence=absence) for one in others if one.joined_on <= day.period.first]
    # A member to the east may have joined on the next day, but is in the club already.
    for one in others:
        if day.is_open and one.joined_on > day.period.first:
            starts = _("starts on %(day)s") % {"day": words.short_day_name(one.joined_on)}
            lines.append(Line(one, absence=starts))
    return _table(day, lines)


def average_table(ranking: Ranking, days: list[Ranking]) -> TableView:
    first, last = ranking.period
    won = (day for day in days if day.decided and first <= day.period.first <= last)
    wins, lines = Counter(row.member.pk for day in won for row in day.leaders), []
    for rank, row in ranking.rows:
        figures = tenths(row.score), tenths(row.net), f"{row.net / 10:.1f}"
        lines.append(Line(row.member, str(rank), *figures, _counted(row, wins[row.member.pk])))
    return _table(ranking, lines)


def why(row: Row) -> str:
    """Empty for a day's score that counts as it stands."""
    most = {"most": MISSED_DAY}
    if row.assisted:
        return _("Assisted, so it comes last that day, and counts as %(most)d in averages.") % most
    capped = _("In averages, any score above %(most)d counts as %(most)d.")
    return capped % most if row.capped else ""


def _counted(row: Row, wins: int) -> str:
    sentences = [_("Played %(played)d, won %(wins)d.") % {"played": row.played, "wins": wins}]
    for text, count in zip(_AS_MISSED, (row.missed, row.assisted, row.capped), strict=True):
        if count:
            sentences.append(text % {"n": count, "most": MISSED_DAY})
    if row.comes_last:
        latecomer = _("New members are listed last until they have %(days)d days.")
        sentences.append(latecomer % {"days": FEWEST_DAYS})
    return "\n".join(sentences)


def _table(ranking: Ranking, lines: list[Line]) -> TableView:
    has_nets = any(row.net != row.score for _rank, row in ranking.rows)
    top = [row for rank, row in ranking.rows if rank == 1]
    return TableView(lines, has_nets, overtaken=ranking.leaders != top)
