"""A hole counts once, its first finish keeps its marks, and nothing is forgotten."""

import pytest

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE
from game.play import links
from game.players.records import handicap_holes
from tests.support.simple_players import leftmost, play
from tests.web.history.support import rows
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line
from tests.web.table.tabs import Tab

from .support import STANDARD, bests, finish_others

FANS = "/?seed=1&game=blackhole"
FIRST_OF_42 = round_deals(42)[0]


def win(player, *deals):
    for deal in deals:
        player.open(f"/?seed={deal}&rule=standard").batch(best_line(deal))
    return player


def play_round(player, address, line=lambda deal: play(Game(deal), leftmost).moves):
    player.open(address)
    for hole, deal in enumerate(round_deals(player.state["match"]["number"])):
        (player.press("next") if hole else player).batch(line(deal))
    return int(player.table["data-total"])


def test_the_eleventh_round_leaves_the_first_ones_card_and_its_reviews(quick):
    total = play_round(quick, "/round/1/?rule=standard")
    review = quick.link("/round/1/review/")
    card = quick.open("/stats/").link("/stats/round/1/")
    for number in range(2, 12):
        Tab(quick.open(f"/round/{number}/?rule=standard")).finish_round().send_in_batches()
    assert (quick.records.golf.rounds, quick.stat("played")) == (11, 99)
    rows = quick.open(card).view.rows
    assert sum(int(row.score.replace("−", "-")) for row in rows) == total
    assert ["/review/" in row.review for row in rows] == [True] * 9
    assert quick.open("/round/1/").link("/round/1/review/") == review


def test_the_21st_hole_leaves_the_first_ones_result_and_review(quick):
    review = win(quick, 90).link("/review/")
    finish_others(quick, 21).open(f"{DEAL_90}&result=1")
    assert (quick.table["data-score"], quick.link("/review/")) == ("-6", review)


def test_playing_a_deal_again_many_games_later_counts_it_once(quick):
    first = quick.open(DEAL_90).finish()
    finish_others(quick, 21).open(f"{DEAL_90}&again=1").press("restart").batch(best_line(90))
    assert (quick.stat("played"), quick.records.golf.scores[-6]) == (22, 1)
    assert quick.history.outcomes[0].score == first
    assert bests(quick)[STANDARD, True] == -6


def test_a_game_that_was_given_up_is_played_and_not_won_until_it_is_finished(quick):
    for moves in ("s", "ss", "s"):
        golf = quick.open(DEAL_90).play(moves).press("new", confirm=1).records.golf
        assert (golf.played, golf.given_up, golf.won(5)) == (1, 1, 0)
    golf = win(quick, 90).records.golf
    assert (golf.played, golf.given_up, golf.won(5)) == (1, 0, 1)


def test_giving_up_a_replay_takes_nothing_away(quick):
    golf = win(quick, 90).press("restart").press("stock").press("new", confirm=1).records.golf
    assert (golf.played, golf.given_up, golf.won(5), golf.streak) == (1, 0, 1, (1, 1))


def test_giving_up_a_round_loses_only_the_hole_that_was_started(quick):
    score = quick.open(ROUND_42).finish()
    golf = quick.press("next").press("stock").press("new", confirm=1).records.golf
    assert (golf.scores, golf.given_up, golf.rounds) == ({score: 1}, 1, 0)


def test_a_round_that_is_played_again_has_another_card_and_counts_once(quick):
    first = play_round(quick, ROUND_42)
    second = play_round(quick, f"{ROUND_42}&again=1", best_line)
    cards = [(card.total, card.assisted) for card in quick.history.cards]
    assert cards == [(first, False), (second, True)]
    assert bests(quick, "best_rounds") == {(STANDARD, False): first, (STANDARD, True): second}
    golf = quick.records.golf
    assert (golf.rounds, golf.played, sum(golf.scores.elements())) == (1, 9, second)
    assert sum(not row.deal for row in rows(quick, "?kind=round")) == 2


def test_a_card_takes_a_holes_last_finish_and_the_totals_its_lowest(quick):
    best = int(quick.open(ROUND_42).batch(best_line(FIRST_OF_42)).table["data-score"])
    last = quick.press("restart", confirm=1).finish()
    assert best < last
    assert (quick.press("next").table["data-total"], quick.records.golf.scores) == (
        str(last),
        {best: 1},
    )


@pytest.mark.parametrize(
    "other",
    [
        f"/?seed={FIRST_OF_42}&rule=wrap",
        f"/?seed={FIRST_OF_42}&rule=standard&start=empty",
        ROUND_42,
        "/round/42/?rule=queen",
    ],
)
@pytest.mark.parametrize("then", ["waits", "is restarted", "is given up", "is finished"])
def test_cards_that_were_seen_in_another_game_assist_a_first_finish(quick, other, then):
    quick.open(other).press("stock")
    if then == "is finished":
        quick.finish()
    elif then != "waits":
        quick.press("restart" if then == "is restarted" else "new", confirm=1)
    quick.open(f"/?seed={FIRST_OF_42}&rule=standard").finish()
    assert (quick.history.outcomes[-1].assisted, "Assisted" in quick.dialog) == (True, True)


@pytest.mark.parametrize("given_up", [False, True])
def test_another_game_that_showed_no_hidden_card_assists_nothing(quick, given_up):
    quick.open("/?seed=90&rule=wrap").play(best_line(90)[0])
    assert quick.counts == (34, 16)
    if given_up:
        quick.press("new", confirm=1)
    assert bests(win(quick, 90)) == {(STANDARD, False): -6}


def test_the_same_number_in_a_relative_is_other_cards(quick):
    quick.open("/?seed=90&game=tripeaks").finish()
    assert "Assisted" not in win(quick, 90).dialog


def test_moves_from_a_link_assist_a_first_finish(quick):
    line = best_line(90)
    quick.open(links.deal_carrying(Game(90, moves=line[:3]), "resume")).batch(line[3:])
    assert (bests(quick), handicap_holes(quick.row)) == ({(STANDARD, True): -6}, [])


@pytest.mark.parametrize("hint", [False, True])
def test_only_a_hint_assists_a_later_finish_of_black_hole(quick, hint):
    first = quick.open(FANS).finish()
    quick.press("undo").press("restart", confirm=1)
    (quick.press("hint") if hint else quick).batch(best_line(1, BLACK_HOLE))
    marked = {(BLACK_HOLE, False): first, (BLACK_HOLE, True): 0}
    assert bests(quick) == (marked if hint else {(BLACK_HOLE, False): 0})
    assert ("Assisted" in quick.dialog, quick.records.tallies[BLACK_HOLE].played) == (hint, 1)


def test_a_links_moves_assist_black_hole(quick):
    line = best_line(1, BLACK_HOLE)
    quick.open(links.deal_carrying(Game(1, BLACK_HOLE, line[:9]), "resume")).batch(line[9:])
    assert bests(quick) == {(BLACK_HOLE, True): 0}


@pytest.mark.parametrize("given_up", [False, True])
def test_a_win_after_a_holes_first_outcome_mends_no_streak(quick, given_up):
    win(quick, 1, 90).open(DEAL_5).play("s" * 15)
    if given_up:
        quick.press("new", confirm=1)
    else:
        assert quick.finish() > 5
        quick.press("restart")
    golf = win(quick, 5, 12).records.golf
    assert (golf.won(5), golf.streak) == (4, (1, 2))


def test_a_worse_replay_breaks_no_streak(quick):
    assert win(quick, 1, 90).press("restart").batch("s" * 15).finish() > 5
    assert win(quick, 12).records.golf.streak == (3, 3)
