"""A part of the save: one value, with a name and a packed form of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

VERSION = "3"
"""The first character of every part's text."""


class FromNewerRelease(ValueError):
    """Written in a format that only a later release knows."""


@dataclass(frozen=True, eq=False)
class Part(Generic[T]):
    name: str
    empty: Callable[[], T]
    pack: Callable[[T], str]
    unpack: Callable[[str], T]
    """Raises Unreadable."""
    aside: bool = False
    """It is written on its own by slow requests, even by a GET, as no move or total is in it."""
    asks: bool = False
    """When it cannot be read, a change to it asks first. Otherwise the change is left out."""

    unpack_2: Callable[[str], T] | None = None
    """The reader of version 2, for a part whose fields have changed since."""

    def text_of(self, value: T) -> str:
        return VERSION + self.pack(value)

    def value_of(self, text: str) -> T:
        version, fields = text[:1], text[1:]
        return self.unpack_2(fields) if self.unpack_2 and version == "2" else self.unpack(fields)
