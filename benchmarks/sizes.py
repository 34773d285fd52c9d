"""Bytes on the wire, as the server sends them."""

import re
from collections.abc import Iterator
from itertools import islice
from statistics import median
from urllib.parse import urljoin

from benchmarks.limits import KB, Measurement
from benchmarks.players import KINDS, moves
from game.play.settings import BACKS, TABLES
from tests.support.client import Browser, WireReply, tags
from tests.support.servers import Server

_WORKER = "/worker.js"
# What a stylesheet, the manifest, a module or the service worker's first lines make a browser get.
_NAMED = {
    "text/css": r'url\("?([^"#)]+)',
    "application/manifest+json": r'"src": ?"([^"]+)',
    "text/javascript": r'"(\./[\w.-]+\.js|/static/[^"]+|/offline/[^"]*)"',
}
# A browser fetches only the pictures of the table and the back that it shows.
_OTHER_LOOKS = re.compile(f"/looks/({'|'.join((*TABLES[1:], *BACKS[1:]))})")


def reply_sizes(game: Server, samples: int) -> Iterator[Measurement]:
    replies: dict[str, list[WireReply]] = {}
    for name, kind in KINDS.items():
        with Browser(game.port) as player:
            replies[name] = list(islice(moves(player, seed=4, kind=kind), max(samples // 4, 100)))
    in_play = [(r.size, who) for who, some in replies.items() for r in some if _in_play(r)]
    size, who = max(in_play)
    last = max(reply.size for some in replies.values() for reply in some if not _in_play(reply))
    detail = (
        f"{who}; median {median(size for size, _ in in_play) / KB:.2f}; "
        f"a hole's last move up to {last / KB:.2f}"
    )
    yield Measurement("Largest reply in mid-hole, with headers", size / KB, 4, "KB", detail)


def _in_play(reply: WireReply) -> bool:
    """A hole's last move also brings its result."""
    return "data-score" not in reply.text


def first_visit(game: Server, _samples: int) -> Iterator[Measurement]:
    with Browser(game.port) as visitor:
        pages = [visitor.get("/")]
        while pages[-1].status == 302:
            pages.append(visitor.get(pages[-1].headers["Location"]))
        named = [tag["href"] for tag in tags(pages[-1].text, "<link")]
        named += [tag["src"] for tag in tags(pages[-1].text, " src=")]
        files = _fetch_all(visitor, {*named, _WORKER})
        # What browsers ask for over HTTPS and on localhost.
        visitor.headers["Accept-Encoding"] = "gzip, br"
        with_brotli = {address: visitor.get(address) for address in files}
    yield from _totals("gzip", pages, files)
    yield from _totals("Brotli", pages, with_brotli)


def _totals(
    encoding: str, pages: list[WireReply], files: dict[str, WireReply]
) -> Iterator[Measurement]:
    ours = [reply for address, reply in files.items() if "/game/js/" in address]
    size = sum(len(reply.content) for reply in ours)
    yield Measurement(f"Our scripts, {encoding}", size / KB, 28, "KB", f"{len(ours)} files")
    replies = [*pages, *files.values()]
    size = sum(reply.size for reply in replies)
    detail = f"{len(replies)} replies"
    yield Measurement(f"A first visit, all files, {encoding}", size / KB, 100, "KB", detail)


def _fetch_all(visitor: Browser, waiting: set[str]) -> dict[str, WireReply]:
    files: dict[str, WireReply] = {}
    while waiting:
        address = waiting.pop()
        reply = files[address] = visitor.get(address)
        if reply.status != 200:
            raise RuntimeError(f"{address} answered {reply.status}")
        if pattern := _NAMED.get(reply.headers.get_content_type()):
            named = {urljoin(address, name) for name in re.findall(pattern, reply.text)}
            waiting |= {name for name in named if not _OTHER_LOOKS.search(name)} - files.keys()
    return files
