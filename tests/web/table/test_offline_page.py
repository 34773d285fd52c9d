"""The offline page, and the service worker that keeps it."""

import pytest
from django.template.loader import render_to_string

from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from game.engine.solver import solve
from game.views.release import release
from tests.web.player import DEAL_5, Player


def test_the_worker_changes_with_the_offline_pages_words(player, monkeypatch):
    def reworded(*arguments):
        return render_to_string(*arguments).replace("No connection", "Offline")

    before = player.open("/worker.js").html
    assert player.open("/worker.js").html == before
    monkeypatch.setattr("game.views.offline.render_to_string", reworded)
    assert player.open("/worker.js").html != before


def test_the_offline_page_is_the_same_for_every_player(player):
    player.choose(left_handed="on").open(DEAL_5).play("s")
    assert player.open("/offline/").html == Player().open("/offline/").html


def test_the_offline_rules_are_the_same_for_every_player(player):
    player.choose(large="on").open(DEAL_5).play("s")
    assert player.open("/offline/rules/").html == Player().open("/offline/rules/").html


def test_the_rulebook_is_in_the_language_that_its_address_names(player):
    assert '"Next hole"' in player.client.get(f"/rulebook.en.{release()}.js").text
    assert '"Next hole"' not in player.client.get(f"/rulebook.de.{release()}.js").text


@pytest.mark.parametrize(
    "address",
    [
        "/rulebook.en.earlier.js",
        f"/rulebook.xx.{release()}.js",
        "/clearable/?kind=round&rule=standard",
        "/clearable/?kind=single&rule=standard&decks=2",
    ],
    ids=["another release", "another language", "rounds of Golf", "Double Golf"],
)
def test_what_no_page_of_this_release_asks_for_is_not_found(player, address):
    assert player.client.get(address).status_code == 404


def test_twenty_clearable_deals_are_found_under_the_rules_asked_for(player):
    numbers = player.client.get("/clearable/?kind=single&rule=queen").json()["numbers"]
    games = [Game(number, Rules(KingRule("queen"))) for number in set(numbers)]
    assert [solve(game.position).score <= 0 for game in games] == [True] * 20
