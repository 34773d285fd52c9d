"""A proxy before the test server. It also catches the service worker's requests."""

from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


class Exchange(BaseHTTPRequestHandler):
    """One request. If it is left unanswered, the browser finds the connection closed."""

    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(ConnectionError):
            self.server.behave(self)

    do_HEAD = do_POST = do_GET

    def fetch(self):
        with closing(HTTPConnection(self.server.behind)) as connection:
            connection.request(self.command, self.path, self.body, dict(self.headers))
            reply = connection.getresponse()
            return reply.status, reply.read(), reply.getheaders()

    def answer(self, status, body, headers=(("Content-Type", "text/html"),)):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("connection", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def forward(self):
        self.answer(*self.fetch())

    def hang(self, seconds=None):
        """Keep the request for so long, or until the proxy is mended, and then forward it."""
        self.server.mended.wait(seconds)
        self.forward()


class Proxy(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, behind):
        super().__init__(("127.0.0.1", 0), Exchange)
        self.behind, self.behave, self.mended = behind, Exchange.forward, Event()
        self.site = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @contextmanager
    def behaving(self, behave):
        self.behave, self.mended = behave, Event()
        try:
            yield
        finally:
            self.behave = Exchange.forward
            self.mended.set()
