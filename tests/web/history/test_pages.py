"""The list of every finished hole and round."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.engine.rounds import round_deals
from tests.hosting.test_queries import steps_of
from tests.support.veterans import give_history
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line

from .support import DAILY, FANS, PEAKS, ago, card, daily, give, hole, link_in, listed, names, rows


def test_a_new_player_is_offered_a_game_and_gets_no_row(player):
    assert listed(player) == []
    assert "Every game that you finish will be here. Play one now" in player.text
    assert player.row.pk is None


def test_holes_are_listed_latest_first_with_date_game_score_and_skill(player):
    give(player, hole(1, -2, cost=15), hole(2, 3, rules=PEAKS, assisted=True), daily(8, at=ago(9)))
    assert listed(player) == [(1, -2), (2, 3), (20261221, 8)]
    assert [(row.name, row.shown_score, row.details) for row in rows(player)] == [
        ("Golf · Deal 1", "−2", "21 December 2026 · Skill 85"),
        ("TriPeaks · Deal 2", "3", "21 December 2026 · assisted"),
        ("Golf · Daily deal of 21 December 2026", "8", "21 December 2026"),
    ]


def test_the_date_is_the_players_own(player):
    give(player, hole(1, rules="rule=queen")).client.cookies["golf_zone"] = "Pacific/Auckland"
    assert rows(player)[0].details == "22 December 2026 · Queen on a King"


def test_give_ups_and_other_players_holes_are_not_listed(player):
    give(None, hole(1))
    assert listed(give(player, hole(2, given_up=True), hole(3))) == [(3, 9)]


def test_a_hole_that_was_finished_twice_is_one_row_with_both_reviews(player):
    player.open(DEAL_90).finish()
    first = player.link("/review/")
    player.press("restart").batch(best_line(90))
    lowest = player.link("/review/")
    assert listed(player) == [(90, -6)]
    (row,) = rows(player)
    assert row.details == "21 December 2026 · first try: 4 · assisted"
    assert (row.looking_back, row.first_try) == (lowest, first)


def test_a_daily_is_listed_by_its_first_finish(player):
    player.open(DAILY).finish()
    player.press("restart").batch(best_line(20261221))
    assert listed(player) == [(20261221, 11)]
    assert listed(player, "?won=on") == []


def test_a_round_stands_above_its_holes_and_leads_to_its_card(player):
    scores = player.open(ROUND_42).finish_round()
    assert names(player) == [
        "Golf · Round 42",
        *(f"Golf · Round 42 · hole {n}" for n in range(9, 0, -1)),
    ]
    assert listed(player) == list(zip(round_deals(42), scores, strict=True))[::-1]
    whole = rows(player)[0]
    assert player.open(whole.looking_back).view.total == whole.shown_score == "87"
    assert Player().open(link_in(whole.challenge)).notice.startswith("A friend scored 87")
    table = player.open(whole.again).table
    assert (table["data-hole"], table["data-moves"]) == ("1", "")


def test_a_rounds_hole_is_played_again_as_a_deal_and_the_round_waits(player):
    player.open(ROUND_42).finish()
    player.press("next").open(rows(player)[0].again)
    assert (player.table["data-deal"], player.counts) == ("1721215", (35, 16))
    player.batch(best_line(1721215))
    assert "Assisted" in player.dialog
    assert player.open(ROUND_42).table["data-hole"] == "2"


def test_a_daily_that_is_played_again_keeps_its_first_finish(player):
    player.open(DAILY).finish()
    player.open(rows(player)[0].again)
    assert player.counts == (35, 16)
    assert player.notice == "Your first finish, 11, is the one that counts."
    player.batch(best_line(20261221))
    assert (listed(player), player.stat("played")) == ([(20261221, 11)], 1)


def test_a_challenge_can_be_sent_with_javascript_off(player):
    player.open(DEAL_5).finish()
    text = rows(player, "?game=golf&send=0")[0].challenge
    assert " ".join(text.split()) in player.text
    assert Player().open(link_in(text)).notice.startswith("A friend scored 5 on these cards.")


def test_an_old_hole_with_no_time_moves_or_round_comes_last_and_can_be_played(player):
    give(player, hole(7, kind="round", number=0, hole=0, at=None, carried=True), hole(8))
    old = rows(player)[1]
    assert (old.name, old.details) == ("Golf · Deal 7", "")
    assert (old.looking_back, old.challenge) == ("", "")
    assert player.open(old.again).table["data-deal"] == "7"


def test_moves_from_a_file_that_are_no_game_get_no_review(player):
    (row,) = rows(give(player, hole(5, -9, moves="1111", imported=True)))
    assert (row.score, row.looking_back, row.challenge) == (-9, "", "")


@pytest.mark.parametrize(
    ("query", "deals", "rounds"),
    [
        ("", [1, 2, 3, 4, 5, 6, 20261221], [70, 71, 72]),
        ("?game=golf", [1, 2, 5, 6, 20261221], [70, 71]),
        ("?game=tripeaks", [3], [72]),
        ("?game=blackhole", [4], []),
        ("?kind=round", [5], [70, 71, 72]),
        ("?kind=daily", [20261221], []),
        ("?kind=single", [1, 2, 3, 4, 6], []),
        ("?won=on", [1, 4, 6], [70]),
        ("?game=golf&kind=round&won=on", [], [70]),
    ],
)
def test_it_can_be_narrowed(player, query, deals, rounds):
    give(
        player,
        hole(1, 5),
        hole(2, 6, rules="rule=wrap&decks=2"),
        hole(3, 1, rules=PEAKS),
        hole(4, 0, rules=FANS),
        hole(5, kind="round", number=70),
        hole(6, 12),
        hole(6, 2, at=ago()),
        daily(8, at=ago(9)),
        card(70, ago(1), 45),
        card(71, ago(2), 46),
        card(72, ago(3), 1, PEAKS),
    )
    assert [deal for deal, _score in listed(player, query)] == deals
    assert [int(row.name[-2:]) for row in rows(player, query) if not row.deal] == rounds


def test_pages_hold_fifty_holes_and_each_round_once(player):
    holes = [hole(n, at=ago(n)) for n in range(1, 101)]
    timeless = [hole(n, at=None) for n in range(152, 100, -1)]
    cards = [card(n, holes[n - 1].at) for n in (1, 50, 51, 100)]
    give(player, *holes, *timeless, *cards, card(200, ago(200)), card(300, None))
    pages = [rows(player, f"?page={number}") for number in (1, 2, 3, 4)]
    assert [[row.deal for row in page if row.deal] for page in pages] == [
        list(range(start, min(start + 50, 153))) for start in (1, 51, 101, 151)
    ]
    assert [[int(row.name.split()[-1]) for row in page if not row.deal] for page in pages] == [
        [1, 50],
        [51, 100],
        [200],
        [300],
    ]


def test_the_next_page_keeps_the_narrowing(player):
    give(player, *(hole(n, n % 2 * 9) for n in range(1, 105))).open("/history/?won=on")
    assert listed(player, "?won=on&page=2") == [(102, 0), (104, 0)]
    assert 'href="?won=on&amp;page=1"' in player.html
    assert 'rel="next"' not in player.html


@pytest.mark.parametrize("query", ["page=2", "page=0", "page=x", f"page={10**30}", "game=chess"])
def test_a_page_that_is_not_there_is_a_404(player, query):
    assert give(player, hole(1)).open(f"/history/?{query}").status == 404


def queries_with(days, address):
    player = Player().open("/games/")
    give_history(player.session, days)
    with CaptureQueriesContext(connection) as made:
        assert player.open(address).status == 200
    return [query["sql"] for query in made]


@pytest.mark.parametrize("query", ["", "?page=2", "?game=golf&kind=round&won=on"])
def test_its_queries_do_not_grow_and_never_sort_the_whole_history(query):
    short, long = (queries_with(days, f"/history/{query}") for days in (11, 16))
    assert len(long) == len(short)
    (listing,) = (sql for sql in long if "LIMIT 5" in sql)
    assert "outcomes_by_time" in next(steps_of([listing]))
