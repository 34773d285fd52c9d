"""A session is one random key, which a browser has in a cookie and the database as a hash.

Any reply may be lost, so a key that a reply would have replaced always leads on to its player.
"""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

from django.utils.crypto import salted_hmac

from . import limits
from .models import Player, PlayerKey, server_day
from .transactions import writing

KEY = re.compile("[a-z0-9]{32}")
"""New keys are 128 random bits. A private link carries one."""


class CutOff(Exception):
    """The browser's key was replaced on another device. It now has a new one, and no games."""


class GamesMissing(Exception):
    """The browser had games that the database lacks, as after a restore. It keeps its key."""


def new_key() -> str:
    return secrets.token_hex(16)


def digest_of(key: str) -> str:
    """A random key needs no salt or slow hash."""
    return sha256(key.encode()).hexdigest()


class Session:
    """Asks the database nothing until its player is wanted."""

    def __init__(
        self, key: str, has_row: bool = False, browser: str = "", network: str = ""
    ) -> None:
        self.key = key
        self.has_row = has_row
        """Whether the key is known to have opened a stored player."""
        self.browser = browser
        """Something that only this browser sends."""
        self.network = network
        self.opened: Player | None = None

    @property
    def player(self) -> Player:
        """To be read. Raises CutOff or GamesMissing, once."""
        while self.opened is None:
            found = PlayerKey.objects.filter(pk=digest_of(self.key)).select_related("player")
            key = next(iter(found), None)
            if key and key.replaced:
                self._follow_replacement()
            elif key:
                self.opened, self.has_row = key.player, True
            else:
                self._expect_no_row()
                self.opened = Player()
        return self.opened

    def peek(self) -> None:
        """Open the player if the key is good, and leave any bad news for another page."""
        self.opened = Player.objects.filter(keys=digest_of(self.key), keys__replaced=False).first()

    @contextmanager
    def change(self) -> Iterator[Player]:
        """A transaction that locks the player's row, and makes it if need be. It may be nested.

        Raises CutOff, GamesMissing or TooOften.
        """
        try:
            with writing():
                player = self.opened = self._lock()
                if player.active_on != server_day():
                    player.active_on = server_day()
                    player.save(update_fields=["active_on"])
                yield player
        except Exception:
            self.opened = None
            raise
        self.has_row = True

    def show_link(self) -> None:
        """The player has asked for their private link, and sees it from now on."""
        with self.change() as player:
            player.link_shown = True
            player.save(update_fields=["link_shown"])

    def use_key(self, key: str) -> None:
        self.key, self.has_row, self.opened = key, False, None

    def replace_key(self) -> None:
        """Cut off every other browser."""
        with self.change() as player:
            PlayerKey.objects.filter(player=player).update(replaced=True)
            PlayerKey.objects.create(digest=digest_of(self._next_key()), player=player)
        self.key = self._next_key()

    def _lock(self) -> Player:
        # Others may still add rows that refer to the player, as when a founder removes a member.
        locked = Player.objects.select_for_update(of=("self",), no_key=True)
        while True:
            digest = digest_of(self.key)
            for player in locked.filter(keys__digest=digest, keys__replaced=False):
                return player
            defaults = {"player": self._new_player}
            if PlayerKey.objects.get_or_create(digest=digest, defaults=defaults)[0].replaced:
                self._follow_replacement()

    def _new_player(self) -> Player:
        self._expect_no_row()
        limits.count(limits.NEW_PLAYERS, self.network)
        return Player.objects.create()

    def _expect_no_row(self) -> None:
        if self.has_row:
            self.has_row = False
            raise GamesMissing

    def _follow_replacement(self) -> None:
        if PlayerKey.objects.filter(pk=digest_of(self._next_key())).exists():
            self.key = self._next_key()
        else:
            self.use_key(new_key())
            raise CutOff

    def _next_key(self) -> str:
        """The new key is derived, so that a browser whose reply was lost can ask for it again."""
        sent = str((self.key, self.browser))
        return salted_hmac("next key", sent, algorithm="sha256").hexdigest()[:32]
