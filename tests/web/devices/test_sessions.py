"""The key in the cookie, and the row that it opens."""

import pytest

from game.players import limits
from game.players.models import Player as PlayerRow
from tests.web.player import DEAL_5, ROUND_42, Player

from .support import database, download, finish, stock, upload

PAGES = [
    "/",
    DEAL_5,
    ROUND_42,
    "/daily/",
    "/stats/",
    "/devices/",
    "/transfer/",
    "/reset/",
    "/export/",
]


def test_a_crawler_leaves_no_row(player):
    assert {player.open(page).status for page in PAGES} == {200}
    assert {Player().open(page).status for page in PAGES} == {200}
    assert database() == "[]"


def test_a_new_secret_key_costs_nobody_a_game(laptop, settings):
    settings.SECRET_KEY = "another"
    assert stock(laptop, DEAL_5) == 15


def test_a_player_whose_games_a_restore_has_lost_is_told_once_and_can_add_their_file(player):
    file = download(finish(player, 5))
    PlayerRow.objects.all().delete()
    assert "no longer has your games" in player.open("/stats/").text
    assert "no longer has your games" not in player.open("/stats/").text
    assert upload(player, file).stat("played") == 1


@pytest.mark.parametrize("cookie", ["", "short", "é" * 32, "0" * 33])
def test_a_cookie_that_is_no_key_is_a_new_player(player, cookie):
    player.client.cookies["golf_session"] = cookie
    assert "no longer has" not in player.open(DEAL_5).text
    assert stock(player.press("stock"), DEAL_5) == 15


def test_one_network_brings_only_so_many_new_players_in_an_hour(laptop, monkeypatch, clock):
    monkeypatch.setattr(limits, "NEW_PLAYERS", limits.NEW_PLAYERS._replace(an_hour=1))
    phone, elsewhere = Player().open(DEAL_5).press("stock"), Player()
    assert (phone.status, "new players in an hour" in phone.text) == (429, True)
    assert "Retry-After" in phone.response
    elsewhere.client.defaults["REMOTE_ADDR"] = "192.0.2.7"
    assert elsewhere.open(DEAL_5).press("stock").counts[1] == 15
    assert laptop.open(DEAL_5).press("stock").counts[1] == 14
    clock("2026-12-21T13:00")
    assert phone.open(DEAL_5).press("stock").counts[1] == 15


def test_one_network_adds_only_so_many_files_in_an_hour(player, monkeypatch, clock):
    monkeypatch.setattr(limits, "IMPORTS", limits.IMPORTS._replace(an_hour=1))
    first, second = (download(finish(Player(), number)) for number in (5, 7))
    assert upload(upload(player, first), second).status == 429
    assert player.stat("played") == 1
    clock("2026-12-21T13:00")
    assert upload(player, second).stat("played") == 2
