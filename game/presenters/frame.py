"""What surrounds every page: the navigation, the player's looks and a link's preview."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ..play.shelf import under_way
from ..save.model import Save
from .visit import Visit


class Preview(NamedTuple):
    title: str
    description: str


class DailyLink(NamedTuple):
    unplayed: bool = False
    streak: int = 0


class Frame(NamedTuple):
    origin: str = ""
    section: str = ""
    """The navigation's link that leads here."""
    looks: str = ""
    """The classes of <body>."""
    daily: DailyLink = DailyLink()
    waiting: int = 0
    """Games on the shelf."""
    banner: str = ""
    unreadable: bool = False
    preview: Preview | None = None


def frame(visit: Visit, save: Save, section: str, banner: str, preview: Preview | None) -> Frame:
    settings = save.settings
    classes = {
        "large": settings.large,
        "left-handed": settings.left_handed,
        "four-colours": settings.four_colours,
        "counting": settings.counting_aid,
        "no-keys": not settings.single_keys,
    }
    looks = " ".join(name for name, chosen in classes.items() if chosen)
    save.check()
    unreadable = bool(save.unreadable)
    daily, waiting = daily_link(visit, save), len(under_way(save))
    return Frame(visit.origin, section, looks, daily, waiting, banner, unreadable, preview)


def daily_link(visit: Visit, save: Save) -> DailyLink:
    dailies = save.dailies
    return DailyLink(not dailies.result(visit.today), visit.streak(dailies))


def unreadable_notice() -> str:
    return _("Some of your save could not be read. It has been left as it is.")
