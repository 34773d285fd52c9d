"""A player in a real browser, and the engine's word on what they should see."""

import json
import re
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from game.encoding.parsing import parse_rules
from game.engine.cards import FACE_DOWN
from game.engine.history import Game
from game.engine.notation import TURN
from game.engine.rules import Rules
from game.engine.solver import solve
from game.play.links import deal_address, deal_carrying
from game.play.presses import Press

PATIENCE_MS = 30_000
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
MOTION = {"reduced_motion": "no-preference"}
FAILURES = ("net::ERR_", "htmx:", "status of 5")
# A busy machine starves the searches, and the server then tells the page to come back.
_TOLD_TO_WAIT = ("status of 429", "Error Code 429")
NO_SCRIPT = {"java_script_enabled": False}


def phone(width=375, height=667):
    return {"viewport": {"width": width, "height": height}, "is_mobile": True, "has_touch": True}


def best_line(game):
    return solve(game.position).moves


def short_line(game):
    """To the end in few moves: turn the whole stock, then play whatever still fits."""
    start = len(game.moves)
    while not game.position.over:
        game = game.after(TURN if game.position.stock else game.position.sight.plays[0])
    return game.moves[start:]


def after(game, moves):
    return game._replace(moves=game.moves + moves).checked()


def finished(game):
    return after(game, short_line(game))


def find_deal(wanted, rules=Rules()):  # noqa: B008
    """The first deal whose opening is as wanted."""
    return next(game for n in range(1, 10_000) if wanted(game := Game(n, rules)))


def is_legal(game, moves):
    try:
        after(game, moves)
    except ValueError:
        return False
    return True


CLEARABLE = Game(90)
CLEARED = after(CLEARABLE, best_line(CLEARABLE))
DEAD_END = finished(Game(5))
# Columns 1, 2 and 3 can be played in that order, and column 7 does not fit.
EASY = find_deal(lambda game: is_legal(game, "123") and not is_legal(game, "7"))
# Column 1's front card fits, and so does the card behind it.
FOLLOWER = find_deal(lambda game: is_legal(game, "11"))
# Nothing fits on the stock's last card.
STOCK_ENDS = finished(find_deal(lambda game: short_line(game) == TURN * 16))

READ_TABLE = """table => {
  const cards = (root) => [...root.querySelectorAll("[data-card]")].map((one) => one.dataset.card);
  return {
    deal: +table.dataset.deal,
    columns: [...table.querySelectorAll("[data-column], [data-place]")].map(cards),
    top: cards(table.querySelector("#waste")).slice(-1),
    stock: +table.dataset.stock,
  };
}"""

WAITING = 'Object.keys(localStorage).filter((key) => key.includes(" press ")).length'
SAVED = f'!document.querySelector("#game.htmx-request") && {WAITING} === 0'

# Playwright's wait_for_function needs eval, which the site's policy forbids.
_UNTIL = """async () => {
  const deadline = performance.now() + %d;
  while (!(%s)) {
    if (performance.now() > deadline) return false;
    await new Promise((resume) => setTimeout(resume, 5));
  }
  return true;
}"""

# The status of a request that changes nothing, or 0 if it finds no connection.
_PROBE = """await fetch(`${document.body.dataset.root}worker.js?probe`, { cache: "no-store" })
  .then((reply) => reply.status, () => 0)"""


def table_of(game):
    """What READ_TABLE should find."""
    sight = game.position.sight
    return {
        "deal": game.number,
        "columns": [[str(card) for card in pile if card != FACE_DOWN] for pile in sight.columns],
        "top": list(map(str, sight.waste[-1:])),
        "stock": sight.stock,
    }


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, browser, site, options):
        self.site = site
        self.scripted = options.get("java_script_enabled", True)
        self.context = browser.new_context(base_url=site, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self._complaints, self._expected = [], [*_TOLD_TO_WAIT]
        # Chromium reports a breach of the content security policy as a console error.
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self._complaints.append(str(error.error)))
        self.context.on("request", self._on_request)
        self.open_tab()

    def open_tab(self):
        """The player turns to a new tab. Any other stays open."""
        self.page = self.context.new_page()
        self.table = self.page.locator("#table")
        self.notice = self.page.locator("#notice")
        self.sign = self.page.locator(".sign")
        self.dialog = self.page.locator("dialog[open]")

    def _on_console(self, message):
        if message.type == "error":
            self._complaints.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith(f"{self.site}/"):
            self._complaints.append(f"A request to another site: {request.url}")

    def tolerate(self, *patterns):
        self._expected += patterns

    @property
    def problems(self):
        return [
            complaint
            for complaint in self._complaints
            if not any(re.search(pattern, complaint) for pattern in self._expected)
        ]

    # Going places

    def visit(self, address):
        """Sit out any "One moment" page, which reloads by itself."""
        reply = self.page.goto(address)
        while reply and reply.status == 429:
            with self.page.expect_navigation() as reload:
                pass
            reply = reload.value
        return self

    def open(self, game):
        """Open a deal, at the position that its moves reach."""
        if game.moves:
            return self.visit(deal_carrying(game, "resume"))
        return self.visit(deal_address(game.number, game.rules))

    def skip_guide(self):
        """The guide offers this from the first move on."""
        self.press(self.page.locator("#skip-guide"))
        self.page.evaluate("document.activeElement.blur()")
        return self

    def choose_settings(self, *, on=(), off=()):
        self.visit("/settings/")
        for label in (*on, *off):
            switch = self.reveal(self.page.get_by_label(label, exact=True))
            if switch.is_checked() != (label in on):
                with self.page.expect_response("**/settings/"):
                    switch.click()

    def start_club(self, name, nickname):
        """In any language. Returns the club's address."""
        self.visit("/clubs/").page.locator("#name").fill(name)
        self.page.locator("#nickname").fill(nickname)
        self.submit(self.page.locator("main form .button"))
        return self.page.url

    # Playing

    def button(self, move):
        value = "stock" if move == TURN else move
        return self.page.locator(f'#play button[name="move"][value="{value}"]')

    def reveal(self, control):
        """Unfold More, the menu or whatever else hides the control."""
        if control.and_(self.page.locator("details:not([open]) > :not(summary) *")).count():
            control.locator("xpath=ancestor::details/summary").click()
        return control

    def press(self, control):
        """Click a control that asks the server, and wait for the answer."""
        self.reveal(control)
        if self.scripted:
            control.click()
            self.wait()
        else:
            self.submit(control)

    def submit(self, control):
        """Click a control that loads a page, and wait for it."""
        with self.page.expect_navigation():
            control.click()

    def click(self, *moves):
        for move in moves:
            self.press(self.button(move))

    def choose(self, name):
        """Press a button of the open dialog, or else of the page."""
        scope = self.dialog if self.dialog.count() else self.page
        self.press(scope.get_by_role("button", name=name, include_hidden=True).first)

    def keys(self, *keys):
        """Press keys with no pause, then wait for the table to catch up."""
        for key in keys:
            self.page.keyboard.press(key)
        self.wait()

    def hint_that_stays(self, game):
        """Ask for a hint with the page's clock stopped, so that its mark does not go."""
        self.page.clock.install(time=0)
        self.open(game).page.clock.pause_at(3600)
        self.page.keyboard.press("h")  # Not keys(), whose wait needs a running clock.
        expect(self.page.locator("[data-hint]")).to_have_count(1)

    def play(self, moves):
        self.keys(*moves)

    def play_elsewhere(self, moves):
        """Move this game on, as another device would: the page hears nothing of it."""
        form = self.page.locator("#play")
        fields = form.evaluate("form => Object.fromEntries(new FormData(form))")
        batch = " ".join("stock" if move == TURN else move for move in moves)
        reply = self.context.request.post(
            form.get_attribute("action"), form=fields | {"moves": batch}
        )
        assert reply.ok

    def play_ahead(self, game, moves):
        """Each move must show with no help from the server. Returns the game after them."""
        for move in moves:
            self.page.keyboard.press(move)
            game = game.after(move)
            assert self.read_table() == table_of(game)
        return game

    def finish_ahead(self):
        """Play the hole in view to its end, and return it."""
        game = self.game_in_view()
        self.page.keyboard.type(short_line(game))
        assert self.read_table() == table_of(finished(game))
        return finished(game)

    def go_on(self, name):
        """Press a button of the open dialog as a screen reader would, which is never a bounce."""
        self.dialog.get_by_role("button", name=name).dispatch_event("click")

    def come_back(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def hold(self, key, repeats):
        for _ in range(1 + repeats):
            self.page.keyboard.down(key)
        self.page.keyboard.up(key)

    # Waiting and looking

    def until(self, condition):
        assert self.page.evaluate(_UNTIL % (PATIENCE_MS, condition)), f"Never true: {condition}"

    def wait(self):
        if self.scripted:
            self.until('!document.querySelector("#game.htmx-request")')

    def wait_for_stillness(self):
        self.until('!document.getAnimations().some((one) => one.playState === "running")')

    def freeze_motion(self):
        """Hold each animation that the script starts from now on at its first frame."""
        self.page.evaluate("""() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (...details) {
            const animation = animate.apply(this, details);
            animation.playbackRate = 1e-9;
            return animation;
          };
        }""")

    def finish_motion(self):
        self.page.evaluate("document.getAnimations().forEach((one) => one.finish())")

    def sees(self, game):
        """Assert that the table comes to rest at this game's position, with nothing unsaved."""
        position = game.position
        expect(self.table).to_have_attribute("data-left", str(position.left))
        expect(self.table).to_have_attribute("data-stock", str(len(position.stock)))
        if self.scripted:
            self.until(SAVED)
        assert self.read_table() == table_of(game)

    def read_table(self):
        return self.table.evaluate(READ_TABLE)

    def game_in_view(self):
        deal, moves = (self.table.get_attribute(f"data-{name}") for name in ("deal", "moves"))
        query = dict(parse_qsl(urlsplit(self.page.locator("#play").get_attribute("action")).query))
        return Game(int(deal), parse_rules(query, Rules()), moves)

    def card(self, column):
        return self.button(column).locator("[data-card]")

    def top_of_waste(self):
        return self.page.locator("#waste [data-card]").last

    # The network

    def add_latency(self, milliseconds):
        session = self.context.new_cdp_session(self.page)
        session.send("Network.enable")
        conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", conditions | {"latency": milliseconds})

    def go_offline(self):
        self.tolerate(*FAILURES)
        self.context.set_offline(True)
        self.until(f"{_PROBE} === 0")

    def leave_moves_unsaved(self, moves):
        self.go_offline()
        self.page.keyboard.type(moves)
        self.page.close()
        self.go_online()
        self.open_tab()

    def go_online(self):
        self.context.set_offline(False)

    def intercept(self, pattern, answer, times=None):
        """Use this, not page.route(), which returns while an open page's requests still get by."""
        if self.page.url != "about:blank":
            self.page.route("**/worker.js?probe", lambda route: route.fulfill(status=202))
            self.until(f"{_PROBE} === 202")
        self.page.route(pattern, answer, times=times)

    def record_batches(self):
        """A list that gains the names of the presses in each request, but of none sent again."""
        batches, seen = [], set()

        def record(request):
            presses = json.loads(dict(parse_qsl(request.post_data or "")).get("presses", "[]"))
            if new := [press for press in map(Press._make, presses) if press[:2] not in seen]:
                seen.update(press[:2] for press in new)
                batches.append([press.name for press in new])

        self.page.on("request", record)
        return batches

    def install_worker(self):
        self.until("navigator.serviceWorker.controller")
        return self

    def history(self):
        """The outcomes that the server has, in the order in which they ended."""
        return self.context.request.get(f"{self.root}export/").json().get("outcomes", [])

    def finishes(self):
        return [(one["deal"], one["moves"]) for one in self.history() if "given_up" not in one]

    @property
    def root(self):
        return self.page.locator("body").get_attribute("data-root")

    @contextmanager
    def requests_failing(self, fail=lambda route: route.abort()):
        """Answer every POST in this way until the block ends."""
        self.tolerate(*FAILURES)
        down = True

        def answer(route):
            return fail(route) if down and route.request.method == "POST" else route.fallback()

        self.intercept("**/*", answer)
        yield
        down = False

    @contextmanager
    def requests_held(self, pattern="**/*"):
        """Keep requests from the server until the block ends."""
        # On a busy machine, that can be long enough for the script to send one again.
        self.tolerate("htmx:(timeout|afterRequest)")
        held, holding = [], True
        self.intercept(pattern, lambda route: held.append(route) if holding else route.fallback())
        yield
        holding = False
        for route in held:
            route.fallback()
