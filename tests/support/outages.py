"""Databases that can be put out of action, without disturbing a server that others share."""

import secrets
import select
import socket
import socketserver
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
import psycopg

from tests.support.servers import Server

_LARGEST_FILE = 100_000
_FILL_THE_DISK = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
AS $$ BEGIN RAISE 'No space left on device' USING ERRCODE = 'disk_full'; END $$;
CREATE CONSTRAINT TRIGGER no_space AFTER INSERT OR UPDATE ON stores_match
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_space()
"""


class Breakable(NamedTuple):
    url: str
    outage: Callable[[], AbstractContextManager[None]]
    full_disk: Callable[[Server], AbstractContextManager[None]]


@contextmanager
def sqlite(folder: Path, name: str = "games.db") -> Iterator[Breakable]:
    """Its outage is another program's lock. Its disk is full when the kernel refuses writes."""

    @contextmanager
    def locked() -> Iterator[None]:
        with closing(sqlite3.connect(folder / name, timeout=60)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield

    yield Breakable(f"sqlite:///{folder}/{name}", locked, _files_cannot_grow)


@contextmanager
def postgres(server_url: str, *, silent: bool = False) -> Iterator[Breakable]:
    """A new database, reached through a relay that in an outage hangs up, or else falls silent.

    The server's disk is not ours to fill, so a trigger fails each move's commit with that error.
    """

    @contextmanager
    def full_disk(_server: Server) -> Iterator[None]:
        with psycopg.connect(url, autocommit=True) as owner:
            owner.execute(_FILL_THE_DISK)
            yield
            owner.execute("DROP FUNCTION no_space CASCADE")

    parts = urlsplit(server_url)
    target = (parts.hostname or "", parts.port or 5432)
    with new_database(server_url) as url, _Relay(target, silent) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        user, at, _ = parts.netloc.rpartition("@")
        relayed = urlsplit(url)._replace(netloc=f"{user}{at}127.0.0.1:{relay.server_address[1]}")
        try:
            yield Breakable(relayed.geturl(), relay.outage, full_disk)
        finally:
            relay.shutdown()


@contextmanager
def new_database(server_url: str) -> Iterator[str]:
    """Gives the URL of an empty PostgreSQL database."""
    name = f"golf_{secrets.token_hex(4)}"
    with psycopg.connect(server_url, autocommit=True) as owner:
        owner.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=name).geturl()
        finally:
            owner.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def _files_cannot_grow(server: Server) -> Iterator[None]:
    """SQLite's log is soon longer than this, so writes fail, some of them half way. For Linux."""
    limits = {worker: worker.rlimit(psutil.RLIMIT_FSIZE) for worker in server.workers()}
    for worker, (_soft, hard) in limits.items():
        worker.rlimit(psutil.RLIMIT_FSIZE, (_LARGEST_FILE, hard))
    try:
        yield
    finally:
        for worker, limit in limits.items():
            worker.rlimit(psutil.RLIMIT_FSIZE, limit)


class _Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target: tuple[str, int], silent: bool) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self._target, self._silent = target, silent
        self._up = threading.Event()
        self._up.set()

    @contextmanager
    def outage(self) -> Iterator[None]:
        self._up.clear()
        try:
            yield
        finally:
            self._up.set()

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with suppress(OSError), socket.create_connection(self._target) as server:
            other_end = {request: server, server: request}
            for end in other_end:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                readable, _, _ = select.select(other_end, [], [], 0.1)
                if not self._up.wait(None if self._silent else 0):
                    return
                for end in readable:
                    if not (data := end.recv(65536)):
                        return
                    other_end[end].sendall(data)
