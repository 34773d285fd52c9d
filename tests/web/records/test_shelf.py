import pytest

from game.engine.history import Game
from game.play import links
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line


def waiting(player):
    return [row.name for row in player.open("/games/").view.rows]


def fill_the_shelf(player):
    for deal in range(1, 9):
        player.open(f"/?seed={deal}&rule=standard").press("stock")
    return player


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
    assert "1 other game waiting" in quick.text
    assert (quick.open(own).counts, quick.open(address).counts) == ((35, 14), counts)
    assert quick.stat("played") == 0


def test_the_shelf_lists_started_games_with_a_way_to_carry_on_or_give_up(player):
    player.open(ROUND_42).finish()
    player.press("next").open(DEAL_90).batch(best_line(90)).open(DEAL_5).play("s7")
    assert waiting(player) == ["Deal 5", "Round 42"]
    deal, round_ = player.view.rows
    assert round_.progress.startswith("Hole 2 of 9 · 35 cards left")
    assert player.open(deal.address).counts == (34, 15)
    for _twice in range(2):
        player.post("/games/", give_up=deal.serial, confirm=1)
    assert (waiting(player), player.stat("played")) == (["Round 42"], 3)
    assert player.open(DEAL_5).counts == (35, 16)


def test_new_offers_to_keep_the_game(player):
    assert "Keep it for later" in player.open(DEAL_5).press("stock").press("new").dialog
    assert player.press("keep").counts == (35, 16)
    assert (waiting(player), player.stat("played")) == (["Deal 5"], 0)


@pytest.mark.parametrize("htmx", [False, True])
def test_a_ninth_game_asks_which_to_give_up_and_then_makes_its_move(htmx):
    player = fill_the_shelf(Player(htmx))
    before = player.cookie
    player.open(ROUND_42).press("stock")
    assert ("No room for another game" in player.dialog, player.cookie) == (True, before)
    question = player.response.context["dialog"]
    player.press(give_up=question.rows[2].serial, **dict(question.pending))
    assert (player.counts, player.stat("played")) == ((35, 15), 1)
    assert waiting(player) == ["Round 42", *(f"Deal {n}" for n in (8, 7, 5, 4, 3, 2, 1))]


def test_a_finished_game_leaves_only_when_its_room_is_needed(quick):
    quick.open(DEAL_90).batch(best_line(90))
    for deal in range(1, 8):
        quick.open(f"/?seed={deal}").press("stock")
    assert "data-score" in quick.open(DEAL_90).table
    assert not quick.open(ROUND_42).press("stock").dialog
    assert (quick.open(DEAL_90).counts, quick.stat("won")) == ((35, 16), 1)


def test_pressing_new_again_and_again_pushes_no_game_off(quick):
    quick.open(DEAL_90).batch(best_line(90))
    for _ in range(10):
        quick.press("new")
    assert len(quick.save.shelf) == 2


def test_a_round_of_double_golf_takes_the_room_of_two(quick):
    for number in range(1, 6):
        quick.open(f"/round/{number}/?decks=2").press("stock")
    assert "No room for another game" in quick.dialog


def test_a_daily_that_has_left_the_shelf_keeps_its_first_finish(quick):
    first = quick.open("/daily/").finish()
    for deal in range(1, 9):
        quick.open(f"/?seed={deal}").batch(best_line(deal))
    assert quick.open("/daily/").table["data-score"] == str(first)
    assert f"first finish, {first}," in quick.press("restart").notice
    quick.batch(best_line(20261221))
    assert (f"first finish, {first}," in quick.dialog, quick.stat("played")) == (True, 9)
