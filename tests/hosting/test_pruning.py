"""golf-solitaire prune, and that nothing else deletes by the clock."""

import re
import sqlite3
import sys
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest
from django.utils import timezone

from game.clubs.models import Club, ClubResult, Member
from game.players.models import Player, PlayerKey, server_day
from game.upgrade.models import ClubSecret, SaveKey, SaveRow
from golfsite import pruning
from tests.hosting.support import DEAL, python, revisit, stock, turn_the_stock
from tests.support import clubs
from tests.support.servers import Server

TWO_YEARS_AHEAD = """
import datetime, time_machine, golfsite.command
time_machine.travel(datetime.datetime.now(datetime.UTC) + datetime.timedelta(730)).start()
golfsite.command.main()
"""
AN_OLD_SAVE = "INSERT INTO stores_saverow VALUES (1, '{}', 0, datetime('now', '+400 days'))"


@pytest.fixture
def prune(db, monkeypatch, capsys):
    """Gives the counts of clubs, players and saves."""

    def prune(*more, days="400"):
        monkeypatch.setattr(sys, "argv", ["golf-solitaire", "prune", "--idle-days", days, *more])
        pruning.main()
        return counts(capsys.readouterr().out)

    return prune


def counts(said):
    return [int(count) for count in re.findall(r": (\d+)$", said, re.MULTILINE)]


def ago(days):
    return server_day() - timedelta(days)


def player(idle):
    return Player.objects.create(active_on=ago(idle))


def club(handle, *members):
    """Each member is a player, and the days since they were seen there."""
    made = Club.objects.create(handle=handle)
    for one, away in members:
        member = Member.objects.create(club=made, player=one, joined_on=ago(900), seen_on=ago(away))
        scores = {"score": 5, "allowance": 0, "assisted": False}
        ClubResult.objects.create(member=member, club=made, day=ago(900), **scores)
    return made


def save(key, idle):
    row = SaveRow.objects.create(expires_at=timezone.now() + timedelta(400 - idle))
    return SaveKey.objects.create(digest=key, row=row).row


def test_it_only_counts_until_it_is_told_to_delete(prune):
    recent, idle = player(400), [player(401) for _ in range(45)]
    club("idle", (idle[0], 401), (recent, 401))
    assert prune() == prune() == prune("--yes") == [1, 45, 0]
    assert (list(Player.objects.all()), Member.objects.count()) == ([recent], 0)
    assert prune() == [0, 0, 0]


def test_a_live_club_keeps_every_member_and_result(prune):
    reader, absent, keyless, alone = (player(800) for _ in range(4))
    for digest, owner in (("in a live club", keyless), ("in an idle club", alone)):
        ClubSecret.objects.create(digest=digest, player=owner)
    live = club("live", (absent, 800), (keyless, 800), (reader, 400))
    club("idle", (absent, 800), (alone, 800))
    assert prune() == prune("--yes") == [1, 1, 0]
    assert set(Player.objects.all()) == {reader, absent, keyless}
    assert [result.club for result in ClubResult.objects.all()] == [live] * 3
    assert ClubSecret.objects.get().player == keyless


def test_an_unread_save_goes_when_it_and_its_player_are_idle(prune):
    saves = {key: save(key, 401) for key in ("never back", "back lately", "back long ago")}
    recent = save("recent", 400)
    PlayerKey.objects.create(digest="back lately", player=player(3))
    PlayerKey.objects.create(digest="back long ago", player=player(401))
    assert prune() == prune("--yes") == [0, 1, 2]
    assert set(SaveRow.objects.all()) == {recent, saves["back lately"]}


def test_a_player_who_comes_back_meanwhile_stays(prune, monkeypatch):
    back, writing = player(500), pruning.writing

    @contextmanager
    def after_their_move():
        Player.objects.update(active_on=server_day())
        with writing():
            yield

    monkeypatch.setattr(pruning, "writing", after_their_move)
    assert (prune("--yes"), Player.objects.get()) == ([0, 0, 0], back)


@pytest.mark.parametrize("days", ["0", "-5", "1.5", "a year", "9" * 30])
def test_a_wrong_number_of_days_is_named(prune, capsys, days):
    player(500)
    with pytest.raises(SystemExit):
        prune("--yes", days=days)
    assert "expected a number from 1 to 36500" in capsys.readouterr().err
    assert Player.objects.count() == 1


def test_a_start_with_the_clock_two_years_ahead_deletes_nothing(data_dir):
    def rows():
        """Each row's table and first column. The networks' counts last only an hour."""
        with closing(sqlite3.connect(data_dir / "clubs.db")) as database:
            return {
                line.partition(",")[0] for line in database.iterdump() if "networkcount" not in line
            }

    with Server(GOLF_DATA_DIR=data_dir, GOLF_WORKERS=1) as server, clubs.Member(server.port) as ann:
        ann.found()
        ann.move(ann.reach_last_move())
        turn_the_stock(ann)
    with closing(sqlite3.connect(data_dir / "clubs.db", isolation_level=None)) as database:
        database.execute(AN_OLD_SAVE)
    before = rows()
    ahead = Server(["-c", TWO_YEARS_AHEAD, "--bind", "{address}"], **server.variables)
    with ahead, clubs.Member(ahead.port) as bob:
        bob.found("The Joneses", "Bob")
        assert stock(turn_the_stock(bob)) == 15
    assert before < rows()


def test_it_runs_beside_a_server_whose_pruned_player_starts_afresh(data_dir, database_url):
    variables = {"GOLF_DATA_DIR": data_dir, "GOLF_DATABASE_URL": database_url, "GOLF_WORKERS": 1}
    with Server(**variables) as server, clubs.Member(server.port) as ann:
        address = ann.found()
        turn_the_stock(ann)
        result = python("-c", TWO_YEARS_AHEAD, "prune", "--idle-days", "400", "--yes", **variables)
        assert (counts(result.stdout), result.stderr) == ([1, 1, 0], "")
        revisit(ann)  # She is told once.
        assert (stock(ann.get(DEAL)), ann.get(address).status) == (16, 404)


def test_the_wrong_folder_is_explained(tmp_path):
    result = python("-m", "golfsite", "prune", "--idle-days", "400", GOLF_DATA_DIR=tmp_path)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "Are the GOLF_* variables the server's?" in result.stderr
