"""What a family would say of a club's day, and the lines that they would send each other."""

from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from ...clubs.models import Club, Member
from ...clubs.ranking import Ranking, Row
from .. import words
from .naming import listed, marked_up, score_of

MOST_SHARED = 10

# By how long ago the day was for the reader, and whether it is decided: for one leader, and a tie.
_LEADERS = {
    (0, False): (
        gettext_noop("%(names)s leads today with %(score)s."),
        gettext_noop("%(names)s share the lead today."),
    ),
    (1, False): (
        gettext_noop("%(names)s leads yesterday’s deal with %(score)s, but it is still open."),
        gettext_noop("%(names)s lead yesterday’s deal, but it is still open."),
    ),
    (1, True): (
        gettext_noop("%(names)s won yesterday with %(score)s."),
        gettext_noop("%(names)s shared yesterday’s win."),
    ),
    (None, False): (
        gettext_noop("%(names)s leads with %(score)s."),
        gettext_noop("%(names)s share the lead."),
    ),
    (None, True): (
        gettext_noop("%(names)s won with %(score)s."),
        gettext_noop("%(names)s shared the win."),
    ),
}


def who_leads(ranking: Ranking, days_ago: int | None = None) -> str:
    """HTML, which is empty if nobody has played."""
    if not (leaders := ranking.leaders):
        return ""
    alone, tied = _LEADERS.get((days_ago, ranking.decided), _LEADERS[None, ranking.decided])
    decimals = int(ranking.period.first != ranking.period.last)
    each_has_a_score = len(leaders) > 1 and any(row.net != row.score for row in leaders)
    # Translators: one of several who share a lead, each of whom made a different score.
    each = escape(_("%(name)s with %(score)s")) if each_has_a_score else "%(name)s"

    def facts(row: Row) -> dict[str, str]:
        return {"name": marked_up(row.member), "score": escape(score_of(row, decimals))}

    names = listed(leaders, lambda row: each % facts(row))
    sentence = escape(_(alone if len(leaders) == 1 else tied))
    return mark_safe(sentence % {"names": names, "score": escape(score_of(leaders[0], decimals))})


def who_is_missing(waiting: list[Member]) -> str:
    return mark_safe(escape(_("Still to play: %(names)s.")) % {"names": listed(waiting, marked_up)})


def for_a_chat(club: Club, day: Ranking, waiting: list[Member], address: str) -> str:
    lines = [words.dotted(club.name, words.short_day_name(day.period.first))]
    for rank, row in day.rows[:MOST_SHARED]:
        facts = {"rank": rank, "name": row.member.nickname, "score": score_of(row)}
        assisted = _("%(rank)d. %(name)s: %(score)s (assisted)")
        lines.append((assisted if row.assisted else _("%(rank)d. %(name)s: %(score)s")) % facts)
    if len(day.rows) > MOST_SHARED:
        lines.append("…")
    if waiting:
        names = listed(waiting, lambda member: member.nickname)
        lines.append(_("Still to play: %(names)s.") % {"names": names})
    return "\n".join([*lines, address])
