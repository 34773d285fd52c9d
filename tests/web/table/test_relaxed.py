import re

from game.engine.history import Game
from game.engine.rules import KingRule, Rules
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line

WRAP = Rules(KingRule.WRAP)


def test_the_link_only_explains_and_one_tap_deals_a_table_that_can_be_cleared(quick):
    assert quick.open("/relaxed/").row.pk is None
    deal = int(quick.post("/relaxed/").table["data-deal"])
    assert ("data-hole" in quick.table, quick.table["data-rule"]) == (False, "wrap")
    assert re.search(r'<body class="[^"]*large', quick.html)
    assert Game(deal, WRAP, best_line(deal, WRAP)).position.left == 0
    assert quick.press("stock").press("undo").counts == (35, 16)


def golfs_words(player):
    """In the page, its labels, its guide and its texts to share."""
    said = " ".join([player.text, *re.findall(r'(?:share|label|title)="([^"]*)"', player.html)])
    said = re.sub("Black Hole|The hole, top card last", "", said)
    words = r"holes?|holed|par|bogey|birdie|eagle|albatross|mulligan|assisted|coach|skill|handicap"
    return re.findall(rf"(?i).{{0,20}}(?:\b(?:{words})\b|−\d)", said)


def test_no_screen_has_golf_words_minus_scores_the_coach_or_assisted(quick):
    challenge = Player().open(DEAL_90).press("hint").batch(best_line(90)).link("beat=")
    quick.open("/relaxed/").post("/relaxed/").open(challenge)
    seen = golfs_words(quick) + golfs_words(quick.batch(best_line(90)))
    quick.open("/round/42/?rule=wrap")
    seen += golfs_words(quick.press("stock").press("restart"))
    quick.press("restart", confirm=1)
    for _hole in range(9):
        quick.press("stock").press("undo").batch(best_line(quick.game.number, WRAP))
        assert "/coach/" not in quick.html
        seen += golfs_words(quick) + golfs_words(quick.press(show="card"))
        if quick.table["data-hole"] == "2":
            for dialog in ("new", "bookmark", "share"):
                seen += golfs_words(quick.press(show=dialog))
            seen += golfs_words(quick.open("/games/"))
            quick.open("/round/")
        if quick.table["data-hole"] != "9":
            quick.press("next")
    quick.open("/daily/").press("stock").press("restart", confirm=1).finish()
    seen += golfs_words(quick)
    for address in ("/stats/", "/calendar/", "/history/"):
        seen += golfs_words(quick.open(address))
    assert seen + golfs_words(quick.open(quick.link("/stats/round/"))) == []


def test_undo_is_free_in_a_round_and_the_daily_says_why_it_is_not(quick):
    quick.open("/relaxed/").post("/relaxed/").open("/round/")
    assert quick.press("stock").press("undo").counts == (35, 16)
    assert "nothing goes on a King, and you cannot undo" in quick.open("/daily/").notice
    assert quick.press("stock").press("undo").counts == (35, 15)


def test_one_deal_does_not_go_back_to_a_standard_deal(quick):
    quick.open(DEAL_5).press("stock").post("/relaxed/").finish()
    assert quick.open("/deal/").table["data-rule"] == "wrap"
    assert quick.open(DEAL_5).view.status.details == "Standard King rule"


def test_it_stays_in_the_game_that_it_was_turned_on_from(player):
    before = player.open("/round/42/?game=tripeaks").press("stock").form()[0]
    address, _ = player.post(player.link("/relaxed/")).form()
    assert re.fullmatch(r"/\?seed=\d+&game=tripeaks", address)
    assert player.post(player.link("/relaxed/"), off=1).form()[0] == before


def test_what_is_chosen_meanwhile_outlasts_it(player):
    player.choose(jokers="1").post("/relaxed/").press(rule="queen").post("/relaxed/", off=1)
    assert player.row.settings.rules == Rules(KingRule.QUEEN, jokers=1)


def test_one_tap_puts_back_what_the_player_had_and_their_game(player):
    before = player.choose(rule="queen", jokers="1", undo_turns=False).row.settings
    address = player.open("/round/").press("stock").form()[0]
    player.post("/relaxed/").post("/relaxed/").post("/relaxed/", off=1)
    assert player.row.settings == before
    assert player.form()[0] == address


def test_it_is_offered_in_the_guide_in_new_and_in_settings(player):
    assert "Relaxed play" in player.open(ROUND_42).guide_links
    assert "Relaxed play" in player.press("stock").press("new").dialog
    assert player.open("/settings/").text.index("Play relaxed") < player.text.index("King rule")
