from datetime import UTC, datetime
from functools import cache

import pytest
from django.core.management import call_command

from .support import SECRET_KEY, python


@pytest.fixture
def clock(time_machine):
    """Set the time in UTC. It starts three hours after the samples' last move."""

    def move_to(when):
        time_machine.move_to(datetime.fromisoformat(when).replace(tzinfo=UTC))

    move_to("2026-12-21T12:00")
    return move_to


@pytest.fixture
def upgraded(db, clock, settings, monkeypatch):
    """Today's release, with the samples' secret key, and a coach who grades nothing new."""
    settings.SECRET_KEY = SECRET_KEY
    monkeypatch.setattr("game.views.finished.SEARCHES_FOR_A_PLAIN_PAGE", 0)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """The rows that the real migrations make of a release's database, as a fixture file."""

    @cache
    def rows_of(site):
        folder = tmp_path_factory.mktemp(site)
        python("-m", "tests.upgrade.old_database", site, GOLF_DATA_DIR=folder)
        python("-m", "golfsite", "migrate", GOLF_DATA_DIR=folder)
        dump = ("dumpdata", "clubs", "stores", "--output", folder / "rows.json")
        python("-m", "golfsite", *dump, GOLF_DATA_DIR=folder)
        return folder / "rows.json"

    return rows_of


@pytest.fixture
def upgrade(upgraded, migrated):
    """Give the site a release's database."""

    def load(site):
        if site != "release_1_default":
            call_command("loaddata", migrated(site), verbosity=0)

    return load
