"""The started games, and those that can be started."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...encoding.parsing import rules_query
from ...engine.rules import RELATIVES, Rules
from ...engine.scoring import shown
from ...play import links
from ...play.matches import Match
from .. import words


class GameRow(NamedTuple):
    field: str
    """What a form calls it."""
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


def offers() -> list[Offer]:
    return [
        Offer(
            rules.layout.name,
            words.game_name(rules),
            _(words.game_words(rules).about),
            f"?{rules_query(rules)}" if rules.relative else "",
        )
        for rules in (Rules(), *RELATIVES.values())
    ]


def game_row(match: Match, plain: bool) -> GameRow:
    rules, left = match.rules, match.hole.game.position.left
    total = sum(shown(finish.score, plain) for finish in match.card)
    details = [
        words.hole_name(match.key, match.hole_number, plain) if match.kind.has_card else "",
        words.outcome(left),
        _("Total %(total)s") % {"total": words.signed(total)} if match.earlier else "",
        "" if match.kind.dated else words.rules_line(rules),
        _("challenge") if match.challenge else "",
    ]
    name, progress = words.name_of(match.key), words.dotted(*details)
    field = f"{match.kind.name} {match.key.number} {rules_query(rules)}"
    return GameRow(field, name, progress, links.address(match.key), match.unsettled)
