import re

import pytest

from game import background
from game.background import Busy
from game.engine import history, position
from game.engine.deals import deal
from game.engine.hint import advise
from game.engine.history import Game
from game.play import links
from tests.support.client import tags
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line


def busy(*arguments):
    raise Busy


@pytest.mark.parametrize("htmx", [False, True])
def test_the_hint_points_at_the_stock_when_nothing_fits(htmx):
    player = Player(htmx).open(DEAL_5).press("hint")
    assert [tag["value"] for tag in tags(player.html, " data-hint")] == ["stock"]
    assert player.notice.startswith("Nothing fits, so turn the stock.")
    assert " data-hint" not in player.press("stock").html


def test_following_the_hint_finishes_a_deal(quick):
    quick.open(DEAL_90)
    while "data-score" not in quick.table:
        (button,) = tags(quick.press("hint").html, " data-hint")
        assert quick.notice.startswith(("Play the", "Turn the", "Nothing fits"))
        before = quick.counts
        assert quick.press(button["value"]).counts != before
    assert "Assisted" in quick.dialog


def test_two_games_that_differ_only_in_the_stocks_order_show_the_same_hints(monkeypatch):
    def hinted():
        player = Player(htmx=True).open(DEAL_90)
        pages = []
        for _play in range(2):
            (button,) = tags(player.press("hint").html, " data-hint")
            pages.append(player.html[player.html.index('<div id="table"') :])
            player.press(button["value"])
        return pages, tags(player.press("stock").html, "data-card")

    def reordered(number, rules):
        dealt = deal(number, rules)
        return dealt._replace(stock=dealt.stock[::-1])

    usual, turned = hinted()
    with monkeypatch.context() as patch:
        patch.setattr(position, "deal", reordered)
        patch.setattr(history, "_replay", history._replay.__wrapped__)
        other, other_turned = hinted()
    assert turned != other_turned
    assert usual == other


def test_a_hint_numbers_its_run_on_the_cards(quick):
    quick.open("/?seed=1001&rule=standard").press("hint")
    run = advise(Game(1001).position.sight).run
    numbered = re.findall(r'class="step"[^>]*>(\d+)</b><svg[^>]* data-card="(..)"', quick.html)
    assert [card for _step, card in sorted(numbered)] == list(map(str, run))
    assert len(run) > 1


def test_a_busy_server_asks_to_try_again_and_moves_carry_on(quick, monkeypatch):
    monkeypatch.setattr(background, "run", busy)
    monkeypatch.setattr(background, "shared", busy)
    assert "Try again" in quick.open("/?seed=77&rule=queen").press("hint").notice
    quick.finish()
    assert "Assisted" not in quick.dialog
    best, review = quick.link("/best/"), quick.link("/review/")
    assert "Still looking" in quick.open(best).text
    assert (quick.open(review).status, "Try again" in quick.text) == (429, True)
    assert quick.response["Refresh"] == "2"


def test_the_best_score_comes_only_after_the_hole_and_writes_nothing(quick):
    assert "/best/" not in quick.open(DEAL_5).press("stock").html
    quick.finish()
    assert quick.open(quick.link("/best/")).text == "Best possible score: 1."
    assert not quick.response.cookies


@pytest.mark.parametrize("page", ["best", "review"])
def test_an_unfinished_hole_has_no_analysis(player, page):
    assert player.open(links.deal_carrying(Game(5, moves="s7"), "line", page)).status == 400


def test_the_scorecard_has_the_best_score_of_finished_holes_only(quick):
    quick.open(ROUND_42).finish()
    quick.press("next").press(show="card").open(quick.link("/round/42/best/"))
    best = Game(1721215, moves=best_line(1721215)).position.score
    assert [tag["id"] for tag in tags(quick.html, "best-")] == ["best-1", "best-total"]
    assert f">{best}<".replace("-", "−") in quick.html


def test_a_review_steps_through_three_lines_and_names_the_costly_decisions(quick):
    score = quick.open(DEAL_90).play("s" * 16).finish()
    review = quick.link("/review/")
    assert "turning the stock cost" in quick.open(review).text
    assert f"You {score}" in quick.text
    assert "Knowing the stock −6" in quick.text
    assert "Play the" in quick.open(f"{review}&try=show").text
    assert "data-column" not in quick.html
    assert "Move 2 of" in quick.open(f"{review}&view=hint&step=1").text
    assert "a score of −6" in quick.open(f"{review}&view=best&step={len(best_line(90))}").text
    assert quick.open(f"{review}&step=99").status == quick.open(f"{review}&view=x").status == 400


def test_trying_again_is_practice_and_the_first_result_stays(quick):
    first = quick.open(DEAL_90).play("s" * 16).finish()
    quick.open(quick.link("/review/") + "&view=best&step=3").open(quick.link("resume="))
    assert "data-score" not in quick.table
    assert "This was practice" in quick.play(best_line(90)[3:]).dialog
    assert quick.records.golf.scores == {first: 1}
