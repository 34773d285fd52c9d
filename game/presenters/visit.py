"""What the pages need to know of a visit, besides its player."""

from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ..play import days


class Visit(NamedTuple):
    origin: str = ""
    """Where shared links lead, such as https://golf.example.com."""
    zone: ZoneInfo | None = None
    """None until the browser has said."""

    @property
    def today(self) -> date:
        return days.today(self.zone)
