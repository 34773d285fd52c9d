"""The transfer codes that earlier releases made. They are not signed."""

import json
import re
import zlib
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _
from msgspec.structs import replace

from ..encoding.base32 import CHECK_BYTES, Damaged, check_value, decode, letters_of
from ..encoding.bits import Unreadable
from ..encoding.parsing import BadInput
from .contents import Contents
from .parts import is_part, read_parts
from .saves import OldSave
from .version_1 import read_version_1

LONGEST_CODE = 16_000
_PREFIX = "GOLF"
_LARGEST_CONTENT = 8000
_MOST_PARTS = 21
"""Nine, and twelve games: tabs could leave a few more than the eight that a save had room for."""
_START = re.compile(f"{_PREFIX}(?=P[A-D])")  # Every zlib stream begins so in base32.
_MOST_STARTS = 5


class _Newer(Exception):
    pass


def read_code(text: str) -> OldSave:
    """Raises BadInput, and nothing else, unless the text holds a whole code."""
    if len(text) > LONGEST_CODE:
        message = _("This is too long for a transfer code: the limit is %(limit)d characters.")
        raise BadInput(message % {"limit": LONGEST_CODE})
    content = _content(text)
    try:
        save = OldSave.of(_read(json.loads(content)))
    except _Newer as error:
        raise BadInput(
            _("This code comes from a newer release of the game than this site runs.")
        ) from error
    except (ValueError, RecursionError) as error:
        raise BadInput(_("This code is damaged: it does not hold a save.")) from error
    save.history.outcomes = [replace(one, imported=True) for one in save.history.outcomes]
    return save


def _content(text: str) -> bytes:
    """A code says where it ends, so a message's greeting and signature do no harm."""
    letters = letters_of(text)
    starts = [found.end() for found in islice(_START.finditer(letters), _MOST_STARTS)]
    for start in starts:
        with suppress(Damaged, zlib.error):
            return _inflate(decode(letters[start:]))
    if starts or f"{_PREFIX}-" in text:
        raise BadInput(
            _("This code was cut short or changed on its way. Copy all of it and try again.")
        )
    raise BadInput(_("This is not a transfer code: one begins with GOLF-."))


def _inflate(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    content = inflater.decompress(data, _LARGEST_CONTENT + 1)
    if len(content) > _LARGEST_CONTENT:
        message = _("This code is too large: it unpacks to more than %(limit)d bytes.")
        raise BadInput(message % {"limit": _LARGEST_CONTENT})
    rest = inflater.unused_data
    if rest[:CHECK_BYTES] != check_value(data[: len(data) - len(rest)], _PREFIX):
        raise Damaged
    return content


def _read(stored: object) -> Contents:
    match stored:
        case [int(version), *_] if version > 3:
            raise _Newer
        case [2 | 3, dict(texts)] if all(isinstance(text, str) for text in texts.values()):
            if any(
                text[:1] > "3" or not (is_part(name) or name.startswith("g."))
                for name, text in texts.items()
            ):
                raise _Newer
            if len(texts) > _MOST_PARTS or (save := read_parts(texts)).unread:
                raise Unreadable("not a save")
            return save
    return read_version_1(stored)
