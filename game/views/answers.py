"""What a player sends in answer to a position: a card to try, or a step of its playing out."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from ..encoding.parsing import BadInput
from ..engine.sight import Sight
from ..play.attempts import SHOW


def move_tried(fields: QueryDict, sight: Sight) -> str:
    """Any card that can be tapped, SHOW, or nothing. Once it is answered, a form repeats it."""
    typed = fields.get("try", "")
    if typed not in ("", SHOW, *sight.reachable):
        raise BadInput(_("That move cannot be made in this position."))
    return typed


def count_in(fields: QueryDict, name: str, most: int) -> int | None:
    typed = fields.get(name)
    if typed is not None and typed not in map(str, range(most + 1)):
        raise BadInput(_("This line has steps 0 to %(last)d at most.") % {"last": most})
    return None if typed is None else int(typed)


def played_out(fields: QueryDict, sight: Sight) -> int | None:
    """How many cards of an answer are played out, if any are."""
    return count_in(fields, "out", sight.left)
