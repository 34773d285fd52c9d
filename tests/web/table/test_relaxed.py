import re

from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from tests.web.player import ROUND_42, best_line

WRAP = Rules(KingRule.WRAP)


def test_the_link_only_explains_and_one_tap_deals_a_table_that_can_be_cleared(quick):
    assert quick.open("/relaxed/").row.pk is None
    deal = int(quick.post("/relaxed/").table["data-deal"])
    assert ("data-hole" in quick.table, quick.table["data-rule"]) == (False, "wrap")
    assert re.search(r'<body class="[^"]*large', quick.html)
    assert Game(deal, WRAP, best_line(deal, WRAP)).position.left == 0
    assert quick.press("stock").press("undo").counts == (35, 16)


def test_it_has_no_golf_words_coach_or_assisted(quick):
    quick.open("/relaxed/").post("/relaxed/").open("/?seed=5&rule=wrap")
    seen = quick.press("hint").text + quick.press("stock").press("restart").text
    quick.finish()
    assert (
        re.findall(r"(?i)\b(par|bogey|birdie|eagle|albatross|assisted)\b", seen + quick.text) == []
    )
    assert "/coach/" not in quick.html


def test_one_tap_puts_back_what_the_player_had_and_their_game(player):
    before = player.choose(rule="queen", jokers="1", undo_turns=False).row.settings
    address = player.open("/round/").press("stock").form()[0]
    player.post("/relaxed/").post("/relaxed/").post("/relaxed/", off=1)
    assert player.row.settings == before
    assert player.form()[0] == address


def test_it_is_offered_in_the_guide_in_new_and_in_settings(player):
    assert "Relaxed play" in player.open(ROUND_42).guide_links
    assert "Relaxed play" in player.press("stock").press("new").dialog
    assert player.open("/settings/").text.index("Play relaxed") < player.text.index("Way to play")
