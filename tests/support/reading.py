"""Markup taken apart into what a player reads or hears, and what only programs do."""

import re
from html.parser import HTMLParser

_READ = {"alt", "aria-label", "data-name", "data-share", "data-site", "placeholder", "title"}
_META_READ = {"description", "og:description", "og:title"}


class Reading(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.attributes: list[tuple[str, str, str | None]] = []

    @property
    def words(self) -> set[str]:
        """Of two letters or more, leaving out links, transfer codes and the script's gaps."""
        text = re.sub(r"http\S+|GOLF-\S+|\{\w+\}", "", " ".join(self.texts))
        return set(re.findall(r"\b[^\W\d_]{2,}", text))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        has = dict(attrs)
        describes = (has.get("name") or has.get("property")) in _META_READ
        for name, value in attrs:
            if name in _READ or (describes and name == "content"):
                self.texts.append(value or "")
            else:
                self.attributes.append((tag, name, value))

    def handle_data(self, data: str) -> None:
        self.texts.append(data)


def read(markup: str) -> Reading:
    reading = Reading()
    reading.feed(markup)
    reading.close()
    return reading
