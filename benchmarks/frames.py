"""How smoothly Chromium plays the celebration of a cleared table, on a slowed processor."""

import json
import shutil
import sys
from itertools import pairwise
from statistics import median

from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks.limits import Measurement
from game.engine.history import Game
from game.engine.solver import solve
from tests.support.servers import Server

SLOWDOWN = 4
RUNS = 5
CLEARED = Game(90, moves=solve(Game(90).position).moves)

# It only waits: a callback for each frame would give the page work that it does not otherwise have.
_CELEBRATE = """(move) => new Promise((resolve) => {
  document.querySelector(`#move-${move}`).click();
  const stage = document.querySelector(".celebration");
  stage.addEventListener("animationend", ({ target }) => target === stage && resolve());
})"""


def _frame_times(browser: Browser, site: str) -> list[float]:
    with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True) as context:
        page = context.new_page()
        page.goto(f"{site}/?seed={CLEARED.number}")
        page.keyboard.type(CLEARED.moves[:-1])
        expect(page.locator("#game.htmx-request, .flying")).to_have_count(0)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.start_tracing(page=page, categories=["viz"])
        page.evaluate(_CELEBRATE, CLEARED.moves[-1])
        events = json.loads(browser.stop_tracing())["traceEvents"]
    return sorted(event["ts"] / 1000 for event in events if event["name"] == "Display::DrawAndSwap")


def main() -> int:
    with Server(GOLF_WORKERS=1) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        runs = [_frame_times(browser, f"http://{server.address}") for _ in range(RUNS)]
    gaps = [later - earlier for times in runs for earlier, later in pairwise(times)]
    detail = f"{1000 * len(gaps) / sum(gaps):.0f} frames a second; the longest {max(gaps):.0f} ms"
    measured = Measurement("A celebration's median frame", median(gaps), 17, "ms", detail)
    print(measured)
    return measured.missed


if __name__ == "__main__":
    sys.exit(main())
