"""What the first release stored and handed out. Add samples, and never change these."""

import json
from datetime import date
from pathlib import Path

import pytest
from django.contrib.sessions.backends import db
from django.core import signing

from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from game.play.kinds import DAILY, ROUND, SINGLE
from game.play.settings import Settings
from game.records.dailies import Day
from game.save.room import MOST_BYTES, size_of
from tests.support.sessions import upgrade
from tests.web.player import DEAL_90, SALT, Player, best_line

FROZEN = json.loads(Path(__file__).with_name("save_v1.json").read_text())
FULLEST = json.loads(Path(__file__).with_name("save_v1_fullest.json").read_text())


@pytest.fixture
def veteran(settings):
    settings.SECRET_KEY = FROZEN["secret key"]
    player = Player(htmx=True)
    player.client.cookies["golf_save"] = FROZEN["cookie"]
    return player


def assert_whole(save):
    rules = Rules(KingRule.QUEEN, jokers=1)
    chosen = Settings(rules, blue=True, left_handed=True, single_keys=False, guide=False)
    assert save.settings == chosen
    shelf = {match.key[:2]: match for match in save.shelf}
    assert shelf[SINGLE, 5].games == [Game(5, Rules(KingRule.WRAP), "s7", undone="s")]
    own_round = shelf[ROUND, 7]
    assert (own_round.hole_number, own_round.total) == (2, 17)
    assert (own_round.hole.assisted, own_round.hole.mulligan) == (True, True)
    assert shelf[DAILY, 20261221].complete
    assert shelf[DAILY, 20261201].games == [Game(20261201, moves="ss")]
    records = save.standing
    assert (records.golf.played, records.golf.won(5)) == (12, 2)
    assert [played[1:5] for played in save.rounds] == [(42, Rules(), 87, False)]
    assert records.best_deals[Rules(), False] == -6
    assert records.dailies.days == {date(2026, 12, 21): Day(11)}
    assert records.dailies.streak(date(2026, 12, 22)) == 1
    assert records.achievements == {0, 1, 2, 3, 4, 7}


def test_a_cookie_opens_whole_and_stays_whole_once_it_is_written_anew(veteran):
    assert_whole(veteran.save)
    assert veteran.open("/").counts == (34, 15)
    assert veteran.cookie == {"golf_save": FROZEN["cookie"]}
    veteran.press(highlights="off").press(highlights="on")
    assert "golf_save" not in veteran.cookie
    assert_whole(veteran.save)


def test_a_database_row_opens_whole(database_store, veteran):
    session = db.SessionStore()
    session.update(signing.loads(FROZEN["cookie"], salt=SALT))
    session.save()
    upgrade()
    veteran.client.cookies["golf_save"] = session.session_key
    assert veteran.open("/").counts == (34, 15)
    veteran.press(highlights="off").press(highlights="on")
    assert_whole(veteran.save)


def test_a_transfer_code_opens_whole(player):
    player.open("/transfer/").post("/transfer/", code=FROZEN["transfer code"], confirm=1)
    assert_whole(player.save)
    assert player.open("/").counts == (34, 15)


def test_links_still_open():
    assert Player().open(FROZEN["bookmark"]).table["data-total"] == "17"
    assert "To beat −6" in Player().open(FROZEN["challenge"]).text


def test_a_stale_cookie_does_not_overwrite_a_newer_save(veteran):
    veteran.open("/").press("stock")
    veteran.client.cookies["golf_save"] = FROZEN["cookie"]
    assert veteran.open("/").press("stock").counts == (34, 13)
    assert "golf_save" not in veteran.cookie


def test_a_slow_hint_never_writes_the_whole_save_anew(veteran):
    assert veteran.open("/").press("hint").written == {"known"}
    assert_whole(veteran.save)


def test_a_deal_finished_lately_is_still_known(veteran):
    recent = veteran.records.old_deals[-1]
    assert (
        "Assisted" in veteran.open(f"/?seed={recent}&rule=standard").batch(best_line(recent)).dialog
    )


def test_the_fullest_save_opens_plays_on_and_fits(quick):
    played = quick.give_version_1(FULLEST).stat("played")
    assert played > 2**37
    quick.open(DEAL_90).batch(best_line(90))
    assert quick.stat("played") == played + 1
    assert (len(quick.records.dailies.days), len(quick.save.shelf)) == (366, 5)
    assert size_of(quick.save.texts()) <= MOST_BYTES
