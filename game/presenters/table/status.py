"""What stands above the cards."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...play.table import Table
from .. import words
from ..visit import Visit


class Status(NamedTuple):
    heading: str
    subheading: str
    house_rules: str
    record: str
    """The player's lowest unaided score."""
    assisted_record: str
    """Their lowest assisted one, if that is lower."""
    total: str
    to_par: str
    to_beat: str
    left: int


def status(table: Table, visit: Visit) -> Status:
    match = table.match
    par = match.rules.layout.par * len(match.card)
    return Status(
        *_titles(table, visit),
        words.house_rules(match.rules),
        *_records(table),
        total=words.signed(match.total) if match.kind.has_card else "",
        to_par=words.to_par(match.total, par) if match.kind.has_card else "",
        to_beat=to_beat(table),
        left=table.game.position.left,
    )


def to_beat(table: Table) -> str:
    challenge = table.match.challenge
    return words.signed(table.shown(challenge.total)) if challenge else ""


def _titles(table: Table, visit: Visit) -> tuple[str, str]:
    match, key = table.match, table.match.key
    name, deal = words.name_of(key), _("deal %(number)s") % {"number": table.game.number}
    if key.kind.has_card:
        return words.hole_name(match), words.dotted(name, deal)
    if key.kind.dated:
        heading = _("Today’s deal") if key.day == visit.today else words.day_name(key.day)
        return heading, words.dotted(_("Daily"), deal)
    if not key.kind.counts:
        return name, _("Practice: it does not count")
    return name, _("Par %(par)s") % {"par": words.signed(table.shown(key.rules.layout.par))}


def _records(table: Table) -> tuple[str, str]:
    bests, rules = table.player.standing.best_deals, table.match.rules
    unaided, assisted = (
        table.shown(bests[rules, marked]) if (rules, marked) in bests else None
        for marked in (False, True)
    )
    lower = assisted is not None and (unaided is None or assisted < unaided)
    return (
        "–" if unaided is None else words.signed(unaided),
        words.signed(assisted) if lower and assisted is not None else "",
    )
