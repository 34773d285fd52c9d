from typing import NamedTuple


class Solution(NamedTuple):
    score: int
    moves: str
    """From the position to the end of the deal, trailing stock turns included."""


class Bounds(NamedTuple):
    """What a search knows so far."""

    found: Solution
    floor: int
    """No line can score less."""

    @property
    def exact(self) -> bool:
        return self.found.score == self.floor

    @property
    def clears(self) -> bool | None:
        """Whether any line clears the table, if that is known."""
        return self.found.score <= 0 if self.exact or self.floor > 0 else None
