"""A full club with a year of results, under gunicorn. docs/performance.md has the method."""

import os
import random
import sys
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from statistics import median

import django
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import crowd
from benchmarks.limits import Measurement, ratio
from game.engine.deals import daily_number
from tests.support.client import Browser, WireReply
from tests.support.clubs import Member, played_out
from tests.support.servers import Server

BARE = ("-m", "benchmarks.bare", "{address}")
DAYS = 365
WARM_UP = 20
SAMPLES = 200
FINISHES = 40


def fill(members: int, days: int) -> None:
    """Bring the only club to this size, with a result for everyone on each of these days."""
    from game.clubs import models  # Not before django.setup().
    from game.players.models import Player

    chance, today = random.Random(members), datetime.now(UTC).date()
    dates = [today - timedelta(back) for back in range(days)]
    moves = {day: played_out(daily_number(day)).moves for day in dates}
    club = models.Club.objects.get()
    models.Club.objects.update(handicaps=True)
    models.ClubResult.objects.all().delete()
    with transaction.atomic():
        for _ in range(models.Member.objects.count(), members):
            name = f"Member {chance.getrandbits(32):x}"
            player = Player.objects.create()
            models.Member(club=club, player=player, nickname=name, joined_on=today).save()
        models.Member.objects.update(joined_on=dates[-1])
        for member in models.Member.objects.all():
            models.ClubResult.objects.bulk_create(
                models.ClubResult(
                    member=member,
                    club=club,
                    day=day,
                    moves=moves[day],
                    score=chance.randint(-2, 20),
                    allowance=chance.randint(0, 70),
                    assisted=chance.random() < 0.1,
                )
                for day in dates
            )


def queries(reader: Member, club: str) -> int:
    client = Client()
    client.cookies.load(reader.cookies)
    with CaptureQueriesContext(connection) as made:
        client.get(club)
    return len(made)


def medians(
    first: Iterator[WireReply], second: Iterator[WireReply], samples: int
) -> tuple[float, float]:
    pairs = list(islice(zip(first, second, strict=True), WARM_UP, WARM_UP + samples))
    if any(reply.status != 200 for pair in pairs for reply in pair):
        raise RuntimeError("A request was refused.")
    return median(one.seconds for one, _ in pairs), median(other.seconds for _, other in pairs)


def full_club(game: Server) -> Iterator[Measurement]:
    with Member(game.port) as reader, Server(BARE) as bare, Browser(bare.port) as yardstick:
        club = reader.found()
        fill(members=2, days=2)
        few = queries(reader, club)
        fill(members=200, days=DAYS)
        reader.connection.close()  # Filling can outlast the server's keep-alive.
        yield Measurement("Queries for a full club's page", queries(reader, club), few, "")
        pages = (reader.get(club) for _ in count())
        oks = (yardstick.get("/healthz") for _ in count())
        yield ratio("A full club's page against bare", *medians(pages, oks, SAMPLES), limit=60)
    yield finishing(game, club)


def last_moves(members: list[Member]) -> Iterator[WireReply]:
    for member in members:
        with member:
            yield member.move(member.reach_last_move())


def finishing(game: Server, club: str) -> Measurement:
    """The newest members of the full club make room for as many who play."""
    from game.clubs import models

    members, others = ([Member(game.port) for _ in range(WARM_UP + FINISHES)] for _ in range(2))
    for leaving in models.Member.objects.order_by("-pk")[: len(members)]:
        leaving.delete()
    for number, member in enumerate(members):
        with member:
            member.join(club, str(number))
    times = medians(last_moves(members), last_moves(others), FINISHES)
    return ratio("A daily's last move, in a full club against none", *times, limit=5)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(GOLF_DATA_DIR=folder) as game:
        for name in [name for name in os.environ if name.startswith("GOLF_")]:
            del os.environ[name]
        os.environ.update(DJANGO_SETTINGS_MODULE="golfsite.settings", GOLF_DATA_DIR=folder)
        django.setup()
        figures = list(full_club(game))
        connection.close()
    print(*figures, sep="\n")
    crowd.measure()
    sys.exit(any(figure.missed for figure in figures))


if __name__ == "__main__":
    main()
