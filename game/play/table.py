"""A player at a match, and what they may do there."""

from dataclasses import dataclass, field, replace

from ..engine.history import Game
from ..engine.scoring import shown
from . import links, shelf
from .assistance import is_known
from .matches import Match
from .player import Player


@dataclass
class Table:
    player: Player
    match: Match
    from_link: dict[str, str] = field(default_factory=dict)
    """The link's parameters that the match depends on until a move keeps it."""
    guided: bool = False
    """The address asks for the guide to a first hole."""
    batch: int = 0
    """A check value of the request in hand."""

    @property
    def game(self) -> Game:
        return self.match.hole.game

    @property
    def own(self) -> Match | None:
        """What the shelf has under this match's key."""
        return self.player.find(self.match.key)

    @property
    def revision(self) -> int:
        own = self.own
        return own.revision if own else 0

    @property
    def address(self) -> str:
        extras = self.from_link | {"guide": "1"} if self.guided else self.from_link
        return links.adding(links.address(self.match.key), extras)

    @property
    def at_stake(self) -> Match | None:
        """The player's own started game at this table, which New would give up."""
        own = self.own
        return own if own and own.under_way and own.serial == self.match.serial else None

    @property
    def others_waiting(self) -> int:
        return sum(match.key != self.match.key for match in shelf.under_way(self.player))

    @property
    def wants_guide(self) -> bool:
        """On a newcomer's very first hole of Golf, or when they ask."""
        match, player = self.match, self.player
        if match.rules.relative or match.finishes:
            return False
        return self.guided or (
            player.settings.guide
            and all(other.key == match.key or other.untouched for other in player.shelf)
            and not player.standing.golf.played
        )

    @property
    def undo_reveals(self) -> bool:
        """Whether undo may take back a move that showed a hidden card."""
        return self.match.kind.casual and self.player.settings.undo_turns

    @property
    def can_undo(self) -> bool:
        return bool(self.game.moves) and (self.undo_reveals or not self.game.last_move_revealed)

    @property
    def hint_assists(self) -> bool:
        """Whether a hint would be the first help with a result that counts."""
        match, hole = self.match, self.match.hole
        settled = match.kind.first_finish_counts and hole.finish
        return match.kind.counts and not (
            settled or hole.assisted or is_known(self.player, hole.game)
        )

    @property
    def restart_costs(self) -> bool:
        return bool(self.game.moves) and (self.match.kind.mulligans or not self.game.position.over)

    @property
    def offers_king_rules(self) -> bool:
        return self.match.kind.casual and not self.match.rules.relative

    @property
    def cleared_as_zero(self) -> bool:
        """Also when a challenger counts so, or the score to beat would not be the one they sent."""
        challenge = self.match.challenge
        wish = self.player.settings.cleared_as_zero or bool(challenge and challenge.cleared_as_zero)
        return wish and self.match.kind.casual

    def shown(self, score: int) -> int:
        """A score or a par, as it is counted at this table."""
        return shown(score, self.cleared_as_zero)

    def admit(self) -> None:
        """Find the match a place on the shelf, if it has none. Raises NoRoom."""
        if not self.match.serial:
            self.match = shelf.admit(self.player, self.match)

    def keep(self, match: Match) -> None:
        self.match = shelf.store(self.player, replace(match, batch=self.batch))
        self.from_link = {}
