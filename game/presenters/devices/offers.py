"""Offering to keep a save, once it holds something that would be missed."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...clubs.sending import is_member
from ...save.model import Save
from ..visit import Visit

OCCASIONS = {
    "club": "declined_at_club",
    "streak": "declined_at_streak",
    "round": "declined_at_round",
}
"""The setting that remembers a no to each offer."""
MOST_REFUSALS = 2
STREAK = 3


class KeepOffer(NamedTuple):
    occasion: str
    reason: str


def keep_offer(occasion: str, save: Save, visit: Visit) -> KeepOffer | None:
    declined = {name for name, switch in OCCASIONS.items() if getattr(save.settings, switch)}
    if occasion in declined or len(declined) >= MOST_REFUSALS:
        return None
    if occasion == "club" and is_member(save):
        return KeepOffer(occasion, _("Only this browser has your club membership."))
    if occasion == "streak" and visit.streak(save.dailies) >= STREAK:
        return KeepOffer(occasion, _("Only this browser has your streak."))
    if occasion == "round":
        return KeepOffer(occasion, _("Only this browser has your records."))
    return None
