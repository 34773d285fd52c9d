"""Real servers on loopback, for the benchmark, the load run and the hosting tests."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Self

import psutil

from tests.support import prepared

ROOT = Path(__file__).parents[2]
GAME = ("-m", "golfsite", "--bind", "{address}")
PATIENCE = 60  # seconds


def environment(**variables: object) -> dict[str, str]:
    """This process's environment, with the given site settings in place of any of its own."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("GOLF_", "DJANGO_"))}
    return inherited | {name: str(value) for name, value in variables.items()}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """Runs `python *arguments` on a free port, with a throwaway data folder unless given one.

    But for a first start, it is given the static files and the empty SQLite database that it lacks.
    """

    process: "subprocess.Popen[bytes]"

    def __init__(
        self, arguments: Sequence[str] = GAME, *, first_start: bool = False, **variables: object
    ) -> None:
        self._first_start = first_start
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self._arguments = [argument.format(address=self.address) for argument in arguments]
        self._scratch = tempfile.TemporaryDirectory(prefix="golf-server-")
        self._log = Path(self._scratch.name) / "log"
        self.variables = {"GOLF_DATA_DIR": Path(self._scratch.name) / "data", **variables}

    def __enter__(self) -> Self:
        if not self._first_start:
            self._prepare()
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        self._scratch.cleanup()

    @property
    def log(self) -> str:
        return self._log.read_text()

    def start(self) -> None:
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, *self._arguments],
                cwd=ROOT,
                env=environment(**self.variables),
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.02)

    def stop(self) -> None:
        """Stop as a service manager would, letting requests finish."""
        self.process.terminate()
        self.process.wait(PATIENCE)

    def crash(self) -> None:
        family = [psutil.Process(self.process.pid), *self.workers()]
        for process in family:
            process.kill()
        self.process.wait(PATIENCE)
        while any(map(_is_alive, family)):
            time.sleep(0.01)

    def restart(self, **variables: object) -> None:
        self.stop()
        self.variables |= variables
        self.start()

    def workers(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children()

    def _prepare(self) -> None:
        folder = Path(str(self.variables["GOLF_DATA_DIR"]))
        url = str(self.variables.get("GOLF_DATABASE_URL") or f"sqlite:///{folder}/clubs.db")
        prepared.copy("static", folder / "static", environment())
        if url.startswith("sqlite:///"):
            prepared.copy("clubs.db", Path(url.removeprefix("sqlite:///")), environment())

    def _answers(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with suppress(OSError, HTTPException), closing(connection):
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        return False


def _is_alive(process: psutil.Process) -> bool:
    """A dead process's other threads may still hold its files open."""
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    return False
