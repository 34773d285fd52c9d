"""The database, which holds the players, their games and the clubs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dj_database_url import DBConfig
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from game.players import checkpoints
from game.players.transactions import PATIENCE
from golfsite.environment import BadSetting, Environment

SQLITE = "django.db.backends.sqlite3"
OWN_FILE = "clubs.db"
"""The default, in the data folder. Earlier releases' folders and backups have this name."""
MIGRATION_LOCK = int.from_bytes(b"golf")
MIGRATION_WAIT = 15.0  # seconds
_PRAGMAS = ["journal_mode=WAL", "synchronous=FULL", "temp_store=MEMORY", *checkpoints.PRAGMAS]


def chosen_by(host: Environment) -> DBConfig:
    if host.database_url:
        return _tuned(host.database_url)
    own_file = host.data_dir / OWN_FILE
    if not host.clubs:
        # These settings once stored nothing. Such a site may have several hosts, or have promised
        # its players just that.
        raise BadSetting(
            "GOLF_DATABASE_URL",
            "set it when GOLF_CLUBS is 0, because every player's games are now stored in a "
            f"database. For one host, use sqlite:///{own_file}. For several, use "
            "postgres://user:password@host/name.",
        )
    return _tuned({"ENGINE": SQLITE, "NAME": str(own_file)})


def _tuned(database: DBConfig) -> DBConfig:
    """Set it up for many threads that each read and write a few small rows."""
    options = database.get("OPTIONS") or {}
    if database["ENGINE"] == SQLITE:
        sharing = {
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in _PRAGMAS),
            "transaction_mode": "IMMEDIATE",
            "timeout": PATIENCE,
        }
        return {**database, "CONN_MAX_AGE": None, "OPTIONS": sharing | options}
    from golfsite.postgres.connection import ImpatientConnection  # The driver is optional.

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
        "ENGINE": "golfsite.postgres",
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # They outlive a transaction, which PgBouncer forbids.
        "OPTIONS": {"pool": pool, "connect_timeout": 5} | options,
    }


def prepare(before_migrating: Callable[[], None]) -> None:
    """Bring the tables up to date. Raises BadSetting."""
    try:
        with _unpooled():
            _migrate(before_migrating)
    except Error as problem:
        cause = " ".join(str(problem).split())
        own_file = str(settings.DATA_DIR / OWN_FILE)
        if connection.settings_dict["NAME"] == own_file:
            raise BadSetting("GOLF_DATA_DIR", f"cannot use {own_file}: {cause}") from None
        raise BadSetting("GOLF_DATABASE_URL", f"cannot use the database: {cause}") from None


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


def _migrate(before_migrating: Callable[[], None]) -> None:
    with _waiting_at_most(MIGRATION_WAIT):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if executor.loader.applied_migrations:
                before_migrating()
            # SQLite has one host, and that has locked the data folder.
            if connection.vendor == "postgresql":
                # It ends with the transaction, because behind PgBouncer the connection does not.
                connection.cursor().execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def _waiting_at_most(seconds: float) -> Iterator[None]:
    """For a lock in PostgreSQL. SQLite has a timeout of its own."""
    if connection.vendor != "postgresql":
        yield
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT set_config('lock_timeout', %s, true)", [f"{seconds}s"])
        yield
