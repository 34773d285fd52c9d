"""What surrounds every page: the navigation, the player's looks and a link's preview."""

from collections.abc import Sequence
from typing import NamedTuple

from ..play.settings import BACKS, TABLES, Settings
from ..records.dailies import Dailies
from .visit import Visit

MASTHEADS = {"fairway": "#0d3223", "lake": "#0c2233", "oak": "#2f1d10", "night": "#1b142b"}
"""The colours that looks.css gives them."""


class Preview(NamedTuple):
    title: str
    description: str


class DailyLink(NamedTuple):
    unplayed: bool = False
    streak: int = 0


class Frame(NamedTuple):
    origin: str = ""
    notices: Sequence[str] = ()
    """What the last request has done."""
    warnings: Sequence[str] = ()
    """What has become of the player's games. These show at the table too."""
    looks: str = ""
    """The classes of <body>."""
    colour: str = ""
    """Of the browser's own bar."""
    daily: DailyLink = DailyLink()
    plain: bool = False


def looks(settings: Settings) -> str:
    classes = {
        "large": settings.large,
        "left-handed": settings.left_handed,
        "four-colours": settings.four_colours,
        "counting": settings.counting_aid,
        f"table-{settings.table}": settings.table != TABLES[0],
        f"back-{settings.back}": settings.back != BACKS[0],
        "no-keys": not settings.single_keys,
    }
    return " ".join(name for name, chosen in classes.items() if chosen)


def daily_link(visit: Visit, dailies: Dailies) -> DailyLink:
    return DailyLink(visit.today not in dailies.firsts, dailies.streak)
