"""A player with JavaScript off, or with htmx, over Django's test client."""

import html
import re

from django.conf import settings
from django.core import signing
from django.test import Client
from django.utils.html import strip_tags

from game.engine.history import Game
from game.engine.rules import Rules
from game.engine.solver import solve
from game.play.counting import catch_up
from game.save.model import Save
from game.save.store import store_of
from golfsite.stores.seals import seal
from tests.support.client import tags
from tests.support.simple_players import leftmost, play

SALT = "django.contrib.sessions.backends.signed_cookies"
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
        """Send moves together, as the script does."""
        return self.press(form=form, moves=" ".join("stock" if m == "s" else m for m in moves))

    def finish(self):
        """End the hole on the table, by the leftmost card that fits."""
        if "data-score" not in self.table:
            fitting = tags(self.html, " data-fits")
            self.press(fitting[0]["value"] if fitting else "stock")
        if "data-score" not in self.table:
            game = self.save.shelf[0].hole.game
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

    @property
    def table(self):
        """Less the hole's cards, which only some replies carry."""
        facts = tags(self.html, 'id="table"')[0]
        return {name: facts[name] for name in facts.keys() - {"data-cards", "data-dealt"}}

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
    def cookie(self):
        """All the cookies of the save, or None if there are none."""
        ours = ("golf.", "golf_save")
        return {n: c.value for n, c in self.client.cookies.items() if n.startswith(ours)} or None

    @property
    def written(self):
        """The parts that the last reply set or deleted."""
        return {name[5:] for name in self.response.cookies if name.startswith("golf.")}

    @property
    def save(self):
        save = Save(store_of(self.client.get("/manifest.webmanifest").wsgi_request).read())
        catch_up(save)
        return save

    @property
    def records(self):
        return self.save.standing

    @property
    def view(self):
        return self.response.context["view"]

    def give(self, parts):
        for name, text in parts.items():
            self.client.cookies[f"golf.{name}"] = seal(name, text)
        return self

    def give_version_1(self, stored):
        self.client.cookies["golf_save"] = signing.dumps({"save": stored}, salt=SALT, compress=True)
        return self

    def _see(self, response):
        self.response, self.status, self.html = response, response.status_code, response.text
        return self
