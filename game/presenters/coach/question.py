"""A position to find the best play in, what is said of the player's attempt, and the answer."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from ...engine.coach.figures import ERROR
from ...engine.coach.reasons import Ahead
from ...engine.hint.runs import front
from ...engine.notation import TURN, Move
from ...engine.sight import Sight
from ...play.attempts import Attempt
from ..table import places
from ..words import card_name
from .lesson_names import LessonCard, lesson_card
from .reasons import advice, flaw
from .ways import Pair, Picture, picture, what_it_shows


class PositionQuestion(NamedTuple):
    fields: Mapping[str, object]
    """What the form sends back with the next tap."""
    table: SafeString
    verdict: str
    right: bool
    unseen: list[places.UnseenRank] | None = None
    flaw: str = ""
    answer: str = ""
    """Empty while the question is open."""
    lesson: LessonCard | None = None
    picture: Picture | None = None
    pair: Pair | None = None


def question(
    attempt: Attempt, made: Move, fields: Mapping[str, object], pair: Pair | None = None
) -> PositionQuestion:
    """`made` is the move that was made here, if the position is from a game."""
    sight, answer, verdict = attempt.now, attempt.answer, _verdict(attempt, made)
    if not answer:
        marks = {made: "mistake", attempt.move * attempt.wrong: "mistake"}
        table = places.still(sight, marks, choosable=True)
        unseen = places.unseen_ranks(sight) if sight.unseen else None
        why = flaw(attempt.refuted, sight) if attempt.refuted else ""
        return PositionQuestion(fields, table, verdict, attempt.right, unseen, why)
    marks = {answer.rival[:1] or TURN: "mistake", answer.move: "better"}
    drawn, told = picture(sight, answer), advice(answer, sight, sole=not made)
    return PositionQuestion(
        fields=fields,
        table=places.still(sight, marks, answer.run),
        verdict=verdict,
        right=attempt.right,
        answer=f"{told} {what_it_shows(drawn)}" if drawn and answer.reason == Ahead() else told,
        lesson=lesson_card(answer.lesson) if answer.lesson else None,
        picture=drawn,
        pair=pair,
    )


def task_at_mistake(sight: Sight, made: Move, own: bool) -> str:
    if not own:
        return _("The move with a cross was a mistake. Tap a better one.")
    if made == TURN:
        return _("You turned the stock. Can you find something better?")
    text = _("You played the %(card)s. Can you find something better?")
    return text % {"card": card_name(front(sight, made))}


def _verdict(attempt: Attempt, made: Move) -> str:
    sight, move = attempt.now, attempt.move
    if attempt.right:
        return _praise(attempt)
    if not move:
        return ""
    if move == made:
        return _("That is the move that was made. Try another.")
    if attempt.wrong:
        return _("That is no better. Try another.") if made else _("Not that one. Try another.")
    if move not in sight.reachable:
        return _("That move cannot be made in this position.")
    cards = {"card": card_name(front(sight, move)), "top": card_name(sight.waste[-1])}
    return _("The %(card)s does not fit on the %(top)s.") % cards


def _praise(attempt: Attempt) -> str:
    if not attempt.answer:
        return ""
    if not attempt.cost and attempt.move in (*attempt.answer.run, TURN):
        return _("Yes, that is the best play.")
    if attempt.cost <= ERROR:
        return _("Yes, that is as good as the best move.")
    return _("Yes, that is better, though not the best.")
