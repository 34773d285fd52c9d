"""The `prune` command: the only thing that deletes a player or a club that did not ask for it."""

import argparse
import sys
import time
from datetime import date, timedelta
from itertools import islice
from typing import Any

from django import db
from django.db.models import QuerySet

from game.clubs.models import Club, Member
from game.players.models import Player, PlayerKey, server_day
from game.players.transactions import writing
from game.upgrade.models import SaveKey, SaveRow

_MOST_DAYS = 36_500
_BATCH = 20
_SAVE_LIFE = timedelta(400)
"""Earlier releases set a save to expire this long after its last change."""


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="golf-solitaire prune",
        description="Count the players and clubs that are idle. The server may be running.",
        epilog="Run it with the same GOLF_* variables as the server.",
        allow_abbrev=False,
    )
    parser.add_argument("--idle-days", type=_days, required=True, metavar="N")
    parser.add_argument("--yes", action="store_true", help="delete them, with all their games")
    options = parser.parse_args(sys.argv[2:])
    since = server_day() - timedelta(options.idle_days)
    act = _delete if options.yes else QuerySet.count
    try:
        counts = [f"{name}: {act(rows)}" for name, rows in _idle(since).items()]
    except db.Error as problem:
        cause = " ".join(str(problem).split())
        sys.exit(f"Cannot use the database: {cause}. Are the GOLF_* variables the server's?")
    print(f"Idle since before {since}:", *counts, sep="\n  ")
    print("They were deleted." if options.yes else "Nothing was deleted. To delete, add --yes.")


def _days(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= _MOST_DAYS):
        raise argparse.ArgumentTypeError(f"expected a number from 1 to {_MOST_DAYS}, not {text!r}")
    return int(text)


def _idle(since: date) -> dict[str, QuerySet[Any]]:
    """Every member of a live club stays, or its past tables and winners would change."""
    live_clubs = Member.objects.filter(seen_on__gte=since).values("club")
    members = Member.objects.filter(club__in=live_clubs).values("player")
    players = Player.objects.filter(active_on__lt=since).exclude(pk__in=members)
    # A save that could not be read waits for as long as its player stays.
    live_keys = PlayerKey.objects.exclude(player__in=players).values("digest")
    awaited = SaveKey.objects.filter(digest__in=live_keys).values("row")
    saves = SaveRow.objects.filter(expires_at__date__lt=since + _SAVE_LIFE).exclude(pk__in=awaited)
    return {
        "clubs": Club.objects.exclude(pk__in=live_clubs),
        "players": players,
        "saves of earlier releases": saves,
    }


def _delete(idle: QuerySet[Any]) -> int:
    deleted, found = 0, iter(list(idle.values_list("pk", flat=True)))
    while batch := list(islice(found, _BATCH)):
        started = time.monotonic()
        with writing():
            # Whoever has come back by the time that their row is locked is no longer idle.
            locked = idle.model.objects.filter(pk__in=batch).order_by("pk").select_for_update()
            still_idle = idle.filter(pk__in=list(locked.values_list("pk", flat=True)))
            deleted += still_idle.delete()[1].get(idle.model._meta.label, 0)
        # The server's moves get the database for half of the time.
        time.sleep(time.monotonic() - started)
    return deleted
