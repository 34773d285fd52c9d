"""/history.csv"""

import csv

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.web.player import DEAL_90, best_line

from .support import PEAKS, daily, give, hole

HEADER = "finished,game,kind,number,hole,deal,rule,score,assisted,skill,moves"


def lines(player):
    return player.client.get("/history.csv").getvalue().decode("ascii").split("\r\n")[:-1]


def test_a_new_player_gets_a_file_with_the_header_alone(player):
    assert lines(player) == [HEADER]
    reply = player.client.get("/history.csv")
    assert reply["Content-Type"] == "text/csv; charset=utf-8"
    assert reply["Content-Disposition"] == 'attachment; filename="golf-solitaire-history.csv"'
    assert reply["Cache-Control"] == "no-store"


def test_each_hole_is_a_row_in_the_players_time_and_in_any_language(player):
    give(
        player,
        hole(1, -2, cost=100, moves="s7"),
        hole(2, kind="round", number=42, hole=3, rules=PEAKS, assisted=True),
        hole(3, rules="rule=wrap&jokers=2"),
        daily(4, at=hole(4).at, cost=25),
        hole(5, kind="round", number=0, hole=0, at=None),
    )
    player.choose(language="de").client.cookies["golf_zone"] = "Europe/Berlin"
    assert lines(player)[1:] == [
        "2026-12-21 12:59:00,golf,single,1,1,1,standard,-2,0,0,s7",
        "2026-12-21 12:58:00,tripeaks,round,42,3,2,wrap,9,1,,",
        "2026-12-21 12:57:00,golf,single,3,1,3,wrap jokers=2,9,0,,",
        "2026-12-21 12:56:00,golf,daily,20261221,1,20261221,standard,4,0,75,s",
        ",golf,round,,,5,standard,9,0,,",
    ]


def test_the_moves_are_those_of_the_finish_that_counts(player):
    player.open(DEAL_90).finish()
    player.press("restart").batch(best_line(90))
    (row,) = csv.DictReader(lines(player))
    assert (row["score"], row["assisted"], row["moves"]) == ("-6", "1", best_line(90))


def test_rows_are_read_as_they_are_sent(player, monkeypatch):
    monkeypatch.setattr("game.players.past._ROWS_A_QUERY", 2)
    give(player, *map(hole, range(1, 6)))
    content, queries, deals = player.client.get("/history.csv").streaming_content, [], []
    with CaptureQueriesContext(connection) as made:
        for line in content:
            queries.append(len(made))
            deals.append(line.decode().split(",")[5])
    assert deals == ["deal", "1", "2", "3", "4", "5"]
    assert queries == [0, 3, 3, 5, 5, 7]
