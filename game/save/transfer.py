"""Transfer codes. They are not signed, so they move between hosts and outlive a secret key."""

import json
import re
import zlib
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _

from ..encoding.base32 import CHECK_BYTES, Damaged, check_value, decode, letters_of, seal
from ..encoding.bits import Unreadable
from ..encoding.parsing import BadInput
from ..play.matches import Match
from .catalogue import from_version_1, part_named
from .model import Save
from .parts import VERSION, FromNewerRelease
from .room import MOST_BYTES, made_to_fit, size_of

PREFIX = "GOLF"
LONGEST_CODE = 16_000
LARGEST_CONTENT = 8000
MOST_GAMES = 12
"""Tabs that start games at the same moment can leave a few more than the shelf's eight."""
_START = re.compile(f"{PREFIX}(?=P[A-D])")  # Every zlib stream begins so in base32.
_MOST_STARTS = 5


def export_code(save: Save) -> str:
    save.check()
    texts = {name: text for name, text in save.texts().items() if name not in save.unreadable}
    content = json.dumps([int(VERSION), texts], separators=(",", ":"), sort_keys=True)
    return f"{PREFIX}-{seal(zlib.compress(content.encode()), PREFIX)}"


def import_code(text: str) -> Save:
    """Raises BadInput, and nothing else, unless the text holds a whole code."""
    if len(text) > LONGEST_CODE:
        message = _("This is too long for a transfer code: the limit is %(limit)d characters.")
        raise BadInput(message % {"limit": LONGEST_CODE})
    content = _content(text)
    try:
        return _rebuilt(_parts(json.loads(content)))
    except FromNewerRelease as error:
        raise BadInput(
            _("This code comes from a newer release of the game than this site runs.")
        ) from error
    except (ValueError, RecursionError) as error:
        raise BadInput(_("This code is damaged: it does not hold a save.")) from error


def _content(text: str) -> bytes:
    """A code says where it ends, so a message's greeting and signature do no harm."""
    letters = letters_of(text)
    starts = [found.end() for found in islice(_START.finditer(letters), _MOST_STARTS)]
    for start in starts:
        with suppress(Damaged, zlib.error):
            return _inflate(decode(letters[start:]))
    if starts or f"{PREFIX}-" in text:
        raise BadInput(
            _("This code was cut short or changed on its way. Copy all of it and try again.")
        )
    raise BadInput(_("This is not a transfer code: one begins with GOLF-."))


def _inflate(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    content = inflater.decompress(data, LARGEST_CONTENT + 1)
    if len(content) > LARGEST_CONTENT:
        message = _("This code is too large: it unpacks to more than %(limit)d bytes.")
        raise BadInput(message % {"limit": LARGEST_CONTENT})
    rest = inflater.unused_data
    if rest[:CHECK_BYTES] != check_value(data[: len(data) - len(rest)], PREFIX):
        raise Damaged
    return content


def _parts(stored: object) -> dict[str, str]:
    match stored:
        case [2 | 3, dict(texts)] if all(isinstance(text, str) for text in texts.values()):
            return texts
        case [2 | 3, *_rest]:
            raise Unreadable("not a save")
    return from_version_1(stored)


def _rebuilt(texts: dict[str, str]) -> Save:
    """Read every part and pack it again, which proves it and bounds its size."""
    stranger, proved = Save.of(texts), {}
    for name in texts:
        if not (part := part_named(name)):
            raise FromNewerRelease
        proved[name] = part.text_of(part.value_of(texts[name]))
    shelf, proved = stranger.shelf, made_to_fit(proved)
    if len(shelf) > MOST_GAMES or len({match.serial for match in shelf}) < len(shelf):
        raise Unreadable("not a shelf")
    if size_of(proved) > MOST_BYTES or stranger.settings.rules.relative:
        raise Unreadable("more than a save can hold")
    for match in shelf:
        _check_scores(match)
    return Save.of(proved)


def _check_scores(match: Match) -> None:
    for finish, deal in zip(match.finishes, match.key.deals, strict=False):
        game = finish.game(deal, match.rules)
        if game and game.position.score != finish.score:
            raise Unreadable("a score is not that of its moves")
