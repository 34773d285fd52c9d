"""The file that a player downloads. It is not signed, so it moves between hosts."""

import json
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct, structs

from ..encoding.parsing import BadInput
from ..play.matches import Finish
from ..records.carried import Carried
from ..records.facts import Answer, Card, Outcome
from .checking import check, too_large
from .history import History, SavedMatch

FORMAT = "golf-solitaire"
VERSION = 1
MOST_MEGABYTES = 16
_MOST_VALUES = 2_500_000
"""More than a real file of that size has. Tiny values would take thirty times their room."""
_OPENING = f'{{"format":"{FORMAT}"'


class _Header(Struct):
    format: Any = None
    version: Any = None


class _Card(Card, frozen=True):
    holes: tuple[Annotated[int, Meta(ge=0)] | Finish, ...] = ()  # type: ignore[assignment]
    """A finish that is among the file's outcomes is given by its index there."""


class _File(_Header, kw_only=True):
    settings: dict[str, Any]
    matches: list[SavedMatch]
    outcomes: list[Outcome]
    cards: list[_Card]
    achievements: list[int]
    answers: list[Answer]
    carried: list[Carried]


def write_file(history: History) -> bytes:
    indexes: dict[object, int] = {one.finish: index for index, one in enumerate(history.outcomes)}
    file = _File(FORMAT, VERSION, **structs.asdict(history))
    file.outcomes = [structs.replace(outcome, imported=False) for outcome in history.outcomes]
    file.cards = [
        structs.replace(card, holes=tuple(indexes.get(one, one) for one in card.holes))
        for card in file.cards
    ]
    return msgspec.json.encode(file)


def read_file(data: bytes) -> History:
    """Raises BadInput, and nothing else, unless all of it can be added."""
    if len(data) > MOST_MEGABYTES * 1024 * 1024:
        raise BadInput(too_many_bytes())
    if sum(map(data.count, b",[{")) > _MOST_VALUES:
        raise too_large()
    # An editor may have saved it again, with a byte order mark or as UTF-16.
    text = data.decode(json.detect_encoding(data), errors="replace")
    try:
        _check_header(text)
        history = _history_in(msgspec.json.decode(text, type=_File))
        check(history)
    except BadInput:
        raise
    except (ValueError, LookupError, OverflowError, RecursionError) as error:
        message = _("This file is damaged: it holds something that no game could have left.")
        raise BadInput(message) from error
    return history


def too_many_bytes() -> str:
    return _("This file is too large: the limit is %(limit)d MB.") % {"limit": MOST_MEGABYTES}


def _check_header(text: str) -> None:
    try:
        header = msgspec.json.decode(text, type=_Header)
    except (msgspec.DecodeError, RecursionError) as error:
        if f'"{FORMAT}"' in text or _OPENING.startswith(text):
            message = _("This file was cut short or changed on its way. Download it again.")
            raise BadInput(message) from error
        header = _Header()
    if header.format != FORMAT:
        raise BadInput(
            _("This is not a file of games. Choose the one that “Download my games” gave you.")
        )
    if isinstance(header.version, int) and header.version > VERSION:
        raise BadInput(_("This file comes from a newer release of the game than this site runs."))
    if header.version != VERSION:
        raise ValueError("No release wrote this version.")


def _history_in(file: _File) -> History:
    def whole(card: _Card) -> Card:
        holes = (file.outcomes[one].finish if isinstance(one, int) else one for one in card.holes)
        return Card(card.number, card.rules, card.total, card.assisted, card.at, tuple(holes))

    history = History(**{name: getattr(file, name) for name in History.__struct_fields__})
    history.outcomes = [structs.replace(outcome, imported=True) for outcome in file.outcomes]
    history.cards = list(map(whole, file.cards))
    return history
