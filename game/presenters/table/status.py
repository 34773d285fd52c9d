"""What stands above the cards."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...play.table import Table
from .. import words
from ..visit import Visit


class Status(NamedTuple):
    heading: str
    details: str
    to_beat: str
    left: int


def status(table: Table, visit: Visit) -> Status:
    match, rules = table.match, table.match.rules
    details = words.dotted(
        words.game_name(rules) if rules.relative and match.kind.has_card else "",
        round_total(table) if match.earlier else "",
        "" if match.kind.counts else _("Practice: it does not count"),
        words.unusual_rules(rules, table.settings.rules),
    )
    return Status(_heading(table, visit), details, to_beat(table), table.game.position.left)


def round_total(table: Table) -> str:
    match = table.match
    total = _("Total %(total)s") % {"total": words.signed(table.total)}
    standing = words.against_par(match.total, match.rules.layout.par * len(match.card))
    return words.dotted(total, standing if table.speaks_golf else "")


def to_beat(table: Table) -> str:
    if not (challenge := table.match.challenge):
        return ""
    score = table.shown(challenge.total)
    if score < 0 and table.counts_cards_only:
        # Translators: a cleared table, with so many cards still in the stock. There is little room.
        return _("%(count)d to spare") % {"count": -score}
    return words.signed(score)


def hole_name(table: Table) -> str:
    return words.hole_name(table.match.key, table.match.hole_number, table.settings.plain)


def _heading(table: Table, visit: Visit) -> str:
    key = table.match.key
    if key.kind.has_card:
        return hole_name(table)
    if key.kind.dated:
        return _("Today’s deal") if key.day == visit.today else words.day_name(key.day)
    return words.game_name(key.rules) if key.rules.relative else _("One deal")
