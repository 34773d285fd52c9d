"""gunicorn, set up for this site."""

import socket
import threading
from concurrent.futures import Future
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from gunicorn.app.base import BaseApplication
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker

from game import background


class Worker(ThreadWorker):  # type: ignore[misc]
    """gunicorn gives a client two seconds to close, and waits in the loop that serves everyone."""

    def finish_request(self, conn: Any, fs: Future[object]) -> None:
        if fs.cancelled() or fs.exception() or fs.result():
            super().finish_request(conn, fs)
        else:
            self.nr_conns -= 1
            closing: socket.socket = conn.sock
            threading.Thread(target=close_graceful, args=[closing]).start()


OPTIONS = {
    "worker_class": f"{__name__}.Worker",
    # Longer than a proxy's usual 60 s, so that we never close a connection as a move sets out.
    "keepalive": 75,
    # gunicorn's largest, so that a long address gets the game's own explanation.
    "limit_request_line": 8190,
    # Cookies ignore ports, so on localhost ours share their header with other projects'.
    "limit_request_field_size": 32 * 1024,
    "control_socket_disable": True,
}


class Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, application: WSGIApplication, **options: object) -> None:
        self.application = application
        self.options = OPTIONS | options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self.application


def serve(application: WSGIApplication, bind: str) -> None:
    Gunicorn(
        application,
        bind=bind,
        workers=settings.WORKERS,
        threads=settings.THREADS,
        # A hardened container may have no other folder that can be written to.
        worker_tmp_dir=str(settings.DATA_DIR),
        post_worker_init=lambda worker: background.warm_up(),
    ).run()
