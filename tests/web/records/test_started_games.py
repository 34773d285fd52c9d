import pytest

from game.engine.history import Game
from game.play import links
from game.players.models import MatchRow
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line


def waiting(player):
    return [row.name for row in player.started()]


@pytest.mark.parametrize("own", [ROUND_42, DEAL_5])
@pytest.mark.parametrize(
    "link",
    [
        lambda: "/round/43/",
        lambda: DEAL_90,
        lambda: "/?seed=5&rule=wrap",
        lambda: links.deal_carrying(Game(90, moves=best_line(90)), "beat"),
        lambda: links.deal_carrying(Game(90, moves="ss"), "resume"),
    ],
    ids=["round", "deal", "other rules", "challenge", "bookmark"],
)
def test_playing_a_link_keeps_both_games(quick, own, link):
    quick.open(own).play("ss").open(link()).press("stock")
    address, counts = quick.form()[0], quick.counts
    assert (quick.open(own).counts, quick.open(address).counts) == ((35, 14), counts)
    assert quick.stat("played") == 0


def test_started_games_are_listed_with_a_way_to_carry_on_or_give_up(player):
    player.open(ROUND_42).finish()
    player.press("next").open(DEAL_90).batch(best_line(90)).open(DEAL_5).play("s7")
    assert waiting(player) == ["Deal 5", "Round 42"]
    deal, round_ = player.started()
    assert round_.progress.startswith("Hole 2 of 9 · 35 cards left")
    assert player.open(deal.address).counts == (34, 15)
    for _twice in range(2):
        player.post("/games/", give_up=deal.field, confirm=1)
    assert (waiting(player), player.stat("played")) == (["Round 42"], 3)
    assert player.open(DEAL_5).counts == (35, 16)


def test_new_offers_to_keep_the_game(player):
    assert "Keep it for later" in player.open(DEAL_5).press("stock").press("new").dialog
    assert player.press("keep").counts == (35, 16)
    assert (waiting(player), player.stat("played")) == (["Deal 5"], 0)


def test_any_number_of_games_can_be_started(quick):
    quick.open(DEAL_90).batch(best_line(90))
    addresses = [f"/?seed={n}" for n in range(1, 26)] + [
        f"/round/{n}/?decks=2" for n in range(1, 6)
    ]
    counts = [quick.open(address).press("stock").counts for address in addresses]
    assert [quick.open(address).counts for address in addresses] == counts
    assert counts == [(35, 15)] * 25 + [(63, 39)] * 5
    assert waiting(quick) == [
        *(f"Round {n}" for n in range(5, 0, -1)),
        *(f"Deal {n}" for n in range(25, 0, -1)),
    ]
    assert (quick.open(DEAL_90).table["data-score"], quick.stat("played")) == ("-6", 1)


def test_pressing_new_again_and_again_leaves_one_untouched_game(quick):
    quick.open(DEAL_90).batch(best_line(90))
    for _ in range(10):
        quick.press("new")
    assert MatchRow.objects.of(quick.row).count() == 2


def test_a_daily_keeps_its_first_finish_many_games_later(quick):
    first = quick.open("/daily/").finish()
    for deal in range(1, 9):
        quick.open(f"/?seed={deal}").batch(best_line(deal))
    assert quick.open("/daily/").table["data-score"] == str(first)
    assert f"first finish, {first}," in quick.press("restart").notice
    quick.batch(best_line(20261221))
    assert (f"first finish, {first}," in quick.dialog, quick.stat("played")) == (True, 9)
