"""The backend itself, under the names that Django looks for."""

from django.db.backends.postgresql import base

from game.players.transactions import PatientQueue

_waiting = PatientQueue()


class DatabaseWrapper(base.DatabaseWrapper):
    def ensure_connection(self) -> None:
        """Only one thread waits at the pool, whose timeout would take a crowd for an outage."""
        if self.connection is None:
            with _waiting.turn():
                super().ensure_connection()
