"""How soon each press of a whole round shows in Chromium, on a slow network and with none."""

import argparse
import shutil
import sys
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.limits import Measurement
from game.encoding.parsing import rules_query
from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from tests.support.servers import Server
from tests.support.simple_players import leftmost, play

AT_ONCE_MS = 100
ROUND = 42
GAMES = {"Golf": Rules(), "TriPeaks": TRIPEAKS, "Black Hole": BLACK_HOLE}
_READING_MS = 1300  # The result ignores a key that comes sooner.

# From a key's going down to the end of the first frame in which the press's selector matches.
_STOPWATCH = """(selectors) => {
  window.delays = [];
  addEventListener("keydown", async ({ timeStamp }) => {
    const selector = selectors.shift();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise(setTimeout);
    delays.push(performance.now() - timeStamp);
  }, { capture: true });
}"""


class Press(NamedTuple):
    key: str
    shows: str
    """A selector that matches from then on."""


def _presses(rules: Rules) -> Iterator[Press]:
    """After each hole, Enter presses the result's first button: Next hole, or at last New."""
    for hole, deal in enumerate(round_deals(ROUND), start=1):
        moves = play(Game(deal, rules), leftmost).moves
        for made, move in enumerate(moves, start=1):
            yield Press(move, f'#table[data-deal="{deal}"][data-moves="{moves[:made]}"]')
        yield Press("Enter", f'#table[data-hole="{hole % 9 + 1}"][data-moves=""]')


def _slow_down(page: Page, latency_ms: int) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions | {"latency": latency_ms})


def _play(page: Page, presses: list[Press], pace_ms: int) -> list[float]:
    """Returns each press's delay in milliseconds."""
    page.evaluate(_STOPWATCH, [press.shows for press in presses])
    for press in presses:
        if press.key == "Enter":
            expect(page.locator("dialog.result:modal")).to_be_visible()
            page.wait_for_timeout(_READING_MS)
        page.keyboard.press(press.key)
        page.wait_for_timeout(pace_ms)
    page.wait_for_timeout(_READING_MS)
    delays: list[float] = page.evaluate("delays")
    if len(delays) != len(presses):
        raise RuntimeError("A press never showed")
    return delays


def measure(
    browser: Browser, site: str, game: str, latency_ms: int | None, pace_ms: int
) -> Measurement:
    """A latency of None is no connection."""
    presses = list(_presses(GAMES[game]))
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site}/round/{ROUND}/?{rules_query(GAMES[game])}", wait_until="networkidle")
        if latency_ms is None:
            context.set_offline(True)
        else:
            _slow_down(page, latency_ms)
        delays = _play(page, presses, pace_ms)
    deals = [delay for delay, press in zip(delays, presses, strict=True) if press.key == "Enter"]
    detail = (
        f"of {len(delays)}; median {median(delays):.0f} ms, slowest {max(delays):.0f} ms; "
        f"Next hole and New up to {max(deals):.0f} ms"
    )
    line = "no connection" if latency_ms is None else f"{latency_ms} ms"
    slow = sum(delay > AT_ONCE_MS for delay in delays)
    return Measurement(f"{game}, {line}: presses over {AT_ONCE_MS} ms", slow, 0, "", detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=int, default=600, help="in ms; default %(default)s")
    parser.add_argument("--pace", type=int, default=300, help="ms a move; default %(default)s")
    parser.add_argument("--game", choices=GAMES, default="Golf", help="default %(default)s")
    options = parser.parse_args()
    missed = False
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for latency in (options.latency, None):
            site = f"http://{server.address}"
            figure = measure(browser, site, options.game, latency, options.pace)
            print(figure, flush=True)
            missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
