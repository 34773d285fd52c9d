"""Databases that can be put out of action, without disturbing a server that others share."""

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

Outage = Callable[[], AbstractContextManager[None]]


class Breakable(NamedTuple):
    url: str
    outage: Outage


@contextmanager
def sqlite(folder: Path, name: str = "saves.db") -> Iterator[Breakable]:
    """Its outage is another program's lock."""

    @contextmanager
    def locked() -> Iterator[None]:
        with closing(sqlite3.connect(folder / name, timeout=60)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield

    yield Breakable(f"sqlite:///{folder}/{name}", locked)


@contextmanager
def postgres(url: str, *, silent: bool = False) -> Iterator[Breakable]:
    """It is reached through a relay, which in an outage hangs up, or else falls silent."""
    parts = urlsplit(url)
    with _Relay((parts.hostname or "", parts.port or 5432), silent) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        user, at, _ = parts.netloc.rpartition("@")
        address = f"{user}{at}127.0.0.1:{relay.server_address[1]}"
        try:
            yield Breakable(parts._replace(netloc=address).geturl(), relay.outage)
        finally:
            relay.shutdown()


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
