"""The manual's recipe for moving from SQLite to PostgreSQL."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from tests.hosting.conftest import POSTGRES_URL
from tests.hosting.support import DEAL, python, revisit, stock, turn_the_stock
from tests.support.clubs import Member
from tests.support.servers import ROOT, Server, environment
from tests.support.shown import played

pytestmark = pytest.mark.skipif(not POSTGRES_URL, reason="needs TEST_POSTGRES_URL")

THE_OTHER_TABLES = """
import golfsite.wsgi, sys
from django.utils import timezone
from game.players import models, records
from game.players.sessions import Session
from game.upgrade.models import ClubSecret, SaveKey, SaveRow
from tests.support.veterans import give_history

give_history(session := Session(sys.argv[1][:32]), days=2)
records.answer(session.player, "7", right=True)
models.CarriedRow.objects.create(player=(absent := models.Player.objects.create()), totals={})
ClubSecret.objects.create(digest="secret", player=absent)
SaveKey.objects.create(digest="key", row=SaveRow.objects.create(expires_at=timezone.now()))
"""


def follow_the_recipe(folder, variables):
    manual = (ROOT / "docs" / "hosting.md").read_text()
    (recipe,) = re.findall(r"```sh\n(umask [^`]*)```", manual)
    script = recipe.replace("golf-solitaire", f"{sys.executable} -m golfsite")
    shell = environment(**variables, PYTHONPATH=ROOT)
    subprocess.run(["sh", "-ec", script], cwd=folder, env=shell, check=True)


def row_counts(database, tables):
    return {name: database.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables}


def test_every_table_comes_along_and_play_goes_on(data_dir, postgres_url, tmp_path):
    with (
        Server(GOLF_DATA_DIR=data_dir) as server,
        Member(server.port) as ann,
        Member(server.port) as bob,
    ):
        link, club = ann.keep(), ann.found()
        ann.move(ann.reach_last_move())
        turn_the_stock(ann)
        filled = python("-c", THE_OTHER_TABLES, ann.cookies["golf_session"], **server.variables)
        assert filled.stderr == ""
        scores = ann.scores(club)
        ann.connection.close()
        server.stop()

        server.variables["GOLF_DATABASE_URL"] = postgres_url
        follow_the_recipe(tmp_path, server.variables)
        with closing(sqlite3.connect(data_dir / "clubs.db")) as old:
            ours = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite*'"
            counts = row_counts(old, [name for (name,) in old.execute(ours)])
        with psycopg.connect(postgres_url) as new:
            assert row_counts(new, counts) == counts
        assert all(count for name, count in counts.items() if name.startswith("stores_"))

        server.start()
        assert stock(revisit(ann)) == 15
        assert (played(ann.get("/stats/").text), ann.scores(club)) == (21, scores)
        # New rows must not be given the ids of those that came along.
        assert bob.join(club, "Bob").status == 302
        assert "data-score" in bob.move(bob.reach_last_move()).text
        with ann.other_device(link) as phone:
            assert stock(turn_the_stock(phone)) == stock(ann.get(DEAL)) == 14
