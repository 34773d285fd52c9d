from contextlib import contextmanager
from copy import deepcopy

from tests.support.client import tags
from tests.web.player import Player


def link_of(player):
    """The private link's path, or None if the save is not kept."""
    found = tags(player.open("/devices/").html, "data-private-link")
    return found[0]["data-private-link"].removeprefix("http://testserver") if found else None


def keep(player):
    return link_of(player.open("/devices/").post("/devices/", keep=1))


def join(link, player=None):
    return (player or Player()).open(link).post(link)


def stock(player, address):
    return player.open(address).counts[1]


@contextmanager
def reply_lost(player):
    """Gives a function that posts a form, and the browser hears nothing of the answer."""
    before = deepcopy(player.client.cookies)
    token = {"csrfmiddlewaretoken": before["golf_csrf"].value}
    yield lambda address, **fields: player.client.post(address, token | fields)
    player.client.cookies = before
