import re
from copy import deepcopy

import pytest

from game.engine import history
from game.engine.rules import KingRule
from tests.support.client import tags
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line


def lit(player):
    return [tag["value"] for tag in tags(player.html, "<button") if "lit" in tag.get("class", "")]


def test_the_table_shows_its_deal(player):
    player.open(DEAL_5)
    cards = re.findall(r'data-card="(..)"', player.html)
    assert (cards[:5], len(cards), cards[-1]) == (["4D", "8D", "2D", "3S", "3H"], 36, "3D")
    assert (player.table["data-deal"], player.table["data-rule"]) == ("5", "standard")
    assert player.counts == (35, 16)
    assert "data-score" not in player.table


@pytest.mark.parametrize("htmx", [False, True])
def test_a_cleared_table_shows_its_score(htmx):
    player = Player(htmx).open(DEAL_90).play(best_line(90))
    assert player.table["data-score"] == "-6"
    assert "Cleared" in player.dialog
    assert player.notice == "Table cleared. You scored −6."


def test_a_dead_end_offers_undo_restart_and_new(quick):
    quick.open(DEAL_5).finish()
    assert "5 cards left" in quick.dialog
    assert all(word in quick.dialog for word in ("Undo", "Restart", "New deal"))
    assert quick.press("stock").notice == "This deal is over."


def test_htmx_gets_fragments_and_a_plain_form_gets_a_redirect(player, quick):
    assert player.open(DEAL_5).press("stock").response.redirect_chain == [(DEAL_5, 302)]
    reply = quick.open(DEAL_5).press("stock").response
    assert (reply.status_code, reply.redirect_chain) == (200, [])
    assert "<html" not in quick.html
    assert "HX-Request" in reply["Vary"]
    assert reply["Cache-Control"] == "no-store"


def test_the_stock_is_lit_only_when_no_card_fits(player):
    assert lit(player.open(DEAL_5)) == ["stock"]
    assert "7" in lit(player.press("stock"))
    assert "stock" not in lit(player)
    assert lit(player.press(highlights="off")) == []
    assert "7" in lit(player.press(highlights="on"))


def test_a_card_that_does_not_fit_says_why_and_changes_nothing(player):
    before = player.open(DEAL_5).press("stock").history
    player.press("1")
    assert player.notice == "The 3 of hearts does not fit: a 10 takes a 9 or a Jack."
    assert (player.counts, player.history) == ((35, 15), before)


@pytest.mark.parametrize("move", ["", "0", "8", "a", "12", "s", "<b>", "next", "redo", "undo", "٣"])
def test_any_other_move_gets_the_table_and_a_notice(quick, move):
    quick.open(DEAL_5).press(move)
    assert (quick.status, quick.counts, quick.latest) == (200, (35, 16), None)
    assert "to win" not in quick.notice
    assert quick.notice


def test_undo_brings_back_left_the_highlights_and_the_run(quick):
    def seen():
        return quick.counts, lit(quick), re.search(r"Run of \d+", quick.text)[0]

    line = best_line(90)
    third = re.search(r"\d{3}", line).end() - 1
    quick.open(DEAL_90).play(line[:third])
    before = seen()
    assert "Run of" in before[2]
    quick.play(line[third])
    after = seen()
    quick.press("undo")
    assert seen() == before != after
    quick.press("redo")
    assert seen() == after


def test_coming_back_resumes_with_the_whole_undo_history(player):
    player.open(DEAL_5).play("s7s").press("undo")
    assert player.open("/").counts == (34, 15)
    assert player.press("redo").counts == (34, 14)
    assert player.press("undo").press("undo").press("undo").counts == (35, 16)


@pytest.mark.parametrize("htmx", [False, True])
def test_a_repeated_request_changes_nothing(htmx):
    player = Player(htmx).open(DEAL_5)
    form = player.form()
    player.press("stock", form).press("stock", form)
    assert player.counts == (35, 15)
    assert "out of date" in player.notice


def test_a_form_stays_stale_when_undo_returns_to_its_position(quick):
    form = quick.open(DEAL_5).press("stock").form()
    assert quick.press("7").press("undo").press("7", form).counts == (35, 15)


def test_a_stale_tab_is_shown_the_game_that_replaced_its_own(quick):
    form = quick.open(DEAL_5).press("stock").form()
    deal = quick.press("new", confirm=1).table["data-deal"]
    assert quick.press("stock", form).table["data-deal"] == deal
    assert quick.counts == (35, 16)


def test_tabs_with_different_kinds_of_game_do_not_disturb_each_other(quick):
    single = quick.open(DEAL_5).press("stock").form()
    quick.open(ROUND_42).play("ss").open("/daily/").play("sss")
    assert quick.press("7", single).counts == (34, 15)
    assert quick.open(ROUND_42).counts == (35, 14)
    assert quick.open("/daily/").counts == (35, 13)


@pytest.mark.parametrize("fields", [{"move": "new"}, {"move": "restart"}, {"rule": "wrap"}])
def test_nothing_is_thrown_away_without_asking(player, fields):
    before = player.open(DEAL_90).play(best_line(90)[:10]).history
    assert "Keep playing" in player.press(**fields).dialog
    assert player.history == before
    assert player.press(**fields, confirm=1).counts == (35, 16)


def test_changing_the_king_rule_starts_a_new_deal_under_it(player):
    player.open(DEAL_5).press(rule="queen")
    assert player.table["data-rule"] == "queen"
    assert player.response.redirect_chain[0][0].endswith("&rule=queen")
    assert player.open("/?seed=7").table["data-rule"] == "queen"
    assert player.row.settings.rules.king is KingRule.QUEEN


def test_new_players_do_not_all_get_the_same_game():
    assert len({Player().open("/").table["data-deal"] for _ in range(4)}) > 1


def test_the_order_of_the_stock_changes_neither_the_hint_nor_any_markup(player, monkeypatch):
    def page():
        history._replay.cache_clear()
        assert "data-hint" in player.open(DEAL_5).press("hint").html
        return re.sub(r'(token|contact|revision)" value="[^"]+|version&quot;:\d+', "", player.html)

    player.choose(counting_aid="on").open(DEAL_5).press("hint")
    usual, opening = page(), history.Position.opening
    with monkeypatch.context() as patch:
        patch.setattr(
            history.Position,
            "opening",
            lambda *deal: opening(*deal)._replace(stock=opening(*deal).stock[::-1]),
        )
        shuffled = page()
    history._replay.cache_clear()
    assert shuffled == usual


def test_the_counting_aid_shows_the_unseen_ranks(player):
    player.choose(counting_aid="on").open(DEAL_5)
    counts = re.findall(r"<b>(\d)</b>\s*</li>", player.html)
    ranks = [card.rank for card in history.Game(5).position.stock]
    assert counts == [str(ranks.count(rank)) for rank in range(13)]


@pytest.mark.parametrize("late", [{"move": "stock"}, {"move": "undo"}, {"moves": "stock stock"}])
def test_a_finish_is_not_undone_by_a_later_reply_to_another_tab(quick, late):
    line = best_line(90)
    other_tab = quick.open(DEAL_90).batch(line[:5]).form()
    before = deepcopy(quick.client.cookies)
    assert quick.batch(line[5:]).table["data-score"] == "-6"
    quick.client.cookies = before
    assert "out of date" in quick.press(form=other_tab, **late).notice
    assert (quick.open(DEAL_90).table["data-score"], quick.records.golf.scores) == ("-6", {-6: 1})


@pytest.mark.parametrize("release", [{}, {"release": "0123456789ab"}], ids=["unnamed", "another"])
@pytest.mark.parametrize(
    "fields",
    [{"moves": "7 stock"}, {"move": "new", "confirm": 1}, {"presses": '[["a",1,1,"s","7"]]'}],
)
def test_a_page_of_another_release_is_reloaded_and_changes_nothing(quick, release, fields):
    address, hidden = quick.open(DEAL_5).press("stock").form()
    before = quick.history
    del hidden["release"]
    quick.press(form=(address, hidden | release), **fields)
    assert (quick.status, quick.response["HX-Redirect"], quick.html) == (200, DEAL_5, "")
    assert quick.history == before


def test_only_this_releases_script_is_given_a_table(quick):
    release = quick.open(DEAL_5).form()[1]["release"]
    old = quick.client.get(DEAL_5, headers=quick.headers)
    new = quick.client.get(DEAL_5, headers=quick.headers | {"Golf-Release": release})
    assert (old["HX-Redirect"], "HX-Redirect" in new) == (DEAL_5, False)
    assert 'id="table"' in new.text


def test_a_plain_form_of_another_release_still_makes_its_move(player):
    address, hidden = player.open(DEAL_5).form()
    del hidden["release"]
    assert player.press("stock", (address, hidden)).counts == (35, 15)
