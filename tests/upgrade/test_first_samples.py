"""The samples that each release froze of its own format, and the links that it handed out."""

from datetime import date

import pytest
from django.core import signing

from game.engine.history import Game
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.play.kinds import DAILY, ROUND, SINGLE
from game.play.matches import Key
from game.play.settings import Settings
from game.players import matches, records
from game.players.history import achievements_of
from game.records.facts import Grade
from game.upgrade.codes import read_code
from tests.upgrade.support import add_code, browser_with, frozen, history, stored
from tests.web.player import DEAL_90, Player, best_line

pytestmark = pytest.mark.usefixtures("upgraded")

V1, V2, V3 = (frozen(f"save_v{version}") for version in "123")
MONDAY = date(2026, 12, 21)
CLEARED = Game(90, moves="56s1s43575s53672371213s61s44s34466s27s5227ss1")


@pytest.fixture(params=["cookies", "transfer code"])
def arrive(request, settings):
    def player_with(save):
        settings.SECRET_KEY = save["secret key"]
        if request.param == "cookies":
            return browser_with(save.get("cookies") or {"golf_save": save["cookie"]}).open("/")
        return add_code(Player(), save["transfer code"])

    return player_with


def match(player, kind, number, rules=None):
    return matches.find(stored(player), Key(kind, number, rules or Rules()))


def cards(player):
    return [(card.number, card.total, card.assisted) for card in history(player).cards]


def test_version_1_opens_whole(arrive):
    player, rules = arrive(V1), Rules(KingRule.QUEEN, jokers=1)
    chosen = Settings(rules, blue=True, left_handed=True, single_keys=False, guide=False)
    assert stored(player).settings == chosen
    assert player.open("/").counts == (34, 15)
    wrap = Rules(KingRule.WRAP)
    assert match(player, SINGLE, 5, wrap).hole.game == Game(5, wrap, "s7", undone="s")
    own_round = match(player, ROUND, 7)
    assert (own_round.hole_number, own_round.total) == (2, 17)
    assert (own_round.hole.assisted, own_round.hole.mulligan) == (True, True)
    assert match(player, DAILY, 20261221).complete
    assert match(player, DAILY, 20261201).hole.game == Game(20261201, moves="ss")
    book = records.records_of(stored(player))
    assert (book.golf.played, book.golf.won(5), book.golf.best_deals.lowest()) == (12, 2, -6)
    assert cards(player) == [(42, 87, False)]
    assert {day: one.score for day, one in book.dailies.firsts.items()} == {MONDAY: 11}
    assert book.dailies.streak == 1
    assert achievements_of(stored(player)) == {0, 1, 2, 3, 4, 7}


def test_a_deal_that_version_1_finished_lately_is_still_known(arrive):
    player = arrive(V1).open("/?seed=7185682&rule=standard")
    assert "Assisted" in player.batch(best_line(7185682)).dialog


def test_the_fullest_save_of_version_1_opens_and_plays_on():
    salt = "django.contrib.sessions.backends.signed_cookies"
    cookie = signing.dumps({"save": frozen("save_v1_fullest")}, salt=salt, compress=True)
    player = browser_with({"golf_save": cookie})
    assert player.stat("played") == 254_779_459_917
    player.open(DEAL_90).batch(best_line(90))
    assert player.stat("played") == 254_779_459_918
    in_the_calendar, on_tables = 366, 2
    dailies = [one for one in history(player).outcomes if one.kind == "daily"]
    assert len(dailies) == in_the_calendar + on_tables
    assert player.open("/calendar/").status == 200


def test_version_2_opens_whole(arrive):
    player, rules = arrive(V2), Rules(KingRule.QUEEN, jokers=1)
    row, wrap = stored(player), Rules(KingRule.WRAP)
    assert row.settings == Settings(rules, blue=True, left_handed=True, sound=True, language="en")
    single, challenged, black_hole = matches.under_way(row)
    assert single.hole.game == Game(5, wrap, "s7", undone="s")
    assert (challenged.total, challenged.challenge.total) == (17, 90)
    assert (challenged.earlier[0].mulligan, challenged.hole.game.moves) == (True, "s")
    assert black_hole.hole.game == Game(1, BLACK_HOLE, "f51496hfc13g")
    peaks = match(player, SINGLE, 1, TRIPEAKS)
    assert (peaks.total, peaks.hole.assisted) == (-8, True)
    assert (match(player, SINGLE, 90).hole.game, match(player, ROUND, 42).total) == (CLEARED, 87)
    book = records.records_of(row)
    assert (book.golf.played, book.golf.won(5)) == (12, 2)
    assert achievements_of(row) == {0, 1, 2, 3, 4, 7, 13}
    assert (book.dailies.firsts[MONDAY].score, book.dailies.streak) == (11, 1)
    assert cards(player) == [(42, 87, False)]
    recent = records.recent_holes(row)
    assert (len(recent), recent[9].game, recent[9].grade) == (13, CLEARED, Grade(10, 9, None))
    progress = records.progress_of(row)
    assert progress[:3] == (3, 2, 1)
    assert progress.answered == {f"position {number}" for number in (1, 2, 3, 9)}
    assert read_code(V2["transfer code"]).club_secret == 2**127 + 5


def test_version_3_opens_whole(arrive):
    player = arrive(V3)
    row, before = stored(player), Settings(Rules(KingRule.QUEEN), left_handed=True)
    assert (row.settings, row.settings.as_before()) == (before.relaxed(), before)
    (challenged,) = matches.under_way(row)
    assert (challenged.hole.game.moves, challenged.challenge.total) == ("s7", 1)
    assert (match(player, DAILY, 20261221).total, match(player, ROUND, 42).total) == (11, 87)
    replayed = match(player, SINGLE, 90).attempts
    assert [(one.score, one.assisted) for one in replayed] == [(4, False), (-6, True)]
    assert records.recent_holes(row)[-1].at.timestamp() == 1797854400.835
    assert [(one.total, one.at.timestamp()) for one in history(player).cards] == [
        (87, 1797854400.725)
    ]
    assert player.stat("played") == 11
    assert "origin 14318839" in history(player).carried[0].origins
    assert records.progress_of(row).answered == {"position 7"}


def test_the_links_of_version_1_still_open():
    assert Player().open(V1["bookmark"]).table["data-total"] == "17"
    assert "To beat −6" in Player().open(V1["challenge"]).text


def test_the_links_of_version_2_still_open():
    player = Player().open(V2["bookmark"]).press(show="card")
    assert (player.table["data-total"], player.counts) == ("17", (35, 15))
    assert ("To beat 90" in player.text, "(a mulligan)" in player.html) == (True, True)
    assert "To beat −6" in Player().open(V2["challenge"]).text
