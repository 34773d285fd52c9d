"""How soon a hole's moves show in Chromium on a slow network, and how many requests they take."""

import argparse
import shutil
import sys
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.limits import Measurement
from game.engine.history import Game
from game.engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from game.engine.solver import solve
from tests.support.servers import Server

AT_ONCE_MS = 100
HOLES = {
    "Golf": ("/?seed=90&rule=standard", Game(90, Rules())),
    "TriPeaks": ("/?game=tripeaks&seed=7", Game(7, TRIPEAKS)),
    "Black Hole": ("/?game=blackhole&seed=7", Game(7, BLACK_HOLE)),
}

# From a key's going down to the end of the first frame that has the move's card on the waste.
_STOPWATCH = """(cards) => {
  window.delays = [];
  addEventListener("keydown", async ({ timeStamp }) => {
    const card = cards.shift();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(`#waste [data-card="${card}"]`));
    await new Promise(setTimeout);
    delays.push(performance.now() - timeStamp);
  }, { capture: true });
}"""


def _slow_down(page: Page, latency_ms: int) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions | {"latency": latency_ms})


def _play(page: Page, game: Game, pace_ms: int) -> tuple[list[float], int]:
    """Returns each move's delay in milliseconds, and the number of requests that carried moves."""
    line = game._replace(moves=solve(game.position).moves)
    methods: list[str] = []
    page.on("request", lambda request: methods.append(request.method))
    page.evaluate(_STOPWATCH, [str(position.waste[-1]) for position in line.positions()][1:])
    for move in line.moves:
        page.keyboard.press(move)
        page.wait_for_timeout(pace_ms)
    expect(page.locator("#table")).to_have_attribute(
        "data-score", str(line.position.score), timeout=30_000
    )
    delays: list[float] = page.evaluate("delays")
    if len(delays) != len(line.moves):
        raise RuntimeError("A move never showed")
    return delays, methods.count("POST")


def measure(browser: Browser, site: str, latency_ms: int, pace_ms: int) -> Iterator[Measurement]:
    for name, (address, game) in HOLES.items():
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(site + address)
            expect(page.locator(".dealing")).to_have_count(0)
            _slow_down(page, latency_ms)
            delays, requests = _play(page, game, pace_ms)
        slow = sum(delay > AT_ONCE_MS for delay in delays)
        detail = (
            f"{len(delays)} moves in {requests} requests; "
            f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms"
        )
        title = f"{name}: moves not shown within {AT_ONCE_MS} ms"
        yield Measurement(title, 100 * slow / len(delays), 0, "%", detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=int, default=600, help="in ms; default %(default)s")
    parser.add_argument("--pace", type=int, default=300, help="ms a move; default %(default)s")
    options = parser.parse_args()
    missed = False
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for figure in measure(browser, f"http://{server.address}", options.latency, options.pace):
            print(figure, flush=True)
            missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
