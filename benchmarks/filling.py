"""Fills a benchmark server's database. It runs as a program, with that server's settings."""

import sys

import django
from django.db import connection, transaction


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


if __name__ == "__main__":
    django.setup()
    what, size = sys.argv[1:]
    print({"veteran": make_veteran, "crowd": make_crowd}[what](int(size)))
