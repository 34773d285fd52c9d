"""The database, which holds the clubs, the kept saves and, with GOLF_DATABASE_URL, every save."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from dj_database_url import DBConfig
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from game.save.store import PATIENCE
from golfsite.environment import BadSetting

SQLITE = "django.db.backends.sqlite3"
OWN_FILE = "clubs.db"  # in the data folder, unless the host names a database
MIGRATION_LOCK = int.from_bytes(b"golf")
MIGRATION_WAIT = 15.0  # seconds
_PRAGMAS = ["journal_mode=WAL", "synchronous=NORMAL", "temp_store=MEMORY"]


def tuned(database: DBConfig) -> DBConfig:
    """The host's database, set up for many threads that each read and write one small row."""
    options = database.get("OPTIONS") or {}
    if database["ENGINE"] == SQLITE:
        sharing = {
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in _PRAGMAS),
            "transaction_mode": "IMMEDIATE",
            "timeout": PATIENCE,
        }
        return {**database, "CONN_MAX_AGE": None, "OPTIONS": sharing | options}
    from golfsite.postgres import ImpatientConnection  # The driver is optional.

    pool = {
        "connection_class": ImpatientConnection,
        # A connection for each thread would use up PostgreSQL's default 100 with a few workers.
        "min_size": 1,
        "max_size": 4,
        "timeout": PATIENCE,
        # Left to itself, the pool tries less and less often. This way each request tries afresh.
        "reconnect_timeout": 1,
    }
    return {
        **database,
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # They outlive a transaction, which PgBouncer forbids.
        "OPTIONS": {"pool": pool, "connect_timeout": 5} | options,
    }


def prepare() -> None:
    """Make the tables. Without them, games go on only if their saves can be in cookies."""
    try:
        with _unpooled():
            _migrate()
            _sweep()
    except Error as problem:
        cause = " ".join(str(problem).split())
        if settings.SAVES_IN_DATABASE:
            raise BadSetting("GOLF_DATABASE_URL", f"cannot use the database: {cause}") from None
        logging.getLogger(__name__).warning("Clubs and kept saves cannot be used: %s", cause)


@contextmanager
def _unpooled() -> Iterator[None]:
    """A pool would leave connections for forked workers to share, and hide why one failed."""
    options = connection.settings_dict["OPTIONS"]
    connection.settings_dict["OPTIONS"] = {k: v for k, v in options.items() if k != "pool"}
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["OPTIONS"] = options


def _migrate() -> None:
    with _waiting_at_most(MIGRATION_WAIT):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            # SQLite has one host, and the data folder's lock is held.
            if connection.vendor == "postgresql":
                # It ends with the transaction, because behind PgBouncer the connection does not.
                connection.cursor().execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def _sweep() -> None:
    # The settings import this module, before any model loads.
    from game.clubs import expiry
    from golfsite.stores import rows

    try:
        with _waiting_at_most(PATIENCE):
            expiry.sweep()
            rows.sweep()
    except Error as problem:
        cause = " ".join(str(problem).split())
        logging.getLogger(__name__).warning("Expired clubs and saves were not deleted: %s", cause)


@contextmanager
def _waiting_at_most(seconds: float) -> Iterator[None]:
    """For a lock in PostgreSQL. SQLite has a timeout of its own."""
    if connection.vendor != "postgresql":
        yield
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT set_config('lock_timeout', %s, true)", [f"{seconds}s"])
        yield
