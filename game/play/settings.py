"""What a player can choose in Settings."""

from typing import NamedTuple

from ..engine.rules import KingRule, Rules
from .kinds import ROUND, SINGLE, Kind


class Manner(NamedTuple):
    """The settings that relaxed play changes."""

    rules: Rules
    single_deals: bool
    clearable_only: bool
    undo_turns: bool
    large: bool
    plain: bool


RELAXED = Manner(Rules(KingRule.WRAP), True, True, True, large=True, plain=True)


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

    large: bool = False
    plain: bool = False
    """No golf words, coach's line or "assisted" at the table."""
    before_relaxed: Manner | None = None
    """What to put back. None unless relaxed play is on."""

    def relaxed(self) -> "Settings":
        now = Manner._make(getattr(self, name) for name in Manner._fields)
        return self._replace(**RELAXED._asdict(), before_relaxed=self.before_relaxed or now)

    def as_before(self) -> "Settings":
        before = self.before_relaxed
        return self._replace(**before._asdict(), before_relaxed=None) if before else self

    @property
    def kind(self) -> Kind:
        return SINGLE if self.single_deals else ROUND

    @property
    def highlight(self) -> str:
        if not self.highlights:
            return "off"
        return "blue" if self.blue else "gold"
