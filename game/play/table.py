"""A player at a match, and what they may do there."""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from ..engine.history import Game
from ..engine.scoring import shown
from . import links, shelf
from .assistance import is_known
from .matches import Match
from .player import OpenedChallenge, Player

CHALLENGES_KEPT = 3


class Parted(Exception):
    """A link's moves part from the player's own, and they have not said which to keep."""


@dataclass
class Table:
    player: Player
    match: Match
    from_link: dict[str, str] = field(default_factory=dict)
    """The link's parameters that the match depends on until a move keeps it."""
    parted: bool = False
    """The match has a link's moves where the one on the shelf has others."""
    guided: bool = False
    """The address asks for the guide to a first hole."""
    batch: int = 0
    """A check value of the request in hand."""
    waited: timedelta = timedelta()
    """How long ago the move in hand was made."""

    @property
    def game(self) -> Game:
        return self.match.hole.game

    @property
    def own(self) -> Match | None:
        """What the shelf has under this match's key."""
        return self.player.find(self.match.key)

    @property
    def revision(self) -> int:
        """Negative until the match is begun: what the shelf has then may go without a word."""
        own = self.own
        if own is None:
            return 0
        return own.revision if self.match.serial and not own.untouched else -own.revision

    def is_current(self, revision: str) -> bool:
        """Whether a form with this revision showed the match as it is now."""
        if self.own is None:
            return revision == "0" or revision.startswith("-")
        return revision.removeprefix("-") == str(self.own.revision)

    @property
    def address(self) -> str:
        extras = self.from_link | {"guide": "1"} if self.guided else self.from_link
        return links.adding(links.address(self.match.key), extras)

    @property
    def at_stake(self) -> Match | None:
        """The player's own started game at this table, which New would give up."""
        own = None if self.parted else self.own
        return own if own and own.under_way and own.serial == self.match.serial else None

    @property
    def others_waiting(self) -> int:
        return sum(match.key != self.match.key for match in shelf.under_way(self.player))

    @property
    def wants_guide(self) -> bool:
        """Until a newcomer has finished a first hole of this game, or when they ask."""
        match, player = self.match, self.player
        if match.finishes:
            return False
        if self.guided or not player.settings.guide:
            return self.guided
        name, tallies = match.rules.layout.name, player.standing.tallies
        if any(tally.scores for rules, tally in tallies.items() if rules.layout.name == name):
            return False
        return all(hole.rules.layout.name != name for hole in player.recent)

    @property
    def speaks_golf(self) -> bool:
        return not (self.match.rules.relative or self.player.settings.plain)

    @property
    def undo_reveals(self) -> bool:
        """Whether undo may take back a move that showed a hidden card."""
        return self.match.kind.casual and self.player.settings.undo_turns

    @property
    def can_undo(self) -> bool:
        if self.match.hole.recalled or not self.game.moves:
            return False
        return self.undo_reveals or not self.game.last_move_revealed

    @property
    def hint_assists(self) -> bool:
        """Whether a hint would be the first help with a result that counts."""
        hole = self.match.hole
        helped = hole.finish or hole.assisted or is_known(self.player, hole.game)
        return self.match.kind.counts and not helped

    @property
    def restart_costs(self) -> bool:
        if self.match.hole.recalled or not self.game.moves:
            return False
        return self.match.kind.mulligans or not self.game.position.over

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
        """Find the match a place on the shelf, if it has none. Raises NoRoom or Parted."""
        if self.parted:
            raise Parted
        if not self.match.serial:
            self.match = shelf.admit(self.player, self.match)

    def note_challenge(self) -> None:
        """Have a link's challenge wait with the match that it is to, though no move is made."""
        serial, challenge = self.match.serial, self.match.challenge
        if not (serial and challenge and "beat" in self.from_link):
            return
        waiting = {match.serial for match in self.player.shelf} - {serial}
        others = [
            opened._replace(challenge=opened.challenge.without_moves())
            for opened in self.player.challenges
            if opened.serial in waiting
        ]
        latest = OpenedChallenge(serial, self.match.rules, challenge)
        self.player.challenges = (*others, latest)[-CHALLENGES_KEPT:]

    def keep(self, match: Match) -> None:
        self.match = shelf.store(self.player, replace(match, batch=self.batch))
        self.from_link = {}
