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
        words.house_rules(rules),
    )
    return Status(_heading(table, visit), details, to_beat(table), table.game.position.left)


def round_total(table: Table) -> str:
    match = table.match
    total = _("Total %(total)s") % {"total": words.signed(match.total)}
    standing = words.against_par(match.total, match.rules.layout.par * len(match.card))
    return words.dotted(total, standing if table.speaks_golf else "")


def to_beat(table: Table) -> str:
    challenge = table.match.challenge
    return words.signed(table.shown(challenge.total)) if challenge else ""


def _heading(table: Table, visit: Visit) -> str:
    key = table.match.key
    if key.kind.has_card:
        return words.hole_name(table.match, table.speaks_golf)
    if key.kind.dated:
        return _("Today’s deal") if key.day == visit.today else words.day_name(key.day)
    return words.game_name(key.rules) if key.rules.relative else _("One deal")
