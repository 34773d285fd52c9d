"""Every way to start the site, and starts that must fail."""

import re
import shlex
import sqlite3
import zipfile
from contextlib import closing

import pytest
from django.db import connection

from game.background import ONE_THREAD
from tests.hosting.support import DEAL, python, static_files, stock
from tests.support.client import Browser
from tests.support.servers import ROOT, Server, free_port

AS_WINDOWS = """
import sys, golfsite.command, golfsite.wsgi, golfsite.urls, waitress
sys.platform, sys.modules["gunicorn"] = "win32", None
golfsite.command.main()
"""
WITH_NO_HOME = """
import os, pwd, golfsite.command
os.environ.pop("HOME", None), os.environ.pop("XDG_DATA_HOME", None)
pwd.getpwuid = {}.__getitem__
golfsite.command.main()
"""
WITH_NO_TMP = """
import tempfile, golfsite.command
tempfile.tempdir = "/no/such/folder"
golfsite.command.main()
"""
INTERRUPTED_IN_AN_IMPORT = """
import signal, sys, golfsite.command
def interrupt(event, details):
    if event == "import" and details[0] == "django.core.management":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
golfsite.command.main()
"""
WITH_KEYS = ["/me/secret1/", "/clubs/secret1/", "/clubs/back/secret1/x/", "/x/ME/%20secret1/"]
SERVE = ["-m", "golfsite", "--bind", "127.0.0.1:0"]
FULL = 2
THREADED = ["--threads", "8", "golfsite.wsgi:application"]


def assert_playable(server, and_then=lambda: None):
    with server, Browser(server.port) as browser:
        addresses = static_files(browser.get(DEAL))
        assert {browser.get(address).status for address in addresses} == {200}
        assert "data-hint" in browser.move("hint").text
        assert stock(browser.move("stock")) == 15
        assert {browser.get(address).status for address in WITH_KEYS} == {404}
        assert "/me/…" in server.log
        assert not re.search("Traceback|secret1", server.log)
        and_then()


@pytest.mark.parametrize(
    "arguments",
    [
        ["manage.py", "runserver", "--noreload", "{address}"],
        ["-m", "waitress", "--listen", "{address}", *THREADED],
        ["-m", "gunicorn", "--no-control-socket", "-w", "3", "-b", "{address}", *THREADED],
        ["-c", AS_WINDOWS, "--bind", "{address}"],
    ],
    ids=["runserver", "waitress", "gunicorn", "the command as on Windows"],
)
def test_another_server_needs_no_step_first(arguments, data_dir):
    assert_playable(Server(arguments, first_start=True, GOLF_DATA_DIR=data_dir))


def test_the_manuals_waitress_recipe_tells_one_network_from_another(data_dir):
    options = re.search(r"--trusted-proxy [^`\n]*", (ROOT / "docs" / "hosting.md").read_text())[0]
    arguments = ["-m", "waitress", "--listen", "{address}", *shlex.split(options), *THREADED]
    with Server(arguments, GOLF_DATA_DIR=data_dir, GOLF_BEHIND_PROXY=1) as server:
        for player in ("192.0.2.1", "192.0.2.2:4711"):
            with Browser(server.port, {"X-Forwarded-For": player}) as browser:
                browser.keep()
    with closing(sqlite3.connect(data_dir / "clubs.db")) as database:
        assert database.execute("SELECT count FROM stores_networkcount").fetchall() == [(1,), (1,)]


def test_the_wheel_holds_all_that_a_first_start_needs(tmp_path):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    # -P keeps the checkout off the path.
    arguments = ["-P", "-m", "golfsite", "--bind", "{address}"]
    assert_playable(Server(arguments, first_start=True, PYTHONPATH=tmp_path / "installed"))


def test_a_restart_leaves_unchanged_static_files_alone(data_dir):
    manifest = data_dir / "static" / "staticfiles.json"
    before = manifest.stat().st_mtime_ns
    assert python("-c", "import golfsite.wsgi", GOLF_DATA_DIR=data_dir).returncode == 0
    assert manifest.stat().st_mtime_ns == before


@pytest.mark.parametrize(
    ("command", "name", "value"),
    [
        (["--bind", "127.0.0.1:0"], "GOLF_WORKERS", "none"),
        (["--bind", "127.0.0.1:0"], "GOLF_DATABASE_URL", f"sqlite:///{ROOT}/no/such/folder.db"),
        (["--bind", "127.0.0.1:0"], "GOLF_DATABASE_URL", f"postgres://127.0.0.1:{free_port()}/x"),
        (["check"], "GOLF_TIME_ZONE", "Mars/Olympus"),
    ],
    ids=["workers", "SQLite", "PostgreSQL", "time zone"],
)
def test_a_wrong_value_stops_the_start_with_one_line(data_dir, command, name, value):
    variables = {"GOLF_DATA_DIR": data_dir, "GOLF_SECRET_KEY": "key", name: value}
    result = python("-m", "golfsite", *command, **variables)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"{name}: ")


def test_the_server_needs_no_temporary_folder(data_dir):
    arguments = ["-c", WITH_NO_TMP, "--bind", "{address}"]
    assert_playable(Server(arguments, first_start=True, GOLF_DATA_DIR=data_dir))


def test_help_lists_our_own_commands_and_explains_each(tmp_path):
    ours = ["solve", "autoplay", "review", "backup", "restore", "prune"]
    listed = re.findall(r"^  (\w+) ", python("-m", "golfsite", "help").stdout, re.MULTILINE)
    assert listed == [*ours, "check", "help", "help"]
    for name in ("restore", "prune"):
        result = python("-m", "golfsite", "help", name, GOLF_DATA_DIR=tmp_path)
        assert f"usage: golf-solitaire {name} " in result.stdout


def test_help_still_lists_djangos_commands(tmp_path):
    result = python("-m", "golfsite", "help", "--commands", GOLF_DATA_DIR=tmp_path)
    assert "dumpdata" in result.stdout.split()


def test_a_wrong_address_is_explained():
    result = python("-m", "golfsite", "--bind", "8000")
    assert "expected HOST:PORT" in result.stderr


def test_a_static_file_that_is_lost_or_cut_short_is_made_again(data_dir):
    lost, cut = next(data_dir.rglob("*.*.css")), next(data_dir.rglob("icon.*.svg"))
    before = lost.read_bytes(), cut.read_bytes()
    lost.unlink()
    cut.write_text("<")
    python("-c", "import golfsite.wsgi", GOLF_DATA_DIR=data_dir)
    assert (lost.read_bytes(), cut.read_bytes()) == before


def test_a_user_with_no_home_is_told_to_name_a_data_folder(data_dir):
    (line,) = python("-c", WITH_NO_HOME, "check").stderr.splitlines()
    assert line.startswith("GOLF_DATA_DIR: ")
    assert python("-c", WITH_NO_HOME, "check", GOLF_DATA_DIR=data_dir).returncode == 0


@pytest.mark.parametrize("program", [["-m", "golfsite"], ["manage.py"]], ids=" ".join)
def test_solving_needs_no_data_folder(program):
    result = python(*program, "solve", "5", GOLF_DATA_DIR=ROOT / "manage.py" / "data")
    assert (result.returncode, result.stderr) == (0, "")


def test_ctrl_c_during_start_up_is_a_quiet_stop():
    result = python("-c", INTERRUPTED_IN_AN_IMPORT, "solve", "5")
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


def test_a_command_searches_with_one_thread(monkeypatch):
    for name in ONE_THREAD:
        monkeypatch.delenv(name, raising=False)
    script = "import golfsite.command as c, psutil; c.main(); print(psutil.Process().num_threads())"
    threads = python("-c", script, "autoplay", "5").stdout.splitlines()[-1]
    assert int(threads) <= 2  # The other is the progress bar's.


def test_a_damaged_database_stops_the_start_and_is_left_as_it_is(data_dir):
    (file := data_dir / "clubs.db").write_text(damage := "not a database" * 100)
    result = python(*SERVE, GOLF_DATA_DIR=data_dir, GOLF_SECRET_KEY="key")
    assert result.stderr == f"GOLF_DATA_DIR: cannot use {file}: file is not a database\n"
    assert (result.returncode, file.read_text()) == (1, damage)


def test_a_site_that_stored_nothing_is_told_what_to_set(data_dir):
    variables = {"GOLF_DATA_DIR": data_dir, "GOLF_SECRET_KEY": "key", "GOLF_CLUBS": 0}
    result = python(*SERVE, **variables)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, line.startswith("GOLF_DATABASE_URL: ")) == (1, True)
    assert not list(data_dir.glob("*.db*"))
    advised = re.search(r"sqlite:\S+\.db", line)[0]
    assert_playable(Server(first_start=True, GOLF_DATABASE_URL=advised, **variables))


def test_sqlite_writes_each_change_through_to_the_disk(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (FULL,)
