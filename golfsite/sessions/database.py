"""The store behind GOLF_DATABASE_URL: the save is a row, and the cookie is its key."""

import threading
from contextlib import nullcontext
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError, close_old_connections, connection

from golfsite.sessions import cookie

# SQLite's writers poll for their turn, and among dozens of threads one can miss it until it gives
# up. With this lock a worker's threads queue, and only the workers compete.
_sqlite_turn = threading.RLock()


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        # A signed cookie has colons between its parts. A row's key is letters and digits.
        if not str(self.session_key).isalnum():
            return self._carry_over()
        session = super().load()
        # Hand a pooled connection back now: the request may go on to wait for a hint.
        close_old_connections()
        return session

    def save(self, must_create: bool = False) -> None:
        try:
            with _sqlite_turn if connection.vendor == "sqlite" else nullcontext():
                super().save(must_create)
        except UpdateError as failure:
            # Django would take this for a logout in another tab, and answer 400.
            raise DatabaseError("The save could not be written.") from failure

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
