"""golf-solitaire backup and restore."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import pytest

from golfsite.backups import archive, command
from tests.hosting.conftest import POSTGRES_URL
from tests.hosting.support import python, revisit, stock, turn_the_stock
from tests.support import load
from tests.support.client import Browser
from tests.support.servers import ROOT, Server


@pytest.fixture
def run(monkeypatch, capsys):
    """Run a command in this process, and give what it said."""

    def run(name, file, **variables):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["golf-solitaire", name, str(file)])
            for variable, value in variables.items():
                patch.setenv(variable, str(value))
            try:
                command.main()
            except SystemExit as refusal:
                return refusal.code
        return capsys.readouterr().out

    return run


@pytest.fixture
def backup(site, run, tmp_path):
    run("backup", tmp_path / "golf.backup", **site.variables)
    return tmp_path / "golf.backup"


@pytest.fixture
def folder(tmp_path):
    """A data folder with a log that a crash has left behind."""
    (tmp_path / "data").mkdir()
    for name in ("secret-key", "clubs.db", "clubs.db-wal"):
        (tmp_path / "data" / name).write_text(f"the old {name}")
    return tmp_path / "data"


def contents(folder):
    paths = (path for path in folder.iterdir() if path.name not in {"lock", "in-use"})
    return {path.name: path.is_dir() or path.read_bytes() for path in paths}


@pytest.mark.parametrize("named", [False, True], ids=["clubs.db", "GOLF_DATABASE_URL"])
def test_a_backup_of_a_busy_server_brings_it_back_after_a_crash(data_dir, tmp_path, named):
    file, done = tmp_path / "golf.backup", threading.Event()
    url = f"sqlite:///{tmp_path}/games.db" if named else ""

    def play(tab):
        while not done.is_set():
            tab.step()

    with ExitStack() as stack:
        server = stack.enter_context(Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=url))
        ann, *others = (stack.enter_context(Browser(server.port)) for _ in range(4))
        turn_the_stock(ann)
        links = [browser.keep() for browser in (ann, *others)]
        tabs = [load.Tab(browser, seed) for seed, browser in enumerate(others)]
        with ThreadPoolExecutor() as crowd:
            outcomes = crowd.map(play, tabs)
            try:
                made = python("-m", "golfsite", "backup", file, **server.variables)
                refused = python("-m", "golfsite", "restore", file, **server.variables)
            finally:
                done.set()
        list(outcomes)
        assert all(tab.tally["moves"] and not tab.tally[load.REFUSED] for tab in tabs)
        assert (made.returncode, file.stat().st_mode & 0o777) == (0, 0o600)
        assert (refused.returncode, "Stop it first" in refused.stderr) == (1, True)

        assert stock(turn_the_stock(ann)) == 14
        server.crash()
        (data_dir / "secret-key").unlink()
        assert python("-m", "golfsite", "restore", file, **server.variables).returncode == 0
        server.start()
        assert stock(revisit(ann)) == 15
        assert {ann.get(link).status for link in links} == {200}


def test_a_restore_moves_away_all_that_it_replaces(site, backup, folder, run):
    before = contents(folder)
    said = run("restore", backup, GOLF_DATA_DIR=folder)
    (replaced,) = folder.glob("replaced-*")
    assert (contents(replaced), str(replaced) in said) == (before, True)
    assert contents(folder).keys() == {"secret-key", "clubs.db", replaced.name}
    key = site.variables["GOLF_DATA_DIR"] / "secret-key"
    assert (folder / "secret-key").read_text() == key.read_text()


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can restore for another user.")
def test_what_root_restores_belongs_to_the_folders_owner(backup, tmp_path, run):
    (folder := tmp_path / "private").mkdir()
    os.chown(folder, 61234, 61234)
    (tmp_path / "link").symlink_to(folder)
    run("restore", backup, GOLF_DATA_DIR=tmp_path / "link")
    assert {path.stat().st_uid for path in folder.iterdir()} == {61234}


def rewritten(backup, entry, change):
    with zipfile.ZipFile(backup) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    entries[entry] = change(entries[entry])
    with zipfile.ZipFile(backup, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)


def with_a_later_migration(app, content):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(content)
        database.execute("INSERT INTO django_migrations VALUES (999, ?, '0999_later', 0)", [app])
        database.commit()
        return database.serialize()


def listing(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


SPOILERS = {
    "empty": (lambda file: file.write_bytes(b""), "not a backup"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:-30]), "damaged"),
    "one bit wrong": (lambda file: file.write_bytes(flipped(file.read_bytes())), "damaged"),
    "another ZIP file": (lambda file: zipfile.ZipFile(file, "w").close(), "not a backup"),
    "missing": (lambda file: file.unlink(), "No such file"),
    "half a database": (lambda f: rewritten(f, "clubs.db", lambda c: c[:20_000]), "damaged"),
    "newer clubs": (
        lambda f: rewritten(f, "clubs.db", partial(with_a_later_migration, "clubs")),
        "newer",
    ),
    "newer players": (
        lambda f: rewritten(f, "clubs.db", partial(with_a_later_migration, "stores")),
        "newer",
    ),
    "a newer format": (lambda f: rewritten(f, "golf-solitaire.json", listing(format=2)), "newer"),
    "a stray entry": (
        lambda file: rewritten(
            file, "golf-solitaire.json", listing(entries=["secret-key", "../x"])
        ),
        "damaged",
    ),
}


@pytest.mark.parametrize("fault", SPOILERS)
def test_a_bad_file_is_named_and_nothing_changes(backup, folder, run, fault):
    spoil, cause = SPOILERS[fault]
    before = contents(folder)
    spoil(backup)
    assert re.search(
        f"{cause}.* Nothing was changed.$", run("restore", backup, GOLF_DATA_DIR=folder)
    )
    assert contents(folder) == before


def test_a_restore_names_a_database_folder_that_is_missing(backup, folder, run, monkeypatch):
    monkeypatch.setattr(archive, "checked_entries", lambda _: [archive.NAMED_DATABASE])
    url = f"sqlite:///{folder}/nowhere/games.db"
    said = run("restore", backup, GOLF_DATA_DIR=folder, GOLF_DATABASE_URL=url)
    assert f"GOLF_DATABASE_URL names a file in {folder}/nowhere" in said


def test_a_restore_that_fails_half_way_is_undone(backup, folder, run, monkeypatch):
    before, rename = contents(folder), type(folder).rename

    def failing(old, new):
        if old.name == "clubs.db" and old.parent.name.startswith(".golf"):
            raise OSError("input/output error")
        return rename(old, new)

    monkeypatch.setattr(type(folder), "rename", failing)
    assert "Nothing was changed" in run("restore", backup, GOLF_DATA_DIR=folder)
    assert contents(folder) == before


def test_a_backup_is_not_restored_where_the_server_would_not_look(backup, folder, run):
    said = run(
        "restore", backup, GOLF_DATA_DIR=folder, GOLF_DATABASE_URL=f"sqlite:///{folder}/x.db"
    )
    assert "GOLF_DATABASE_URL" in said
    assert "GOLF_SECRET_KEY" in run(
        "restore", backup, GOLF_DATA_DIR=folder, GOLF_SECRET_KEY="other"
    )


def test_a_backup_replaces_an_earlier_one_and_no_other_file(site, backup, folder, run):
    assert "holds" in run("backup", backup, **site.variables)
    assert "is not a backup" in run("backup", folder / "clubs.db", **site.variables)


@pytest.mark.parametrize("name", ["golf.backup", "not there yet"])
def test_a_backup_is_written_through_a_link(site, backup, tmp_path, run, name):
    earlier = backup.stat().st_ino
    (link := tmp_path / "latest").symlink_to(name)
    assert "holds" in run("backup", link, **site.variables)
    assert (link.is_symlink(), archive.is_a_backup(tmp_path / name)) == (True, True)
    assert link.stat().st_ino != earlier


@pytest.mark.parametrize("kind", ["pipe", "link to a pipe", "terminal", "folder", "loop"])
def test_a_backup_refuses_what_is_no_plain_file(site, tmp_path, run, kind):
    ends = os.openpty()
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "folder").mkdir()
    links = {"link to a pipe": "pipe", "terminal": os.ttyname(ends[1]), "loop": "loop"}
    for name, target in links.items():
        (tmp_path / name).symlink_to(target)
    before = {path: path.lstat().st_mode for path in tmp_path.iterdir()}
    said = run("backup", tmp_path / kind, **site.variables)
    for end in ends:
        os.close(end)
    assert ("back to itself" if kind == "loop" else "Name a plain file") in said
    assert {path: path.lstat().st_mode for path in tmp_path.iterdir()} == before


def test_the_manuals_recipe_reads_a_quoted_value_whole(tmp_path):
    manual, settings = (ROOT / "docs" / "hosting.md").read_text(), tmp_path / "golf.env"
    (line,) = re.findall("^set -a.*", manual, re.MULTILINE)
    example = re.search("GOLF_DATABASE_URL='(.+)'", manual)
    settings.write_text((ROOT / "deploy" / "golf.env").read_text() + example[0])
    script = f"{line.replace('/etc/golf.env', str(settings))}; printenv GOLF_DATABASE_URL"
    assert "$" in example[1]
    assert subprocess.check_output(script, shell=True, text=True) == f"{example[1]}\n"


def test_a_backup_of_the_wrong_folder_or_a_damaged_database_is_refused(backup, folder, run):
    before, nowhere = backup.read_bytes(), folder / "nowhere"
    assert "no key" in run("backup", backup, GOLF_DATA_DIR=nowhere)
    assert "not a database" in run("backup", backup, GOLF_DATA_DIR=folder)
    assert (backup.read_bytes(), nowhere.exists()) == (before, False)


@pytest.mark.skipif(
    not (POSTGRES_URL and shutil.which("pg_dump")), reason="needs TEST_POSTGRES_URL and pg_dump"
)
def test_the_manuals_postgresql_recipe_works(postgres_url, data_dir, tmp_path, run):
    manual = (ROOT / "docs" / "hosting.md").read_text()
    url, file = postgres_url, tmp_path / "key"

    def follow(program):
        (line,) = re.findall(f"^{program} .*", manual, re.MULTILINE)
        variables = os.environ | {"GOLF_DATABASE_URL": url}
        subprocess.run(line, shell=True, cwd=tmp_path, env=variables, check=True)

    with (
        Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=url) as server,
        Browser(server.port) as ann,
    ):
        turn_the_stock(ann)
        assert "pg_dump" in run("backup", file, **server.variables)
        follow("pg_dump")
        assert stock(ann.move("stock")) == 14
        server.crash()
        (data_dir / "secret-key").unlink()
        assert "pg_dump" in run("restore", file, **server.variables)
        follow("pg_restore")
        server.start()
        assert stock(revisit(ann)) == 15
        assert stock(ann.move("stock")) == 14
