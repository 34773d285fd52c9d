"""What surrounds every page: the navigation, the player's looks and a link's preview."""

from collections.abc import Sequence
from typing import NamedTuple

from ..play.settings import Settings
from ..records.dailies import Dailies
from .visit import Visit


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
    daily: DailyLink = DailyLink()


def looks(settings: Settings) -> str:
    classes = {
        "large": settings.large,
        "left-handed": settings.left_handed,
        "four-colours": settings.four_colours,
        "counting": settings.counting_aid,
        "no-keys": not settings.single_keys,
    }
    return " ".join(name for name, chosen in classes.items() if chosen)


def daily_link(visit: Visit, dailies: Dailies) -> DailyLink:
    return DailyLink(visit.today not in dailies.firsts, dailies.streak)
