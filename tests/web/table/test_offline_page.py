"""The offline page, and the service worker that keeps it."""

from django.template.loader import render_to_string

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
