"""Clubs on real servers: crowds, outages and the host's switch."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier

import pytest

from tests.hosting.support import python
from tests.support.client import tags
from tests.support.clubs import Member
from tests.support.servers import Server
from tests.web.clubs.released_rows import ROWS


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

        # Each sends the last move from a second browser too.
        seconds = members(server, 8)
        for first, second in zip(joined, seconds, strict=True):
            link = first.keep()
            second.get(link)
            assert second.send(link).status == 302
        last = [player.reach_last_move() for player in joined]
        for first, second in zip(joined, seconds, strict=True):
            second.get(tags(first.page, 'id="play"')[0]["action"])
        finishes = at_once(lambda player, n: player.move(last[n % 8]), joined + seconds)
        (played,) = {tags(reply.text, 'id="table"')[0]["data-score"] for reply in finishes}
        scores = ann.scores(club)
        assert len(tags(ann.get(club).text, " data-member=")) == 9
        assert list(scores.values()) == [played] * 8 + [None]
        assert all(player.scores(club) == scores for player in seconds)
        assert "Traceback" not in server.log
        assert "IntegrityError" not in server.log
        hang_up(ann, *crowd, *seconds)


def test_a_crowd_cannot_overfill_a_club(data_dir, database_url, members):
    fill = """
import golfsite.wsgi, sys
from game.clubs.models import Club, Member
from game.players.models import Player
club = Club.objects.get(handle=sys.argv[1][7:15])
Member.objects.bulk_create(
    Member(club=club, player=Player.objects.create(), nickname=n, joined_on="2026-01-01")
    for n in range(196)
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


def test_players_who_join_each_others_clubs_at_once_wait_for_nobody(
    data_dir, database_url, members
):
    with Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=database_url) as server:
        crowd = members(server, 6)
        clubs = [player.found(nickname=f"p{n}") for n, player in enumerate(crowd)]
        for player in crowd:
            player.move(player.reach_last_move())
        for ahead in range(1, 6):
            joins = at_once(
                lambda player, n, ahead=ahead: player.send(clubs[n - ahead], nickname=f"p{n}"),
                crowd,
            )
            assert [reply.status for reply in joins] == [302] * 6
        assert [sum(map(bool, crowd[0].scores(club).values())) for club in clubs] == [6] * 6
        assert "deadlock" not in server.log
        hang_up(*crowd)


def test_a_finish_that_met_a_locked_database_enters_when_sent_again_and_outlives_a_crash(
    data_dir, members
):
    with Server(GOLF_DATA_DIR=data_dir) as server:
        ann, bob = members(server, 2)
        club = ann.found()
        bob.join(club, "Bob")
        last = ann.reach_last_move()
        with closing(sqlite3.connect(data_dir / "clubs.db", timeout=60)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert ann.move(last).status == 503
            assert bob.scores(club) == {"Ann": None, "Bob": None}
        result = ann.move(last).text
        assert "first to play" in result
        hang_up(ann, bob)
        server.crash()
        server.start()
        assert bob.scores(club) == {"Ann": tags(result, 'id="table"')[0]["data-score"], "Bob": None}
        hang_up(bob)


@pytest.mark.parametrize("migration", ROWS)
def test_a_server_upgrades_the_clubs_of_an_earlier_release(data_dir, database_url, migration):
    store = """
import sys, django
django.setup()
from django.core.management import call_command
from django.db import connection
call_command("migrate", "clubs", sys.argv[1], verbosity=0)
for statement in sys.argv[2].split(";"):
    connection.cursor().execute(statement)
"""
    site = {"GOLF_DATA_DIR": data_dir, "GOLF_DATABASE_URL": database_url}
    settings = {"DJANGO_SETTINGS_MODULE": "golfsite.settings", **site}
    stored = python("-c", store, migration, ROWS[migration], **settings)
    assert stored.returncode == 0, stored.stderr
    club = "/clubs/abcdefghabcdefghijklmnopqrstuvwxyz/"
    with Server(**site) as server, Member(server.port) as guest:
        assert "2 members" in guest.get(club).text
        assert guest.join(club, "anna").status == 400


def test_with_clubs_off_none_is_offered(data_dir, database_url):
    site = {"GOLF_DATA_DIR": data_dir, "GOLF_DATABASE_URL": database_url, "GOLF_CLUBS": 0}
    with Server(**site) as server, Member(server.port) as ann:
        assert "data-score" in ann.move(ann.reach_last_move()).text
        assert ann.get("/clubs/").status == 404
        for address in ("/rules/", "/devices/", "/reset/"):
            assert "/clubs/" not in ann.get(address).text


def test_the_deployment_check_says_that_several_hosts_need_postgresql(tmp_path):
    check = python("-m", "golfsite", "check", "--deploy", GOLF_DATA_DIR=tmp_path)
    assert "Several hosts need PostgreSQL" in check.stderr
