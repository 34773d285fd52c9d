"""Fills a benchmark server's database. It runs as a program, with that server's settings."""

import random
import sys

import django
from django.db import connection, transaction
from django.utils import timezone

from game.engine.deals import daily_number


def make_veteran(holes: int) -> str:
    """Returns the player's key."""
    from game.players.sessions import Session, new_key
    from tests.support.veterans import give_history

    session = Session(new_key())
    give_history(session, days=holes // 10)
    return session.key


@transaction.atomic
def make_crowd(players: int) -> None:
    """Fill an empty database with copies of one player who has ten holes."""
    from game.players.models import CardRow, MatchRow, OutcomeRow, Player

    make_veteran(10)
    first = Player.objects.get()
    Player.objects.bulk_create(Player() for _ in range(players - 1))
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO stores_playerkey (digest, player_id, replaced) "
            "SELECT lower(hex(randomblob(32))), id, false FROM stores_player WHERE id != %s",
            [first.pk],
        )
        for table in (MatchRow._meta, OutcomeRow._meta, CardRow._meta):
            names = [field.name for field in table.fields if field.name not in {"id", "player"}]
            columns = ", ".join(f'"{name}"' for name in names)
            cursor.execute(
                f"INSERT INTO {table.db_table} (player_id, {columns}) SELECT other.id, {columns} "
                f"FROM stores_player other CROSS JOIN {table.db_table} "
                "WHERE player_id = %s AND other.id != %s",
                [first.pk, first.pk],
            )


@transaction.atomic
def make_daily_players(players: int) -> None:
    """Each has finished today's deal, and their scores are spread as real ones are."""
    from game.players.models import OutcomeRow, Player

    chance, now = random.Random(players), timezone.now()
    number = daily_number(now.date())
    daily = {"kind": "daily", "number": number, "deal": number, "hole": 1, "rules": "rule=standard"}
    OutcomeRow.objects.bulk_create(
        OutcomeRow(player=player, score=round(chance.triangular(-5, 30, 8)), at=now, **daily)
        for player in Player.objects.bulk_create(Player() for _ in range(players))
    )


if __name__ == "__main__":
    django.setup()
    what, size = sys.argv[1:]
    makers = {"veteran": make_veteran, "crowd": make_crowd, "daily": make_daily_players}
    print(makers[what](int(size)))
