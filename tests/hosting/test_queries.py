"""What requests ask of the database. Their times are in the benchmarks."""

import json

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.engine.history import Game
from game.players.sessions import Session, new_key
from tests.support.client import tags
from tests.support.veterans import give_history

DEAL = "/?seed=5&rule=standard"
PAGES = ["/", "/stats/", "/games/", "/calendar/", "/settings/", "/devices/", "/export/", "/reset/"]


def queries_after(days):
    """The SQL of each request, for a player with ten holes for each of these days."""
    give_history(session := Session(new_key()), days)
    client, queries = Client(), {}
    client.cookies["golf_session"] = session.key

    def ask(name, send, *arguments, **options):
        with CaptureQueriesContext(connection) as captured:
            reply = send(*arguments, **options)
        assert reply.status_code == 200
        queries[name] = [query["sql"] for query in captured]
        return reply.text

    def play(name, page, steps):
        form = {field["name"]: field["value"] for field in tags(page, 'type="hidden"')}
        presses = [["tab", n + 1, 1, game.moves[:n], game.moves[n]] for n in steps]
        form["presses"] = json.dumps(presses)
        return ask(name, client.post, DEAL, form, headers={"HX-Request": "true"})

    game = Game(5)
    while not game.position.over:
        game = game.after(game.position.legal_moves[0])
    for address in PAGES:
        ask(address, client.get, address, follow=True)
    page = ask("a table", client.get, DEAL)
    page = play("a first move", page, [0])
    page = play("a move", page, [1])
    page = play("a batch", page, range(2, len(game.moves) - 1))
    assert "data-score" in play("a last move", page, [len(game.moves) - 1])
    return queries


def test_queries_do_not_grow_with_a_players_history(db):
    short, long = (
        {name: len(sql) for name, sql in queries_after(days).items()} for days in (4, 40)
    )
    assert long == short


def steps_of(queries):
    """How SQLite would find the rows of each."""
    with connection.cursor() as cursor:
        for sql in queries:
            if sql.startswith(("SELECT", "UPDATE", "DELETE")):
                yield from (row[-1] for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}"))


def test_no_request_reads_through_other_players_rows(db):
    steps = [step for queries in queries_after(4).values() for step in steps_of(queries)]
    assert steps
    assert [step for step in steps if step.startswith("SCAN stores_")] == []


def test_a_move_does_not_read_through_its_players_history(db):
    steps = list(steps_of(queries_after(4)["a move"]))
    assert steps
    assert [step for step in steps if step.endswith("(player_id=?)")] == []
