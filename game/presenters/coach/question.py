"""A position to find the best move in, and what is said of the player's attempt."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from ...engine.coach.figures import ERROR
from ...engine.notation import Move
from ...engine.sight import Sight
from ...play.attempts import Attempt
from ..table import places
from ..words import signed
from .reasons import advice


class Question(NamedTuple):
    table: SafeString
    unseen: list[places.UnseenRank]
    verdict: str
    right: bool
    answer: str
    """Empty while the question is open."""


def question(sight: Sight, made: Move, attempt: Attempt) -> Question:
    """`made` is the move that was made here, if the position is from the player's own game."""
    answer = attempt.answer
    played, better = attempt.move or made, answer.move if answer else ""
    return Question(
        places.still(sight, "" if played == better else played, better, choosable=not answer),
        places.unseen_ranks(sight) if sight.unseen else [],
        _verdict(sight, made, attempt),
        attempt.right,
        advice(answer, sight) if answer else "",
    )


def _verdict(sight: Sight, made: Move, attempt: Attempt) -> str:
    if not attempt.move:
        return ""
    if attempt.answer and attempt.move == attempt.answer.move:
        return _("Yes, that is the best move.")
    if attempt.right and attempt.cost <= ERROR:
        return _("Yes, that is as good as the best move.")
    if attempt.right:
        return _("Good: that is close to the best move.")
    if attempt.move == made:
        return _("That is the move you made. Try another.")
    if not sight.rules.hides_cards:
        return _("That does not save it. Try another.")
    cost = {"cost": signed(attempt.cost, 1)}
    return _("Not that one: it costs about %(cost)s. Try another.") % cost
