"""`python -m tests.upgrade.old_database NAME` fills the site's database as a release left it."""

import json
import sys
from pathlib import Path

import django
from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

SAMPLES = Path(__file__).with_name("samples")


def fill(name):
    """The first release had no database unless its host gave it one."""
    migrations = json.loads((SAMPLES / f"{name}.json").read_text()).get("migrations")
    if not migrations:
        return
    MigrationExecutor(connection).migrate(list(migrations.items()))
    with transaction.atomic(), connection.cursor() as cursor:
        for statement in (SAMPLES / f"{name}.sql").read_text().splitlines():
            cursor.execute(statement)
        if connection.vendor == "postgresql":
            cursor.execute("SELECT setval(oid, 100) FROM pg_class WHERE relkind = 'S'")


if __name__ == "__main__":
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, "django.contrib.sessions"]
    django.setup()
    fill(sys.argv[1])
    connection.close()
