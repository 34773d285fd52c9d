from game.engine.rounds import round_deals
from game.engine.rules import KingRule, Rules
from tests.web.player import ROUND_42, best_line


def test_a_new_player_starts_in_a_round(player):
    assert player.open("/").table["data-hole"] == "1"
    assert player.response.redirect_chain[0][0].startswith("/round/")


def test_a_round_is_nine_holes_and_a_summary(quick):
    quick.open(ROUND_42)
    total = 0
    for hole, deal in enumerate(round_deals(42), 1):
        facts = [quick.table[f"data-{name}"] for name in ("hole", "deal", "total")]
        assert facts == [str(hole), str(deal), str(total)]
        total += quick.finish()
        assert quick.table["data-total"] == str(total)
        assert ("Next hole" in quick.dialog) == (hole < 9)
        quick.press("next")
    assert f"You finished the round with {total}" in quick.dialog
    assert "You won!" not in quick.dialog
    assert [
        (card.number, card.rules, card.total, card.assisted) for card in quick.history.cards
    ] == [(42, "rule=standard", total, False)]
    assert quick.press("new").table["data-hole"] == "1"
    assert (quick.stat("played"), len(quick.history.cards)) == (9, 1)


def test_a_round_under_par_says_that_it_is_won(quick):
    quick.open("/round/42/?rule=wrap")
    for deal in round_deals(42):
        quick.batch(best_line(deal, Rules(KingRule.WRAP))).press("next")
    assert "You won! Par is 45, and lower is better." in quick.dialog


def test_a_hole_cannot_be_skipped(quick):
    assert quick.open(ROUND_42).press("next").notice == "Finish this hole first."
    assert quick.table["data-hole"] == "1"


def test_undo_stops_at_a_stock_turn_in_a_round(quick):
    quick.open(ROUND_42).play("sss6").press("undo").press("undo")
    assert (quick.counts, quick.notice) == ((35, 13), "Undo stops at the last stock turn.")


def test_a_round_keeps_the_rule_it_began_with(player):
    player.open(ROUND_42).press("stock")
    assert "keeps the King rule" in player.press(rule="wrap", confirm=1).notice
    assert "keeps the rule that it began with" in player.choose(rule="wrap").text
    assert player.open("/round/42/").table["data-rule"] == "standard"
    assert player.press("new", confirm=1).table["data-rule"] == "wrap"


def test_its_address_returns_the_player_to_their_hole(quick):
    quick.open(ROUND_42).finish()
    quick.press("next").play("ss").open("/daily/").press("stock")
    assert (quick.open(ROUND_42).table["data-hole"], quick.counts) == ("2", (35, 14))


def test_a_mulligan_is_marked_and_its_finish_replaces_the_first(quick):
    first = quick.open(ROUND_42).finish()
    quick.press("restart", confirm=1).play(best_line(1721215))
    best = int(quick.table["data-score"])
    assert best < first
    quick.press("next").press(show="card")
    assert "(a mulligan)" in quick.html
    assert (quick.table["data-total"], quick.records.golf.scores) == (str(best), {best: 1})


def test_the_card_circles_under_par_and_boxes_over_par(quick):
    quick.open("/round/42/?rule=wrap").play("s" * 16).finish()
    quick.press("next").play(best_line(5393483, quick.latest.rules))
    card = quick.html[quick.html.index("<tbody>") :]
    assert card.index("mark over") < card.index("mark under")


def test_leaving_a_round_between_holes_asks_but_loses_no_game(quick):
    quick.open(ROUND_42).finish()
    assert "round 42 (deal 2 of 9" in quick.press("next").press("new").dialog
    assert quick.press("new", confirm=1).stat("played") == 1


def test_a_recent_round_can_be_played_again_from_its_first_hole(quick):
    quick.open(ROUND_42).finish_round()
    quick.open(quick.open("/history/").link("/round/42/?rule=standard&amp;again=1"))
    assert quick.table["data-hole"] == "1"
    quick.press("stock")
    assert (quick.open(ROUND_42).counts, quick.stat("played")) == ((35, 15), 9)
    quick.finish()
    assert "Assisted" in quick.dialog


def test_a_past_rounds_card_opens_from_the_records_with_its_reviews(quick):
    scores = quick.open(ROUND_42).finish_round()
    quick.open(quick.open("/stats/").link("/stats/round/42/"))
    assert [row.score for row in quick.view.rows] == list(map(str, scores))
    assert all("/review/" in row.review for row in quick.view.rows)


def test_the_standing_against_par_is_always_in_sight(quick):
    score = quick.open(ROUND_42).finish()
    assert f"Total {score} · {score - 5} over par" in quick.press("next").press("stock").text


def test_a_hole_with_no_first_move_is_over_as_it_is_dealt(quick):
    assert "has no first move" in quick.open("/?game=blackhole&seed=11").dialog
    scores = quick.open("/round/195534/?game=blackhole").finish_round()
    assert (scores[4], quick.history.cards[0].total) == (51, sum(scores))
