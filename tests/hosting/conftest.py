import os
import shutil

import pytest

from tests.support import outages, prepared
from tests.support.servers import Server, environment

# .ci/run starts a PostgreSQL server and names it here.
POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")
PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The game as it starts with no settings at all."""
    with Server(GOLF_DATA_DIR=tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def data_dir(tmp_path):
    """A data folder whose static files are ready, which makes a server start sooner."""
    prepared.copy("static", tmp_path / "data" / "static", environment())
    return tmp_path / "data"


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES_URL else ["sqlite"])
def database(request, tmp_path):
    sqlite = request.param == "sqlite"
    with outages.sqlite(tmp_path) if sqlite else outages.postgres(POSTGRES_URL) as database:
        yield database


@pytest.fixture
def database_url(database):
    return database.url


@pytest.fixture
def postgres_url():
    with outages.new_database(POSTGRES_URL) as url:
        yield url


def pytest_terminal_summary(terminalreporter):
    if not POSTGRES_URL:
        terminalreporter.line("PostgreSQL was not tested: set TEST_POSTGRES_URL, or use .ci/run.")
    elif not PGBOUNCER:
        terminalreporter.line("PgBouncer was not tested: install it, or use .ci/run.")
