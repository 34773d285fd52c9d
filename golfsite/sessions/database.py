"""The store behind GOLF_DATABASE_URL: the save is a row, and the cookie is its key."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import close_old_connections

from golfsite.sessions import cookie


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        # A signed cookie has colons between its parts. A row's key is letters and digits.
        if not str(self.session_key).isalnum():
            return self._carry_over()
        session = super().load()
        # Hand a pooled connection back now: the request may go on to wait for a hint.
        close_old_connections()
        return session

    def create(self) -> None:
        # Each new player clears out the expired ones, so the host needs no scheduled job.
        self.clear_expired()
        super().create()

    def _carry_over(self) -> dict[str, Any]:
        """Take a save from before the site had a database. It gets its row with this reply."""
        session = cookie.SessionStore(self.session_key).load()
        self._session_key = None
        self.modified = bool(session)
        return session
