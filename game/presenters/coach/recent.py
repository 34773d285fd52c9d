"""The last twenty holes, each a way to its review."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.figures import skill
from ...engine.history import Game
from ...play import links
from ...records.facts import Outcome
from .. import words
from .review_links import hole_links, review_heading


class RecentHole(NamedTuple):
    score: str
    name: str
    details: str
    result: str
    review: str


def recent_hole(first: Outcome, lowest: int) -> RecentHole:
    key, game, grade = first.key, first.game, first.grade
    found = game and hole_links(key, game)
    return RecentHole(
        score=words.signed(first.score),
        name=review_heading(key, Game(first.deal, key.rules)).title,
        details=words.dotted(
            _("Skill %(skill)d") % {"skill": skill(grade.cost)} if grade else "",
            words.rules_line(key.rules),
            _("assisted") if first.assisted else "",
            _("later: %(score)s") % {"score": words.signed(lowest)} if lowest < first.score else "",
            _("not counted in the totals") if key.rules.friendly else "",
        ),
        review=found.review if found else "",
        result=links.address(key),
    )
