"""A PostgreSQL connection that gives up. The server's own timeouts fail when it is the fault."""

from contextlib import suppress
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

from game.players.transactions import PATIENCE

_CANCEL_SECONDS = 0.5


class ImpatientConnection(psycopg.Connection[Any]):
    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or PATIENCE)
        except psycopg.OperationalError:
            # With its question unanswered the connection is of no more use.
            if self.info.transaction_status == TransactionStatus.ACTIVE:
                # A server that waits for a lock does not notice that its client has gone.
                with suppress(psycopg.OperationalError):
                    self.cancel_safe(timeout=_CANCEL_SECONDS)
                self.pgconn.finish()
            raise
