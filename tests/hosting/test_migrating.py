"""PostgreSQL's locks, when hosts start and when they serve, and PgBouncer's transactions."""

import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest

from golfsite.database import MIGRATION_LOCK
from tests.hosting.conftest import PGBOUNCER, POSTGRES_URL
from tests.hosting.support import DEAL, eventually, python
from tests.support.client import Browser
from tests.support.servers import Server, free_port

pytestmark = pytest.mark.skipif(
    not (POSTGRES_URL and PGBOUNCER), reason="needs TEST_POSTGRES_URL and pgbouncer"
)

BOUNCER = """
[databases]
golf = host={url.hostname} port={server_port} user={url.username} dbname={name} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
"""


@pytest.fixture
def bounced(postgres_url, tmp_path):
    url, port = urlsplit(postgres_url), free_port()
    password = f"password={url.password}" if url.password else ""
    config = tmp_path / "pgbouncer.ini"
    config.write_text(
        BOUNCER.format(
            url=url, server_port=url.port or 5432, name=url.path[1:], password=password, port=port
        )
    )
    not_as_root = ["--user", "nobody"] if os.getuid() == 0 else []
    with subprocess.Popen([PGBOUNCER, "--quiet", *not_as_root, config]) as bouncer:
        try:
            eventually(lambda: is_listening(port))
            yield f"postgres://{url.username}@127.0.0.1:{port}/golf"
        finally:
            bouncer.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_hosts_start_together_and_leave_no_lock(bounced, data_dir, tmp_path):
    def start(host):
        own = shutil.copytree(data_dir, tmp_path / host)
        return python("-c", "import golfsite.wsgi", GOLF_DATA_DIR=own, GOLF_DATABASE_URL=bounced)

    with ThreadPoolExecutor() as hosts:
        assert [result.returncode for result in hosts.map(start, "abc")] == [0, 0, 0]
    with psycopg.connect(bounced) as database:
        locks = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND database = (%s)"
        ours = "SELECT oid FROM pg_database WHERE datname = current_database()"
        assert database.execute(locks % ours).fetchone() == (0,)


def test_a_start_does_not_wait_for_ever_behind_another_hosts_migration(bounced, data_dir):
    script = "import golfsite.database as d; d.MIGRATION_WAIT = 0.05; import golfsite.wsgi"
    with psycopg.connect(bounced) as other:
        other.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        result = python("-c", script, GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=bounced)
    assert "GOLF_DATABASE_URL: cannot use the database" in result.stderr


def test_a_start_with_nothing_to_migrate_waits_for_no_table(bounced, data_dir):
    variables = {"GOLF_DATA_DIR": data_dir, "GOLF_DATABASE_URL": bounced}
    python("-c", "import golfsite.wsgi", **variables)
    with psycopg.connect(bounced) as other:
        other.execute("LOCK TABLE clubs_club, stores_player, stores_saverow")
        result = python("-c", "import golfsite.wsgi", **variables)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("route", ["direct", "through PgBouncer"])
def test_a_request_that_gives_up_leaves_no_query_waiting(bounced, postgres_url, data_dir, route):
    url = postgres_url if route == "direct" else bounced
    with (
        Server(GOLF_DATA_DIR=data_dir, GOLF_DATABASE_URL=url, GOLF_WORKERS=1) as server,
        Browser(server.port) as browser,
        psycopg.connect(postgres_url) as other,
    ):
        other.execute("LOCK TABLE stores_playerkey")
        assert browser.get(DEAL).status == 503
        waiting = (
            "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'stores_playerkey'::regclass"
        )
        eventually(lambda: not other.execute(waiting).fetchall())
