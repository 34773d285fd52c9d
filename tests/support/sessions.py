from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection


def upgrade():
    """Do to the session table what the first start after an upgrade does."""
    migration = import_module("golfsite.stores.migrations.0002_sessions")
    migration.move_sessions(apps, SimpleNamespace(connection=connection))
