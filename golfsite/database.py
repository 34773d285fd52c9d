"""The database, which holds the clubs and, with GOLF_DATABASE_URL, the saves."""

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
MIGRATION_LOCK = int.from_bytes(b"golf")
MIGRATION_WAIT = "20s"


def tuned(database: DBConfig) -> DBConfig:
    """The host's database, set up for many threads that each read and write one small row."""
    options = database.get("OPTIONS") or {}
    if database["ENGINE"] == SQLITE:
        sharing = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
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
    """Make the tables. Saves cannot do without theirs, but games go on without the clubs'."""
    try:
        with _unpooled():
            _migrate()
            if settings.CLUBS:
                _sweep_clubs()
    except Error as problem:
        cause = " ".join(str(problem).split())
        if settings.SAVES_IN_DATABASE:
            raise BadSetting("GOLF_DATABASE_URL", f"cannot use the database: {cause}") from None
        logging.getLogger(__name__).warning("The clubs' database cannot be used: %s", cause)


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
    executor = MigrationExecutor(connection)
    for app, latest in executor.loader.graph.leaf_nodes():
        if (app != "clubs" or settings.CLUBS) and executor.migration_plan([(app, latest)]):
            with _one_host_at_a_time():
                call_command("migrate", app, interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def _one_host_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield  # SQLite has one host, and the data folder's lock is held.
        return
    # The lock ends with the transaction, because behind PgBouncer the connection does not end.
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT set_config('lock_timeout', %s, true)", [MIGRATION_WAIT])
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield


def _sweep_clubs() -> None:
    from game.clubs.expiry import sweep  # The settings import this module, before any model loads.

    try:
        sweep()
    except Error as problem:
        logging.getLogger(__name__).warning("Idle clubs were not deleted: %s", problem)
