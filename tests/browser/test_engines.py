"""Firefox and WebKit, through Selenium. Phone widths and touch stay with Chromium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait

from game.engine.history import Game
from game.engine.rounds import round_deals

from .support import PATIENCE_MS, READ_TABLE, SAVED, after, finished, is_legal, table_of

pytestmark = pytest.mark.parametrize("engine", ["Firefox", "WebKit"], indirect=True)

# WebKit calls an animation finished a frame before it stops applying it.
TAKES_A_PRESS = """(control) => {
  if (!control || document.getAnimations().some((one) => one.playState == "running")) return false;
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def needs(name, **programs):
    if missing := [package for package, found in programs.items() if not found]:
        leave = pytest.fail if os.environ.get("TEST_EVERY_BROWSER") else pytest.skip
        leave(f"{name} was left out, for want of {' and '.join(missing)}. .ci/run installs it.")


@contextmanager
def firefox():
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    needs("Firefox", firefox=browser, geckodriver=(driver := shutil.which("geckodriver")))
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as session:
        yield session


@contextmanager
def screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    driver = shutil.which("WebKitWebDriver")
    needs("WebKit", MiniBrowser=browser, WebKitWebDriver=driver, Xvfb=shutil.which("Xvfb"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with screen() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as session:
            yield session


class Visitor:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, game):
        self.driver.get(f"{self.site}/?seed={game.number}&rule=standard")
        self.sees(game)
        self.driver.execute_script("window.isFirstLoad = true")

    def travel(self, step):
        """Through the Rules page, to the table on its other side, which must load afresh."""
        step()
        self.until("location.pathname == '/rules/' && document.readyState == 'complete'")
        step()
        self.until("location.pathname != '/rules/' && !window.isFirstLoad")

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        """A new dialog's buttons are deaf for a moment, and move when the coach's line arrives."""
        self.until(f"""
          !document.querySelector("dialog .htmx-request") &&
          ({TAKES_A_PRESS})(document.querySelector("{selector}"))""")
        self.find(selector).click()

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05)
        wait.until(lambda _: self.value(f"Boolean({condition})"), f"Never true: {condition}")

    def hand(self):
        return ActionChains(self.driver, duration=0)

    def keys(self, keys):
        self.hand().send_keys(keys).perform()

    def sees(self, game):
        left, stock = game.position.left, len(game.position.stock)
        self.until(f"""
          document.readyState == "complete" && {SAVED} &&
          document.querySelector('#table[data-left="{left}"][data-stock="{stock}"]') &&
          !document.getAnimations().some((one) => one.playState == "running")""")
        assert self.read_table() == table_of(game)

    def read_table(self):
        return self.value(f"({READ_TABLE})(document.querySelector('#table'))")


@pytest.fixture(scope="module")
def engine(request, site):
    with {"Firefox": firefox, "WebKit": webkit}[request.param]() as driver:
        driver.set_window_size(1100, 850)
        yield Visitor(driver, site)


# The tests share a browser, so each has a deal of its own.
DEALS = [game for number in range(1, 999) if is_legal(game := Game(number), "12")]


def test_a_deal_is_played_by_pointer(engine):
    game = DEALS[0]
    engine.open(game)
    engine.hand().click_and_hold(engine.find("#move-1")).move_by_offset(30, 60).perform()
    engine.until("document.querySelector('.ghost')")
    assert engine.value("getComputedStyle(document.querySelector('#move-1')).opacity") == "0"
    engine.hand().move_to_element(engine.find("#waste")).release().perform()
    engine.sees(game := after(game, "1"))
    for move in finished(game).moves[1:]:
        button = engine.find("#move-stock" if move == "s" else f"#move-{move}")
        # From alternate sides, since a second press on one spot may be a bounce.
        engine.hand().move_to_element_with_offset(
            button, 15 - len(game.moves) % 2 * 30, 0
        ).click().perform()
        engine.sees(game := after(game, move))
    engine.until("document.querySelector('dialog.result:modal')")


def test_a_deal_is_played_by_keys_and_its_review_stepped_through_quickly(engine):
    game = finished(after(DEALS[1], "12"))
    engine.open(game.restart())
    engine.keys("12u" + game.moves[1:].replace("s", "d"))
    engine.sees(game)
    engine.click("dialog a[href*='/review/']")
    engine.until("document.readyState == 'complete' && document.querySelector('#step-next')")
    # WebKit lets a page replace its address 100 times in ten seconds.
    engine.value("""(() => { try {
      for (let count = 0; count < 100; count++) history.replaceState(null, "");
    } catch {} })()""")
    engine.keys(Keys.END + Keys.HOME + Keys.RIGHT * 6 + Keys.LEFT)
    engine.until("!document.querySelector('#board .htmx-request')")
    assert "Move 6 " in engine.find(".caption").text
    engine.until("new URLSearchParams(location.search).get('step') == 5")


def test_back_and_forward_show_the_game_as_it_stands(engine):
    game = DEALS[2]
    engine.open(game)
    engine.keys("1")
    engine.sees(after(game, "1"))
    engine.driver.get(f"{engine.site}/rules/")
    engine.open(after(game, "1"))
    engine.keys("2")
    engine.sees(after(game, "12"))
    engine.travel(engine.driver.back)
    engine.sees(after(game, "12"))
    engine.keys("d")
    engine.sees(after(game, "12s"))
    engine.travel(engine.driver.forward)
    engine.sees(after(game, "12s"))


def test_a_round_goes_on_to_its_next_hole_while_the_server_is_stopped(engine, server):
    first, second = (finished(Game(deal)) for deal in round_deals(42)[:2])
    engine.driver.get(f"{engine.site}/round/42/")
    engine.sees(first.restart())
    engine.until("navigator.serviceWorker.controller")
    server.stop()
    try:
        engine.keys(first.moves[:5])
        # Firefox takes refresh() for a forced reload, which no service worker may answer.
        engine.driver.get(engine.driver.current_url)
        engine.until("document.querySelector('.sign') && !document.querySelector('#game').hidden")
        engine.keys(first.moves[5:])
        engine.until("document.querySelector('dialog.ahead:modal')")
        assert engine.read_table() == table_of(first)
        engine.click("dialog [value=next]")
        engine.until("document.querySelector('#table[data-hole=\"2\"]')")
        engine.keys(second.moves)
        engine.until("document.querySelector('dialog.ahead:modal')")
        assert engine.read_table() == table_of(second)
    finally:
        server.start()
    engine.sees(second)
    engine.until("document.querySelector('dialog.result:not(.ahead):modal')")
    total = first.position.score + second.position.score
    assert engine.find("#table").get_attribute("data-total") == str(total)
