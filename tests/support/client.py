"""Just enough of a browser: one kept-alive connection, cookies, gzip and the table's form."""

import gzip
import html
import json
import re
import secrets
import threading
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPConnection, HTTPMessage
from itertools import count
from typing import Self
from urllib.parse import urlencode, urlsplit

from tests.support.servers import PATIENCE

_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_FORM = "application/x-www-form-urlencoded"
_COOKIES_LOCK = threading.Lock()  # No tab may see half of another's reply.


@dataclass(frozen=True)
class WireReply:
    status: int
    headers: HTTPMessage
    content: bytes
    """As sent, so perhaps compressed."""
    seconds: float

    @property
    def size(self) -> int:
        """Bytes on the wire, with the status line and headers."""
        headers = sum(len(f"{name}: {value}\r\n") for name, value in self.headers.items())
        return len("HTTP/1.1 200 OK\r\n\r\n") + headers + len(self.content)

    @cached_property
    def text(self) -> str:
        packed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.content) if packed else self.content).decode()


def tags(markup: str, containing: str) -> list[dict[str, str]]:
    """The attributes of each opening tag in which this text appears."""
    found = (
        markup[markup.rindex("<", 0, hit.end()) : markup.index(">", hit.end())]
        for hit in re.finditer(re.escape(containing), markup)
    )
    return [{k: html.unescape(v) for k, v in _ATTRIBUTE.findall(tag)} for tag in found]


class Browser:
    def __init__(self, port: int, headers: Mapping[str, str] | None = None) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        self.headers = {"Accept-Encoding": "gzip", **(headers or {})}
        self.cookies: dict[str, str] = {}
        self.page = ""
        """The last reply that showed a table."""
        self._tab, self._press_numbers = secrets.token_hex(4), count(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.connection.close()

    def get(self, address: str) -> WireReply:
        return self.request("GET", address)

    def new_tab(self) -> "Browser":
        tab = Browser(self.connection.port, self.headers)
        tab.cookies = self.cookies
        return tab

    def send(self, address: str, **fields: str) -> WireReply:
        """Post a plain form."""
        form = urlencode({"csrfmiddlewaretoken": self.cookies["golf_csrf"], **fields}).encode()
        return self.request("POST", address, form, {"Content-Type": _FORM})

    def keep(self) -> str:
        """Ask for the private link, and give its path."""
        self.get("/devices/")
        self.send("/devices/", keep="1")
        (box,) = tags(self.get("/devices/").text, "data-private-link")
        return urlsplit(box["data-private-link"]).path

    def other_device(self, private_link: str) -> "Browser":
        device = Browser(self.connection.port, self.headers)
        device.get(private_link)
        device.send(private_link)
        return device

    def move(self, move: str, page: str = "") -> WireReply:
        """Press a button as htmx does, on the current table or an earlier one."""
        return self.submit({"move": move}, page)

    def presses(self, made: Iterable[tuple[str, str]], hole: int = 1) -> dict[str, str]:
        """The field that the script would submit. Each press is the moves before it and a name."""
        numbered = [[self._tab, next(self._press_numbers), hole, *press] for press in made]
        return {"presses": json.dumps(numbered)}

    def submit(self, pressed: Mapping[str, str], page: str = "") -> WireReply:
        form = re.search(r'<form[^>]* id="play".*?</form>', page or self.page, re.DOTALL)
        if not form:
            raise LookupError("there is no table to play on")
        fields = {field["name"]: field["value"] for field in tags(form[0], 'type="hidden"')}
        action = tags(form[0], "<form")[0]["action"]
        return self.request(
            "POST",
            action,
            urlencode({**fields, **pressed}).encode(),
            {
                "HX-Request": "true",
                "HX-Current-URL": f"http://127.0.0.1{action}",
                "Content-Type": _FORM,
            },
        )

    def request(
        self,
        method: str,
        address: str,
        body: bytes | None = None,
        extra_headers: Mapping[str, str] | None = None,
    ) -> WireReply:
        headers = {**self.headers, **(extra_headers or {})}
        with _COOKIES_LOCK:
            if self.cookies:
                headers["Cookie"] = "; ".join(map("=".join, self.cookies.items()))
        started = time.perf_counter()
        try:
            self.connection.request(method, address, body, headers)
            response = self.connection.getresponse()
            content = response.read()
        except Exception:
            self.connection.close()  # The next request opens a new one.
            raise
        reply = WireReply(response.status, response.msg, content, time.perf_counter() - started)
        self._take(reply)
        return reply

    def _take(self, reply: WireReply) -> None:
        given, dropped = {}, []
        for cookie in reply.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].strip().partition("=")
            if "Max-Age=0" in cookie:
                dropped.append(name)
            else:
                given[name] = value
        with _COOKIES_LOCK:
            self.cookies.update(given)
            for name in dropped:
                self.cookies.pop(name, None)
        if reply.headers.get_content_type() == "text/html" and 'id="table"' in reply.text:
            self.page = reply.text
