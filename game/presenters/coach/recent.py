"""The last twenty holes, each a way to its review."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.figures import skill
from ...engine.history import Game
from ...play import links
from ...play.player import Player
from ...records.finishes import HOLES_KEPT, PastHole
from ...records.grades import Grades, fingerprint
from .. import words
from .review_links import hole_links, played_in, review_heading


class RecentHole(NamedTuple):
    score: str
    name: str
    details: str
    result: str
    review: str


def recent_holes(player: Player, grades: Grades) -> list[RecentHole]:
    rounds = [played.number for played in player.rounds]
    rounds += (match.key.number for match in player.shelf if match.kind.has_card)
    return [_row(hole, rounds, grades) for hole in reversed(player.recent[-HOLES_KEPT:])]


def _row(hole: PastHole, rounds: Sequence[int], grades: Grades) -> RecentHole:
    game, opening = hole.game, Game(hole.deal, hole.rules)
    key = played_in(opening, () if hole.casual else rounds, daily=not hole.casual)
    found = game and hole_links(key, game)
    grade = game and grades.get(fingerprint(game))
    return RecentHole(
        score=words.signed(hole.finish.score),
        name=review_heading(key, opening).title,
        details=words.dotted(
            _("Skill %(skill)d") % {"skill": skill(grade.cost)} if grade else "",
            words.rules_line(hole.rules),
            _("assisted") if hole.finish.assisted else "",
            _("later: %(score)s") % {"score": words.signed(hole.lower.score)} if hole.lower else "",
            _("not counted in the totals") if hole.rules.friendly else "",
        ),
        review=found.review if found else "",
        result=links.adding(links.deal_address(hole.deal, hole.rules), {"result": "1"}),
    )
