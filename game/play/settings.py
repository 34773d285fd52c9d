"""What a player can choose in Settings."""

from typing import NamedTuple

from ..engine.rules import Rules
from .kinds import ROUND, SINGLE, Kind


class Settings(NamedTuple):
    rules: Rules = Rules()
    single_deals: bool = False
    highlights: bool = True
    blue: bool = False
    undo_turns: bool = True
    cleared_as_zero: bool = False
    clearable_only: bool = False
    single_keys: bool = True
    left_handed: bool = False
    four_colours: bool = False
    counting_aid: bool = False
    sound: bool = False
    guide: bool = True
    """The first hole is guided, unless this is off."""
    language: str = ""
    """Empty to follow the browser."""
    kind_chosen_at: int = 0
    """When the way to play was last changed, on the clock of the shelf's revisions."""
    declined_at_club: bool = False
    declined_at_streak: bool = False
    declined_at_round: bool = False
    """The player has said no to the offer to keep their save, on each of its three occasions."""

    @property
    def kind(self) -> Kind:
        return SINGLE if self.single_deals else ROUND

    @property
    def highlight(self) -> str:
        if not self.highlights:
            return "off"
        return "blue" if self.blue else "gold"
