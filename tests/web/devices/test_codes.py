import textwrap
import zlib
from dataclasses import replace

import pytest

from game.encoding.base32 import seal
from game.save.transfer import export_code
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line


def code_holding(content):
    return "GOLF-" + seal(zlib.compress(content), "GOLF")


@pytest.fixture
def code(quick):
    quick.choose(left_handed="on").open(DEAL_90).batch(best_line(90)).open(ROUND_42).play("ss")
    return quick.open("/transfer/").view.own_code


@pytest.mark.parametrize(
    "paste",
    [
        str,
        str.upper,
        lambda code: f"  {code} \n",
        lambda code: "\r\n".join(textwrap.wrap(code, 40)),
        lambda code: textwrap.indent(textwrap.fill(code, 60), "> "),
        lambda code: f"“{code}”",
        lambda code: f"Hi Sam, my Golf patience code:\n{code}\nLove, Jo\n-- \nTel. 0123 456789",
    ],
    ids=["clean", "capitals", "spaces", "lines", "quoted mail", "quotes", "a whole message"],
)
def test_a_code_moves_games_records_and_settings(player, quick, code, paste):
    player.open("/transfer/").post("/transfer/", code=paste(code), confirm=1)
    assert (player.save.settings, player.records) == (quick.save.settings, quick.records)
    assert player.save.recent == quick.save.recent
    assert [m.hole for m in player.save.shelf] == [m.hole for m in quick.save.shelf]
    assert player.open("/").counts == (35, 14)


def test_import_shows_what_it_will_replace_and_asks(player, code):
    before = player.open(DEAL_5).press("stock").cookie
    arriving, here = player.post("/transfer/", code=code).text.split("Or replace")
    assert "deal 5 (35 left)" in here
    assert "1 game played, 1 won" in arriving
    assert player.cookie == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda code: code[:-1], "cut short"),
        (lambda code: code[:60], "cut short"),
        (lambda code: f"Hello {code[:-9]} and goodbye from Jo", "cut short"),
        (lambda code: code[:30] + code[38:], "cut short or changed"),
        (lambda code: "</textarea>hello", "not a transfer code"),
        (lambda code: code.ljust(16_001, "a"), "too long"),
        (lambda code: code_holding(b" " * 10**6), "unpacks to more than"),
        (lambda code: code_holding(b"[4]"), "newer release"),
        (lambda code: code_holding(b"[" * 7000), "damaged"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(player, code, spoil, cause):
    before = player.open(DEAL_5).press("stock").cookie
    player.post("/transfer/", code=spoil(code), confirm=1)
    assert (player.status, player.cookie) == (400, before)
    assert cause in player.text
    assert "</textarea>hello" not in player.html


def test_a_code_whose_score_is_not_that_of_its_moves_is_refused(quick):
    quick.open(ROUND_42).finish()
    save = quick.press("next").save
    (match,) = save.shelf
    save.keep(replace(match, earlier=(match.earlier[0]._replace(score=-16),)))
    assert "damaged" in quick.post("/transfer/", code=export_code(save)).text


def test_a_tab_opened_before_an_import_is_stale(player, code):
    form = player.open(ROUND_42).form()
    player.post("/transfer/", code=code, confirm=1)
    assert player.press("stock", form).counts == (35, 14)


def test_reset_asks_first_and_keeps_the_settings(quick, code):
    assert "You would lose" in quick.post("/reset/").text
    assert quick.stat("played") == 1
    assert quick.post("/reset/", confirm=1).stat("played") == 0
    assert quick.open(ROUND_42).counts == (35, 16)
    assert quick.save.settings.left_handed


@pytest.mark.parametrize("page", ["/reset/", "/transfer/"])
def test_a_yes_covers_only_what_the_question_listed(player, code, page):
    seen = player.open(DEAL_5).press("stock").post(page, code=code).view.seen
    player.open(DEAL_5).finish()
    before = player.cookie
    player.post(page, code=code, confirm=1, seen=seen)
    assert player.cookie == before
    assert "nothing was changed" in player.text
    assert player.view.here[0].startswith("Golf: 1 game played")
    player.post(page, code=code, confirm=1, seen=player.view.seen)
    assert player.open(DEAL_5).counts == (35, 16)


def test_the_browser_may_keep_an_imports_question_for_going_back(player, code):
    player.open("/transfer/").post("/transfer/", code=code)
    assert "no-store" not in player.response["Cache-Control"]
    assert "Cookie" not in player.response["Vary"]
