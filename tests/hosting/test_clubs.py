"""Clubs on real servers: crowds, outages and the host's switch."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier

import pytest

from tests.hosting.support import eventually, python
from tests.support.client import tags
from tests.support.clubs import Member
from tests.support.servers import Server


@pytest.fixture
def members():
    with ExitStack() as stack:
        yield lambda server, count: [stack.enter_context(Member(server.port)) for _ in range(count)]


def at_once(act, players):
    """Each reply, after trying again as a busy server asks."""
    start = Barrier(len(players))

    def when_all_are_ready(number):
        start.wait()
        while (reply := act(players[number], number)).status == 503:
            pass
        return reply

    with ThreadPoolExecutor(len(players)) as crowd:
        return list(crowd.map(when_all_are_ready, range(len(players))))


def hang_up(*players):
    for player in players:
        player.connection.close()


def test_simultaneous_joins_and_finishes(data_dir, database_url, members):
    with Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database_url) as server:
        ann, *crowd = members(server, 17)
        club = ann.found()
        at_once(lambda player, _: player.get(club), crowd)
        # Two want each nickname.
        joins = at_once(
            lambda player, n: player.send(club, nickname=f"{'pP'[n % 2]}{n // 2}"), crowd
        )
        assert sorted(reply.status for reply in joins) == [302] * 8 + [400] * 8
        joined = [player for player, reply in zip(crowd, joins, strict=True) if reply.status == 302]

        # Each plays in a second browser too, and differently.
        seconds = members(server, 8)
        for first, second in zip(joined, seconds, strict=True):
            code = first.get("/transfer/").text.partition("</textarea>")[0].rpartition(">")[2]
            second.get("/transfer/")
            assert second.send("/transfer/", code=code, confirm="1").status == 302
        last = [player.reach_last_move() for player in joined]
        last += [player.reach_last_move(pick=-1) for player in seconds]
        finishes = at_once(lambda player, n: player.move(last[n]), joined + seconds)
        played = {tags(reply.text, 'id="table"')[0]["data-score"] for reply in finishes}
        eventually(lambda: sum(map(bool, ann.scores(club).values())) == 8)
        scores = ann.scores(club)
        assert len(tags(ann.get(club).text, " data-member=")) == 9
        assert set(scores.values()) <= {None, *played}
        assert all(player.scores(club) == scores for player in seconds)
        assert "Traceback" not in server.log
        assert "IntegrityError" not in server.log
        hang_up(ann, *crowd, *seconds)


def test_a_crowd_cannot_overfill_a_club(data_dir, database_url, members):
    fill = """
import golfsite.wsgi, sys
from game.clubs.models import Club, Member
club = Club.objects.get(handle=sys.argv[1][7:15])
Member.objects.bulk_create(
    Member(club=club, player=n, nickname=n, joined_on="2026-01-01") for n in range(196)
)
"""
    with Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database_url) as server:
        ann, *crowd = members(server, 13)
        club = ann.found()
        assert python("-c", fill, club, **server.variables).returncode == 0
        at_once(lambda player, _: player.get(club), crowd)
        joins = at_once(lambda player, n: player.send(club, nickname=f"p{n}"), crowd)
        assert sum("This club is full" in reply.text for reply in joins) == 9
        assert len(ann.scores(club)) == 200
        hang_up(ann, *crowd)


def test_a_daily_is_played_while_the_clubs_are_locked_and_arrives_by_itself(data_dir, members):
    with Server(GOLF_DATA_DIR=data_dir) as server:
        ann, bob = members(server, 2)
        club = ann.found()
        bob.join(club, "Bob")
        with closing(sqlite3.connect(data_dir / "clubs.db", timeout=60)) as other:
            other.execute("BEGIN EXCLUSIVE")
            result = ann.move(ann.reach_last_move())
            assert (
                "first to play" in ann.get(tags(result.text, "closest .in-clubs")[0]["hx-get"]).text
            )
            assert bob.scores(club) == {"Ann": None, "Bob": None}
        score = tags(result.text, 'id="table"')[0]["data-score"]
        eventually(lambda: bob.scores(club) == {"Ann": score, "Bob": None})
        hang_up(ann, bob)


def test_a_result_outlives_a_damaged_database_and_a_restart(data_dir, members):
    file = data_dir / "clubs.db"
    with Server(GOLF_DATA_DIR=data_dir) as server:
        ann, bob = members(server, 2)
        club = ann.found()
        bob.join(club, "Bob")
        hang_up(ann, bob)
        server.stop()
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        backup = file.read_bytes()
        file.write_text("not a database " * 100)
        server.start()
        assert "data-score" in ann.move(ann.reach_last_move()).text
        assert (ann.get(club).status, ann.get(club).headers["Retry-After"]) == (503, "3")
        hang_up(ann)
        server.stop()
        file.write_bytes(backup)
        server.start()
        ann.get("/stats/")
        eventually(lambda: bob.scores(club)["Ann"])
        hang_up(ann, bob)


def test_with_clubs_off_nothing_is_stored_or_offered(data_dir):
    with Server(GOLF_DATA_DIR=data_dir, GOLF_CLUBS=0) as server, Member(server.port) as ann:
        assert "data-score" in ann.move(ann.reach_last_move()).text
        assert ann.get("/clubs/").status == 404
        for address in ("/rules/", "/transfer/", "/reset/"):
            assert "/clubs/" not in ann.get(address).text
    assert not list(data_dir.glob("*.db*"))


def test_the_deployment_check_says_that_several_hosts_need_postgresql(tmp_path):
    check = python("-m", "golfsite", "check", "--deploy", GOLF_DATA_DIR=tmp_path)
    assert "Several hosts need PostgreSQL" in check.stderr
