"""gunicorn, set up for this site."""

from wsgiref.types import WSGIApplication

from django.conf import settings
from gunicorn.app.base import BaseApplication

from game import thinking

# A browser's idle connections each hold a thread for a while, and so does each waiting hint.
THREADS = 24


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, bind: str) -> None:
        self.bind = bind
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": self.bind,
            "workers": settings.WORKERS,
            "worker_class": "gthread",
            "threads": THREADS,
            "preload_app": True,
            "post_worker_init": lambda worker: thinking.warm_up(),
            "control_socket_disable": True,
            "limit_request_line": 8190,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        from golfsite.wsgi import application

        return application
