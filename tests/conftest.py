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


@pytest.fixture(autouse=True)
def _no_grading_behind_the_tests_back(monkeypatch):
    """The backlog's thread would outlive the test, and its database."""
    monkeypatch.setattr("game.players.backlog.backlog.add", lambda player: None)
