"""A position to find the best play in, what is said of the player's attempt, and the answer."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from ...engine.coach.explain import Explanation
from ...engine.coach.figures import ERROR
from ...engine.hint.runs import after, front
from ...engine.notation import TURN, Move
from ...engine.sight import Sight
from ...play.attempts import Attempt
from ..table import places
from ..words import card_name, signed
from .lesson_names import LessonCard, lesson_card
from .reasons import advice
from .stepping import StepButton, step_buttons


class ShownRun(NamedTuple):
    """One of the two runs of an answer, as far as it is played out."""

    name: str
    table: SafeString
    caption: str


class PlayOut(NamedTuple):
    ways: list[ShownRun]
    steps: list[StepButton]


class PositionQuestion(NamedTuple):
    table: SafeString
    unseen: list[places.UnseenRank]
    verdict: str
    right: bool
    answer: str
    """Empty while the question is open."""
    lesson: LessonCard | None
    play_out: PlayOut | None


def question(
    attempt: Attempt, made: Move = "", out: int | None = None, own: bool = True
) -> PositionQuestion:
    """`made` is the move that was made here, if the position is from a game: `own` says whose."""
    sight, answer = attempt.now, attempt.answer
    if answer:
        table = places.still(sight, {made: "mistake", answer.move: "better"}, answer.run)
    else:
        wrong = "" if attempt.right or attempt.misfit else attempt.move
        table = places.still(sight, {made: "mistake", wrong: "mistake"}, choosable=True)
    rival = _("What you played") if made and own else _("The other way")
    return PositionQuestion(
        table=table,
        unseen=places.unseen_ranks(sight) if sight.unseen else [],
        verdict=_verdict(attempt, made),
        right=attempt.right,
        answer=advice(answer, sight) if answer else "",
        lesson=lesson_card(answer.lesson) if answer and answer.lesson else None,
        play_out=_play_out(sight, answer, rival, out) if answer and out is not None else None,
    )


def _verdict(attempt: Attempt, made: Move) -> str:
    if attempt.right:
        return _praise(attempt)
    if not attempt.move:
        return ""
    sight = attempt.now
    if attempt.misfit:
        if attempt.move not in sight.reachable:
            return _("That move cannot be made in this position.")
        cards = {"card": card_name(front(sight, attempt.move)), "top": card_name(sight.waste[-1])}
        return _("The %(card)s does not fit on the %(top)s.") % cards
    if attempt.move == made:
        return _("That is the move that was made. Try another.")
    if not sight.rules.hides_cards:
        return _("That does not save it. Try another.")
    if not attempt.cost:
        return _("There is a better move. Try another.")
    cost = {"cost": signed(attempt.cost, 1)}
    return _("Not that one: it costs about %(cost)s cards. Try another.") % cost


def _praise(attempt: Attempt) -> str:
    if not attempt.answer:
        return ""
    if not attempt.cost and attempt.move in (*attempt.answer.run, TURN):
        return _("Yes, that is the best play.")
    if attempt.cost <= ERROR:
        return _("Yes, that is as good as the best move.")
    return _("Good: that is close to the best move.")


def _play_out(sight: Sight, answer: Explanation, rival_name: str, out: int) -> PlayOut:
    last = max(len(answer.run), len(answer.rival))
    out = min(out, last)
    ways = [
        _way(_("The better way"), sight, answer.run, out, "better"),
        _way(rival_name, sight, answer.rival, out, "played"),
    ]
    return PlayOut(ways, step_buttons(out, last))


def _way(name: str, sight: Sight, run: str, out: int, mark: str) -> ShownRun:
    now, rest = after(sight, run[:out]), run[out:]
    table = places.still(now, {rest[:1] or TURN: mark}, rest, first_step=out + 1)
    if rest:
        caption = _("Next: the %(card)s.") % {"card": card_name(front(now, rest[0]))}
    elif now.left:
        caption = _("The run ends with %(left)d left.") % {"left": now.left}
    else:
        caption = _("Table cleared.")
    return ShownRun(name, table, caption)
