"""A player with JavaScript off, or with htmx, over Django's test client."""

import html
import json
import re

from django.conf import settings
from django.test import Client
from django.utils.html import strip_tags

from game.encoding.parsing import RULES_BY_QUERY
from game.engine.history import Game
from game.engine.rules import Rules
from game.engine.solver import solve
from game.players import matches
from game.players.history import history_of
from game.players.records import records_of
from game.players.sessions import Session
from tests.support.client import tags
from tests.support.simple_players import leftmost, play

DEAL_5 = "/?seed=5&rule=standard"
DEAL_90 = "/?seed=90&rule=standard"
ROUND_42 = "/round/42/?rule=standard"


def best_line(number, rules=None):
    return solve(Game(number, rules or Rules()).position).moves


def words(markup):
    return " ".join(html.unescape(strip_tags(markup)).split())


class CookieClient(Client):
    """Django's client goes on sending a cookie that a reply has deleted."""

    def request(self, **request):
        response = super().request(**request)
        for name in [name for name, cookie in self.cookies.items() if cookie["max-age"] == 0]:
            del self.cookies[name]
        return response


class Player:
    def __init__(self, htmx=False):
        self.client = CookieClient(enforce_csrf_checks=True)
        self.headers = {"HX-Request": "true"} if htmx else {}

    def open(self, address):
        return self._see(self.client.get(address, follow=True))

    def post(self, address, **fields):
        token = {"csrfmiddlewaretoken": self.client.cookies[settings.CSRF_COOKIE_NAME].value}
        return self._see(self.client.post(address, token | fields, follow=True))

    def form(self):
        """The table's form as it is now: its address and hidden fields."""
        markup = re.search(r'<form id="play".*?</form>', self.html, re.DOTALL)[0]
        hidden = {field["name"]: field["value"] for field in tags(markup, 'type="hidden"')}
        return tags(markup, "<form")[0]["action"], hidden

    def press(self, move=None, form=None, **fields):
        address, hidden = form or self.form()
        data = hidden | fields | ({} if move is None else {"move": move})
        return self._see(self.client.post(address, data, headers=self.headers, follow=True))

    def play(self, moves):
        for move in moves:
            self.press("stock" if move == "s" else move)
        return self

    def batch(self, moves, form=None):
        """Send moves together."""
        return self.press(form=form, moves=" ".join("stock" if m == "s" else m for m in moves))

    def finish(self):
        """End the hole on the table, by the leftmost card that fits."""
        if "data-score" not in self.table:
            fitting = tags(self.html, " data-fits")
            self.press(fitting[0]["value"] if fitting else "stock")
        if "data-score" not in self.table:
            game = self.game
            self.batch(play(game, leftmost).moves[len(game.moves) :])
        return int(self.table["data-score"])

    def finish_round(self):
        scores = [self.finish()]
        while self.table["data-hole"] != "9":
            scores.append(self.press("next").finish())
        return scores

    def choose(self, **choices):
        """Change some settings and leave the rest."""
        self.open("/settings/")
        checked = {tag["name"]: tag.get("value", "on") for tag in tags(self.html, " checked")}
        fields = {name: value for name, value in (checked | choices).items() if value is not False}
        return self.post("/settings/", **fields)

    def link(self, containing):
        """An address from the page, whether in an attribute or in a text to share."""
        found = re.findall(r'(?:="|http://testserver)(/[^"<\s]*)', self.html)
        return next(html.unescape(address) for address in found if containing in address)

    def stat(self, name):
        page = self.client.get("/stats/").text
        (count,) = re.findall(rf'data-stat="{name}">(\d+)<', page)
        return int(count)

    def started(self):
        """The rows of the list of started games."""
        return list(self.open("/games/").response.context["rows"])

    @property
    def table(self):
        return tags(self.html, 'id="table"')[0]

    @property
    def state(self):
        """What the script is told."""
        return json.loads(tags(self.html, 'id="play"')[0]["data-state"])

    @property
    def game(self):
        """The hole on the table."""
        facts, rules = self.table, RULES_BY_QUERY[self.state["match"]["rules"]]
        return Game(int(facts["data-deal"]), rules, facts["data-moves"], facts["data-redo"])

    @property
    def counts(self):
        return int(self.table["data-left"]), int(self.table["data-stock"])

    @property
    def notice(self):
        return words(re.search(r'<p id="notice".*?</p>', self.html, re.DOTALL)[0])

    @property
    def guide_links(self):
        found = re.search(r'<p class="guide">.*?</p>', self.html, re.DOTALL)
        return words(found[0]) if found else ""

    @property
    def dialog(self):
        found = re.search(r"<dialog.*</dialog>", self.html, re.DOTALL)
        return words(found[0]) if found else ""

    @property
    def text(self):
        return words(self.html)

    @property
    def session(self):
        cookie = self.client.cookies.get(settings.SESSION_COOKIE_NAME)
        return Session(cookie.value.partition(".")[0] if cookie else "")

    @property
    def row(self):
        """The stored player, who has no primary key until they have changed something."""
        return self.session.player

    @property
    def history(self):
        return history_of(self.row)

    @property
    def latest(self):
        """The match that was played last."""
        return matches.latest(self.row)

    @property
    def records(self):
        return records_of(self.row)

    @property
    def view(self):
        return self.response.context["view"]

    def _see(self, response):
        self.response, self.status, self.html = response, response.status_code, response.text
        return self
