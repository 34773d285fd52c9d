"""What the game asks of the place where saves are kept. The site supplies it."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from django.http import HttpRequest

FIRST_RELEASE = "save"
"""The name of the one value in which the first release kept a whole save."""

KEY = re.compile("[a-z0-9]{32}")
"""What opens a save on the server. New ones are 128 random bits."""

PATIENCE = 2.5
"""Seconds that a request waits for a database, before it is told to come back."""

_AROUND_A_PART = len("golfSITES.=DAY:SIXTEEN-CHAR-SIG; ")


class Stale(Exception):
    """Another request changed one of these parts first. Nothing was written: read again."""


class Unavailable(Exception):
    """The store cannot be reached now. The same request may be sent again."""


class CutOff(Exception):
    """This browser's key to a kept save no longer works, and its page does not know."""


class Stored(NamedTuple):
    parts: Mapping[str, str]
    unreadable: frozenset[str]
    first_release: object | None


class Store(Protocol):
    """One player's parts. Names are made of a-z, 0-9, "." and "-"; texts are unpadded base64url."""

    @property
    def in_trouble(self) -> bool:
        """The last try to reach it failed, so a page that can do without the save should."""

    @property
    def private_key(self) -> str:
        """The key to the save if it is kept. Until the save has been read, it may be a dead one."""

    @property
    def lost_key(self) -> str:
        """The key that this browser had when it was cut off."""

    def read(self) -> Stored:
        """The save as this request found it, with its own writes. After Stale, as it is now."""

    def write(self, changes: Mapping[str, str | None], *, quick: bool = True) -> None:
        """Set the parts named, or with None delete them, readable or not.

        A quick request also renews the parts that are growing old. A slow one must not, because
        its reply would undo what other tabs had done to them meanwhile.
        """

    def keep(self, texts: Mapping[str, str]) -> None:
        """Move the save, which is now these parts, to the server. May raise Stale."""

    def read_linked(self, key: str) -> Stored | None:
        """The save that a private link opens, if there is one."""

    def is_linked(self) -> bool:
        """Whether the save that `read_linked` gave is this browser's own."""

    def join_linked(self, changes: Mapping[str, str | None]) -> None:
        """Change the linked save, and take it in place of this browser's. May raise Stale."""

    def replace_key(self) -> None:
        """Cut off every other browser."""

    def stop_keeping(self, texts: Mapping[str, str]) -> None:
        """Move the save, which is now these parts, back to this browser. May raise Stale."""

    def forget_lost_key(self) -> None: ...


def store_of(request: HttpRequest) -> Store:
    store: Store = request.store  # type: ignore[attr-defined]
    return store


def room(name: str, text: str) -> int:
    """The most bytes that a part takes in a Cookie header."""
    return len(name) + len(text) + _AROUND_A_PART
