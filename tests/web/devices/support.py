from contextlib import contextmanager
from copy import deepcopy

from django.apps import apps
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile

from game.engine.history import Game
from game.players.joining import player_with
from game.players.models import NetworkCount
from game.players.models import Player as PlayerRow
from game.players.records import records_of
from tests.support.client import tags
from tests.support.simple_players import leftmost, play
from tests.web.player import Player

DEAL_7 = "/?seed=7&rule=standard"


def deal(number):
    return f"/?seed={number}&rule=standard"


def link_of(player):
    """The private link's path, or None if it is not shown."""
    found = tags(player.open("/devices/").html, "data-private-link")
    return found[0]["data-private-link"].removeprefix("http://testserver") if found else None


def show_link(player):
    return link_of(player.open("/devices/").post("/devices/", keep=1))


def join(link, player=None):
    return (player or Player()).open(link).post(link)


def download(player):
    return player.client.get("/export/").content


def upload(player, file, **fields):
    """With no fields, it adds the file."""
    sent = SimpleUploadedFile("games.json", file)
    return player.open("/devices/").post("/transfer/", file=sent, **fields or {"merge": 1})


def add(player, other):
    return upload(player, download(other))


def by_link(player, other):
    return join(show_link(other), player)


def finish(player, *numbers, line=None):
    for number in numbers:
        player.open(deal(number)).batch(line or play(Game(number), leftmost).moves)
    return player


def give_up(player, *numbers):
    for number in numbers:
        player.open(deal(number)).press("stock").press("new", confirm=1)
    return player


def stock(player, address):
    return player.open(address).counts[1]


def row_of(player):
    return player_with(player.client.cookies["golf_session"].value[:32]) or PlayerRow()


def records(player):
    return records_of(row_of(player))


def database():
    """Every row that belongs to a player."""
    models = [one for one in apps.get_app_config("stores").get_models() if one is not NetworkCount]
    return serializers.serialize("json", [row for one in models for row in one.objects.all()])


@contextmanager
def reply_lost(player):
    """Gives a function that posts a form, and the browser hears nothing of the answer."""
    before = deepcopy(player.client.cookies)
    token = {"csrfmiddlewaretoken": before["golf_csrf"].value}
    yield lambda address, **fields: player.client.post(address, token | fields)
    player.client.cookies = before
