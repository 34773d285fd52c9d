"""A player at a match, and what they may do there."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from django.utils import timezone

from ..engine.history import Game
from ..engine.scoring import shown
from . import days, links
from .matches import Finish, Match
from .settings import Settings


class Parted(Exception):
    """A link's moves part from the player's own, and they have not said which to keep."""


@dataclass
class Table:
    settings: Settings
    own: Match
    """The player's match, as it was found."""
    match: Match
    """The one in view, which may have a link's moves, or changes that are still to be stored."""
    has_seen_elsewhere: Callable[[Match, datetime], bool] = lambda match, at: False
    """Whether the player had seen hidden cards of a match's hole in another game, by then."""
    from_link: dict[str, str] = field(default_factory=dict)
    """The link's parameters that the match depends on until it is stored."""
    parted: bool = False
    """The match has a link's moves where the player's own has others."""
    to_share: Finish | None = None
    """The player's finish of these cards that a challenge would send, from whichever game."""
    is_own_challenge: bool = False
    guided: bool = False
    """The address asks for the guide to a first hole."""
    waited: timedelta = timedelta()
    """How long ago the move in hand was made."""
    changed: bool = False
    endings: list[Match] = field(default_factory=list)
    """The match as it was each time that a hole ended or was given up, for the records."""
    strays: list[Match] = field(default_factory=list)
    """Likewise for holes that ended in a browser while the game went another way."""

    @property
    def game(self) -> Game:
        return self.match.hole.game

    @property
    def now(self) -> datetime:
        """When the move in hand was made."""
        return timezone.now() - self.waited

    @property
    def revision(self) -> int:
        """A game that was only dealt may be forgotten, so its form must not depend on it."""
        return 0 if self.own.untouched else self.own.revision

    @property
    def untouched(self) -> bool:
        """Nothing has been played here, by the player's own match or by a link."""
        return self.own.untouched and self.match.untouched

    @property
    def address(self) -> str:
        extras = self.from_link | {"guide": "1"} if self.guided else self.from_link
        return links.adding(links.address(self.match.key), extras)

    @property
    def at_stake(self) -> Match | None:
        """The player's own started game at this table, which New would give up."""
        own = self.match if self.changed else self.own
        return own if own.under_way and not self.parted else None

    @property
    def link_carries_on(self) -> bool:
        """Whether a link has brought moves that are worth storing, and are not stored yet."""
        return "resume" in self.from_link and self.match.kind.counts and not self.parted

    @property
    def will_be_late(self) -> bool:
        """Whether this is an unfinished daily that can no longer be on time."""
        match = self.match
        if not match.kind.dated or match.attempts:
            return False
        too_late = days.too_late_to_finish if match.hole.started else days.too_late_to_begin
        return match.begun_late or too_late(match.key.day)

    @property
    def wants_guide(self) -> bool:
        """Until a newcomer has finished a first hole of this game, or when they ask."""
        match = self.match
        return not match.finishes and (self.guided or (match.guided and self.settings.guide))

    @property
    def speaks_golf(self) -> bool:
        return not (self.match.rules.relative or self.settings.plain)

    @property
    def undo_reveals(self) -> bool:
        """Whether undo may take back a move that showed a hidden card."""
        kind, settings = self.match.kind, self.settings
        is_free = kind.casual or bool(settings.before_relaxed and not kind.dated)
        return is_free and settings.undo_turns

    @property
    def can_undo(self) -> bool:
        return bool(self.game.moves) and (self.undo_reveals or not self.game.last_move_revealed)

    @property
    def hint_assists(self) -> bool:
        """Whether a hint would be the first help with a result that counts."""
        match = self.match
        helped = match.hole.assisted or (match.attempts and match.rules.hides_cards)
        return match.kind.counts and not helped

    @property
    def restart_costs(self) -> bool:
        return bool(self.game.moves) and (self.match.kind.mulligans or not self.match.hole.over)

    @property
    def offers_king_rules(self) -> bool:
        return self.match.kind.casual and not self.match.rules.relative

    @property
    def cleared_as_zero(self) -> bool:
        """Also when a challenger counts so, or the score to beat would not be the one they sent."""
        challenge = self.match.challenge
        wish = self.settings.cleared_as_zero or bool(challenge and challenge.cleared_as_zero)
        return wish and self.match.kind.casual

    def shown(self, score: int) -> int:
        """A score or a par, as it is counted at this table."""
        return shown(score, self.cleared_as_zero)

    @property
    def counts_cards_only(self) -> bool:
        """Plain words have no minus scores, but a round's challenge cannot do without them."""
        return self.settings.plain and not (self.match.challenge and self.match.kind.has_card)

    @property
    def total(self) -> int:
        """Of the round so far, as the player is told it."""
        return sum(shown(finish.score, self.counts_cards_only) for finish in self.match.card)

    def change(self, match: Match) -> None:
        """Make this the player's own match. Raises Parted."""
        if self.parted:
            raise Parted
        self.match = replace(match, played_at=self.now)
        self.from_link, self.changed = {}, True
        if match.hole.over or match.given_up:
            self.endings.append(self.match)
