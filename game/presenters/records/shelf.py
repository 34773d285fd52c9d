"""The shelf of started games."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...encoding.parsing import rules_query
from ...engine.rules import RELATIVES, Rules
from ...play import links, shelf
from ...play.matches import Match
from ...play.player import Player
from .. import words


class ShelfRow(NamedTuple):
    serial: int
    name: str
    progress: str
    address: str
    counts_as_lost: bool


class Offer(NamedTuple):
    """A game that can be started, as a round or a single deal."""

    game: str
    name: str
    about: str
    query: str


class ShelfView(NamedTuple):
    rows: list[ShelfRow]
    room: int
    offers: list[Offer]


def shelf_view(player: Player) -> ShelfView:
    offers = [
        Offer(
            rules.layout.name,
            words.game_name(rules),
            _(words.game_words(rules).about),
            f"?{rules_query(rules)}" if rules.relative else "",
        )
        for rules in (Rules(), *RELATIVES.values())
    ]
    return ShelfView([shelf_row(match) for match in shelf.under_way(player)], shelf.ROOM, offers)


def shelf_row(match: Match) -> ShelfRow:
    rules, left = match.rules, match.hole.game.position.left
    details = [
        words.hole_name(match, speaks_golf=not match.rules.relative) if match.kind.has_card else "",
        words.outcome(left),
        _("Total %(total)s") % {"total": words.signed(match.total)} if match.earlier else "",
        "" if match.kind.dated else words.rules_line(rules),
        _("challenge") if match.challenge else "",
    ]
    name, progress = words.name_of(match.key), words.dotted(*details)
    return ShelfRow(match.serial, name, progress, links.address(match.key), match.unsettled)
