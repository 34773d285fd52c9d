"""The last twenty holes, each a way to its review."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...play.kinds import SINGLE
from ...play.matches import Key
from ...play.player import Player
from ...records.finishes import HOLES_KEPT, PastHole
from ...records.grades import Grades, fingerprint
from .. import words
from .figures import figure
from .review_links import hole_links


class RecentHole(NamedTuple):
    score: str
    mark: str
    name: str
    details: str
    review: str
    cost: str
    """Empty until the hole is graded, and for one that has no grade."""


def recent_holes(player: Player, grades: Grades) -> list[RecentHole]:
    as_zero = player.settings.cleared_as_zero
    holes = reversed(player.recent[-HOLES_KEPT:])
    return [_row(hole, as_zero and hole.casual, grades) for hole in holes]


def _row(hole: PastHole, as_zero: bool, grades: Grades) -> RecentHole:
    rules, game = hole.rules, hole.game
    score, par = (max(n, 0) if as_zero else n for n in (hole.finish.score, rules.layout.par))
    details = [
        "" if rules.relative else words.king_rule_name(rules.king),
        words.house_rules(rules),
        _("assisted") if hole.finish.assisted else "",
    ]
    found = game and hole_links(Key(SINGLE, hole.deal, rules), game, as_zero)
    grade = game and grades.get(fingerprint(game))
    return RecentHole(
        words.signed(score),
        words.par_mark(score, par),
        words.name_of(Key(SINGLE, hole.deal, rules)),
        " · ".join(filter(None, details)),
        found.review if found else "",
        figure(grade.cost).shown if grade else "",
    )
