"""Histories that are written down rather than played."""

import re
from datetime import timedelta

from django.utils import timezone

from game.players.merging import add_cards, add_outcomes
from game.players.sessions import Session, new_key
from game.records.facts import Card, Grade, Outcome
from tests.support.client import tags
from tests.web.player import words

STANDARD, PEAKS, FANS = "rule=standard", "game=tripeaks", "game=blackhole"
DAILY = "/daily/2026-12-21/"


def ago(minutes=0, days=0):
    return timezone.now() - timedelta(days=days, minutes=minutes)


def hole(deal, score=9, cost=None, **facts):
    """A single deal of Golf. The higher its number, the longer ago it was finished."""
    usual = {"kind": "single", "number": deal, "rules": STANDARD, "hole": 1, "at": ago(deal % 9999)}
    grade = {} if cost is None else {"grade": Grade(50, cost, None), "moves": "s"}
    return Outcome(deal=deal, score=score, **usual | grade | facts)


def daily(score, number=20261221, **facts):
    return hole(number, score, kind="daily", **facts)


def card(number, at, total=50, rules=STANDARD):
    return Card(number, rules, total, at=at)


def give(player, *facts):
    """With None for a player, they are somebody else's."""
    session = player.open("/games/").session if player else Session(new_key())
    with session.change() as row:
        add_outcomes(row, [fact for fact in facts if isinstance(fact, Outcome)])
        add_cards(row, [fact for fact in facts if isinstance(fact, Card)])
    return player


def listed(player, query=""):
    """Each hole's deal and score."""
    rows = tags(player.open(f"/history/{query}").html, "data-past=")
    return [(int(row["data-past"]), int(row["data-score"])) for row in rows]


def rows(player, query=""):
    return list(player.open(f"/history/{query}").response.context["rows"])


def names(player, query=""):
    return [row.name for row in rows(player, query)]


def shared(player):
    return tags(player.html, "data-share=")[0]["data-share"]


def link_in(text):
    return text.splitlines()[-1].removeprefix("http://testserver")


def part(player, opening, tag):
    """The words of the first element that opens so."""
    return words(re.search(f"{opening}.*?</{tag}>", player.html, re.DOTALL)[0])
