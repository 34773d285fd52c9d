"""What the table has to say about a request."""

from typing import NamedTuple

from ...engine.notation import Move


class Reply(NamedTuple):
    """Without JavaScript it crosses a redirect as JSON, so every field is plain data."""

    notice: str = ""
    spoken: str = ""
    """For screen readers, in place of what others see happen."""
    dialog: str = ""
    hint: Move = ""
    plan: str = ""
    """The moves of the run that the hint means to play."""
    news: bool = False
    """Announce what the finish brought. A page that is only opened again does not."""
    stale: bool = False
    """The request was not taken."""
    undo: int = 0
    """How many moves the hint offers to take back."""
    lesson: int = 0
    """The number of the one that the hint follows."""
    holes_saved: int = 0
    """How many holes the presses of a page have finished, and what those earned."""
    earned: str = ""
