"""What version 2 of the save and of links looks like. Add samples, and never change these."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.engine.history import Game
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.play.settings import Settings
from game.records.dailies import Day
from game.records.grades import Grade, fingerprint
from game.records.practice import Progress
from game.save.formats.clubs import CLUBS, Membership
from game.save.formats.coach import GRADES, PRACTICE
from game.save.transfer import import_code
from tests.web.player import Player

FROZEN = json.loads(Path(__file__).with_name("save_v2.json").read_text())
CLEARED = Game(90, moves="56s1s43575s53672371213s61s44s34466s27s5227ss1")
MONDAY = date(2026, 12, 21)


@pytest.mark.parametrize("source", ["cookies", "transfer code"])
def test_a_save_opens_whole(either_store, player, settings, source):
    settings.SECRET_KEY = FROZEN["secret key"]
    player.client.cookies.load(FROZEN["cookies"])
    save = player.save if source == "cookies" else import_code(FROZEN["transfer code"])
    rules = Rules(KingRule.QUEEN, jokers=1)
    assert save.settings == Settings(rules, blue=True, left_handed=True, sound=True, language="en")
    single, challenged, black_hole, peaks, daily, cleared, whole_round = save.shelf
    assert single.games == [Game(5, Rules(KingRule.WRAP), "s7", undone="s")]
    assert (challenged.total, challenged.challenge.total) == (17, 90)
    assert (challenged.earlier[0].mulligan, challenged.hole.game.moves) == (True, "s")
    assert black_hole.games == [Game(1, BLACK_HOLE, "f51496hfc13g")]
    assert (peaks.rules, peaks.total, peaks.hole.assisted) == (TRIPEAKS, -8, True)
    assert (daily.key.day, cleared.games, whole_round.total) == (MONDAY, [CLEARED], 87)
    records = save.standing
    assert (records.golf.played, records.golf.won(5)) == (12, 2)
    assert records.achievements == {0, 1, 2, 3, 4, 7, 13}
    assert (records.dailies.days, records.dailies.streak(MONDAY)) == ({MONDAY: Day(11)}, 1)
    assert [played[1:5] for played in save.rounds] == [(42, Rules(), 87, False)]
    assert (len(save.recent), save.recent[9].game) == (13, CLEARED)
    assert save.known_deals == ((1, TRIPEAKS),)
    assert save.peek(GRADES) == {fingerprint(CLEARED): Grade(10, 9, None)}
    assert save.peek(PRACTICE) == Progress(3, 2, 1, frozenset({1, 2, 3, 9}), (17,))
    assert save.peek(CLUBS) == Membership(2**127 + 5, True, 1, frozenset({MONDAY}), 77)


def test_links_still_open():
    player = Player().open(FROZEN["bookmark"]).press(show="card")
    assert (player.table["data-total"], player.counts) == ("17", (35, 15))
    assert ("To beat 90" in player.text, "(a mulligan)" in player.html) == (True, True)
    assert "To beat −6" in Player().open(FROZEN["challenge"]).text
