"""What a player sends in answer to a position, and which view of the answer they ask for."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from .. import background
from ..encoding.parsing import BadInput
from ..engine.cards import JOKER
from ..engine.coach.explain import play_out
from ..engine.history import Game
from ..engine.notation import Move
from ..play.attempts import SHOW, Attempt
from ..presenters.coach.question import PositionQuestion, question
from ..presenters.coach.ways import played_out, turned

ANSWER_FIELDS = ("try", "played", "missed")
VIEW_FIELDS = ("next", "out")


def move_tried(fields: QueryDict, game: Game, name: str = "try") -> str:
    """Any card that can be tapped, SHOW, or nothing."""
    typed = fields.get(name, "")
    if typed not in ("", SHOW, *game.position.sight.reachable):
        raise BadInput(_("That move cannot be made in this position."))
    return typed


def count_in(fields: QueryDict, name: str, most: int) -> int | None:
    typed = fields.get(name)
    if typed is not None and typed not in map(str, range(most + 1)):
        raise BadInput(_("This line has steps 0 to %(last)d at most.") % {"last": most})
    return None if typed is None else int(typed)


def asked(
    fields: QueryDict, attempt: Attempt, made: Move = "", as_zero: bool = False
) -> PositionQuestion:
    """Once the question is answered, its form repeats the answer. Raises Busy."""
    game, answer, sight = attempt.game, attempt.answer, attempt.now
    rank, out = count_in(fields, "next", JOKER), count_in(fields, "out", len(game.rules.deck))
    if not answer:
        missed = attempt.move if attempt.wrong and not attempt.so_far else fields.get("missed")
        return question(attempt, made, {"played": len(attempt.so_far), "missed": missed})
    if out is None:
        pair = turned(sight, answer, rank)
    else:
        ends = background.shared(play_out, game, answer.run, answer.rival)
        pair = played_out(game, ends, out, as_zero)
    return question(attempt, made, {name: fields.get(name) for name in ANSWER_FIELDS}, pair)
