import os

import pytest
from hypothesis import settings

from game.background import ONE_THREAD
from tools.build_hook import compile_catalogs

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure():
    compile_catalogs()
    # For the processes that run the tests side by side, which start after this.
    os.environ.update(ONE_THREAD)


@pytest.fixture
def database_store(db, settings):
    """Keep saves in the database, for every test client that has yet to make a request."""
    settings.SAVES_IN_DATABASE = True


@pytest.fixture(params=["cookies", "database"])
def either_store(request, db):
    """Run the test once with each store."""
    if request.param == "database":
        request.getfixturevalue("database_store")
    return request.param
