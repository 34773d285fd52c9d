"""What a family would say of a club's day, and the lines that they would send each other."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from ...clubs.days import DayTable
from ...clubs.models import Club
from .. import words
from .naming import listed, naming

MOST_SHARED = 10

# By how long ago the day was for the reader, and whether it is decided: for one leader, and a tie.
_LEADERS = {
    (0, False): (
        gettext_noop("%(names)s leads today with %(score)s."),
        gettext_noop("%(names)s share the lead today."),
    ),
    (0, True): (
        gettext_noop("%(names)s won today with %(score)s."),
        gettext_noop("%(names)s share today’s win."),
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


def who_leads(table: DayTable, days_ago: int | None = None) -> str:
    """Empty if nobody has played."""
    if not (leaders := table.leaders):
        return ""
    alone, tied = _LEADERS[days_ago if days_ago in (0, 1) else None, table.decided]
    sentence = _(alone if len(leaders) == 1 else tied)
    members = [leader.member for leader in leaders]
    return naming(sentence, members, score=words.signed(leaders[0].score))


def who_is_missing(table: DayTable) -> SafeString | None:
    if table.is_open and table.scores and table.absent:
        return naming(_("Still to play: %(names)s."), table.absent)
    return None


def for_a_chat(club: Club, table: DayTable, address: str) -> str:
    lines = [words.dotted(club.name, words.short_day_name(table.day))]
    for rank, score in table.scores[:MOST_SHARED]:
        if score.assisted:
            line = _("%(rank)d. %(name)s: %(score)s (assisted)")
        elif score.allowance:
            line = _("%(rank)d. %(name)s: %(score)s (net %(net)s)")
        else:
            line = _("%(rank)d. %(name)s: %(score)s")
        facts = {"rank": rank, "name": score.member.nickname, "score": words.signed(score.score)}
        lines.append(line % {**facts, "net": words.signed(score.net / 10, 1)})
    if len(table.scores) > MOST_SHARED:
        lines.append("…")
    if table.is_open and table.absent:
        lines.append(_("Still to play: %(names)s.") % {"names": listed(table.absent)})
    return "\n".join([*lines, address])
