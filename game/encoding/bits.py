"""Values packed bit by bit: the moves in links, and the saves of earlier releases.

Released formats are made of these fields, so each keeps its meaning. Only links are still written.
"""

from base64 import b64decode
from collections.abc import Sequence
from typing import Self, TypeVar

T = TypeVar("T")


class Unreadable(ValueError):
    """Not anything that this release or an earlier one wrote."""


class Writer:
    def __init__(self) -> None:
        self._value = self._length = 0

    def bits(self, value: int, width: int) -> None:
        self._value |= value << self._length
        self._length += width

    def flags(self, *flags: object) -> None:
        for flag in flags:
            self.bits(bool(flag), 1)

    def score(self, value: int) -> None:
        """Seven bits hold −48 to 79, which covers a hole of any layout."""
        self.bits(value + 48, 7)

    def word(self, word: str, alphabet: Sequence[str]) -> None:
        """Up to 127 letters, as the digits of one number."""
        base, number = len(alphabet), 0
        for letter in reversed(word):
            number = number * base + alphabet.index(letter)
        self.bits(len(word), 7)
        self.bits(number, (base ** len(word) - 1).bit_length())

    def to_bytes(self) -> bytes:
        return self._value.to_bytes((self._length + 7) // 8, "little")


class Reader:
    """Raises Unreadable for anything that no release wrote."""

    def __init__(self, data: bytes) -> None:
        self._value = int.from_bytes(data, "little")
        self._length = len(data) * 8

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Either alphabet of base64, padded or not."""
        try:
            return cls(b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True))
        except ValueError as error:
            raise Unreadable("not base64") from error

    def bits(self, width: int) -> int:
        self._length -= width
        if self._length < 0:
            raise Unreadable("cut short")
        value = self._value & (1 << width) - 1
        self._value >>= width
        return value

    def within(self, width: int, lowest: int, highest: int) -> int:
        value = self.bits(width)
        if not lowest <= value <= highest:
            raise Unreadable(f"{value} is out of range")
        return value

    def flag(self) -> bool:
        return bool(self.bits(1))

    def flags(self, count: int) -> list[bool]:
        value = self.bits(count)
        return [bool(value >> place & 1) for place in range(count)]

    def choice(self, width: int, choices: Sequence[T]) -> T:
        return choices[self.within(width, 0, len(choices) - 1)]

    def count(self) -> int:
        return self.number(5)

    def number(self, length_width: int = 9) -> int:
        """Its length in bits, then all but its leading 1."""
        width = self.bits(length_width)
        return width and (1 << width - 1) + self.bits(width - 1)

    def score(self, width: int = 7) -> int:
        return self.bits(width) - (3 << width - 3)

    def word(self, alphabet: Sequence[str]) -> str:
        base, length = len(alphabet), self.bits(7)
        number, letters = self.bits((base**length - 1).bit_length()), []
        for _ in range(length):
            number, digit = divmod(number, base)
            letters.append(alphabet[digit])
        return "".join(letters)

    def decimal_moves(self) -> str:
        """Moves as version 1 wrote them: the digits of one number, with 0 for a stock turn."""
        length = self.bits(7)
        number = self.within((length * 10 + 2) // 3, 0, 10**length - 1)
        return str(number).zfill(length).replace("0", "s") if length else ""
