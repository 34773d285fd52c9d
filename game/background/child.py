"""One low-priority child process: the worker's end of it, and its own.

It is a plain subprocess that speaks pickle. multiprocessing would re-import the server's main
module in each child, add a third process, and leave them all running when a worker is killed.
"""

import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

DEADLINE = 30  # seconds for one call
# The searches' matrices are small, and BLAS threads only wait for each other on a busy machine.
ONE_THREAD = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}

_log = logging.getLogger(__name__)


class Busy(Exception):
    """The server cannot think about this now. The player may try again in a moment."""


class Child:
    """Started when it is needed, and again after it dies or misses its deadline."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._killed = False

    def start(self) -> "subprocess.Popen[bytes]":
        if self._process is not None and self._process.poll() is not None:
            self._bury()
        if self._process is None:
            self._killed = False
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, **ONE_THREAD, "PYTHONPATH": os.pathsep.join(sys.path)},
                process_group=0,  # Ctrl+C is for the server, even while the child is starting.
            )
        return self._process

    def kill(self) -> None:
        if process := self._process:
            self._killed = True
            process.kill()
            process.wait()

    def call(self, function: Callable[..., object], args: tuple[object, ...]) -> object:
        question = pickle.dumps((function, args))
        try:
            process = self.start()
        except OSError as no_room:
            raise Busy from no_room
        assert process.stdin
        assert process.stdout
        alarm = threading.Timer(DEADLINE, self._give_up, [function])
        alarm.start()
        try:
            process.stdin.write(question)
            process.stdin.flush()
            result, error = pickle.loads(pickle.load(process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError) as death:
            self._bury()
            raise Busy from death
        finally:
            alarm.cancel()
        if error:
            raise error
        return result

    def _give_up(self, function: Callable[..., object]) -> None:
        line = "A search process gave no answer to %s in %s s, and is being replaced."
        _log.warning(line, function.__name__, DEADLINE)
        self.kill()

    def _bury(self) -> None:
        process, self._process = self._process, None
        assert process
        with suppress(OSError), process:
            process.kill()
        if not self._killed:
            line = "Search process %s died with status %s, and is being replaced."
            _log.warning(line, process.pid, process.wait())


def _serve() -> None:
    """Be a child. Its input closes when the worker dies, however that happens."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # Any nicer, and a machine busy with other work starves the hints.
    import_module("numpy")
    questions: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_answer, args=[questions], daemon=True).start()
    try:
        while True:
            questions.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        os._exit(0)


def _answer(questions: queue.SimpleQueue[Any]) -> None:
    while True:
        function, args = questions.get()
        try:
            answer = pickle.dumps((function(*args), None))
        except Exception as error:
            error.add_note(traceback.format_exc())
            answer = pickle.dumps((None, error))
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
