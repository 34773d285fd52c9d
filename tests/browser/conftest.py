"""One server and one Chromium for all tests, and a fresh browser profile for each player."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import Server

from .proxy import Proxy
from .support import LAPTOP, NO_SCRIPT, PATIENCE_MS, Player

expect.set_options(timeout=PATIENCE_MS)

# Drawing an address bar for each window nearly doubles a short test's cost. This switch replaces
# Playwright's own, so the second line repeats what matters of that.
UNUSED_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "MediaRouter,OptimizationHints,PaintHolding,SuppressFullscreenFromUnfocusedView"
)
DEFAULTS = {**LAPTOP, "timezone_id": "UTC", "reduced_motion": "reduce", "service_workers": "block"}


@pytest.fixture(scope="session")
def server():
    with Server(GOLF_TIME_ZONE="UTC", GOLF_WORKERS=1) as server:
        yield server


@pytest.fixture(scope="session")
def site(server):
    return f"http://{server.address}"


@pytest.fixture
def proxy(server):
    with Proxy(server.address) as proxy:
        yield proxy


# Playwright runs an event loop in this thread, and Django refuses database work beside one.
@pytest.fixture(scope="package")
def chromium():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, found), None), args=[UNUSED_FEATURES]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_player(chromium, site):
    """Takes Playwright's context options. Anything that a browser complains of fails the test."""
    players = []

    def arrive(site=site, **options):
        players.append(Player(chromium, site, DEFAULTS | options))
        return players[-1]

    yield arrive
    for player in players:
        player.context.close()
    assert [problem for player in players for problem in player.problems] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(params=[{}, NO_SCRIPT], ids=["script", "no script"])
def anyone(request, new_player):
    return new_player(**request.param)
