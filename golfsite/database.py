"""The optional database that keeps saves on the server."""

from dj_database_url import DBConfig
from django.core.management import call_command
from django.db import Error, connection

from golfsite.environment import BadSetting

_MIGRATION_LOCK = int.from_bytes(b"golf")


def tuned(database: DBConfig) -> DBConfig:
    """The host's database, set up for many threads that each read and write one small row."""
    options = database.get("OPTIONS") or {}
    if database["ENGINE"] == "django.db.backends.sqlite3":
        sharing = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
        return {**database, "CONN_MAX_AGE": None, "OPTIONS": sharing | options}
    # A connection for each thread would use up PostgreSQL's default 100 with a few workers.
    pool = {"pool": {"min_size": 1, "max_size": 4}, "connect_timeout": 10}
    return {**database, "CONN_HEALTH_CHECKS": True, "OPTIONS": pool | options}


def create_tables() -> None:
    """Migrate, and leave no connection open for forked workers to share."""
    # A pool would keep its connections, and would hide the reason for a failure to connect.
    options = connection.settings_dict["OPTIONS"]
    connection.settings_dict["OPTIONS"] = {k: v for k, v in options.items() if k != "pool"}
    try:
        if connection.vendor == "postgresql":
            # Other hosts may be starting too. Closing the connection frees the lock.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except Error as problem:
        raise BadSetting("GOLF_DATABASE_URL", f"cannot use the database: {problem}") from None
    finally:
        connection.close()
        connection.settings_dict["OPTIONS"] = options
