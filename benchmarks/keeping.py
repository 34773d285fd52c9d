"""What a move costs when its save is kept on the server."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.limits import Measurement, ratio
from benchmarks.players import alternate, moves
from tests.support.client import Browser
from tests.support.servers import Server

SAVES = (100, 100_000)
# Each of the other players has about as much as a month of dailies leaves.
_FILL = """
WITH RECURSIVE player(n) AS (
    SELECT count(*) + 1 FROM stores_saverow UNION ALL SELECT n + 1 FROM player WHERE n < ?
)
INSERT INTO stores_saverow (data, revision, expires_at)
SELECT hex(randomblob(1100)), 0, datetime('now', '+400 days') FROM player
"""
_GIVE_KEYS = """
INSERT INTO stores_savekey (digest, row_id)
SELECT lower(hex(randomblob(32))), id FROM stores_saverow
WHERE id NOT IN (SELECT row_id FROM stores_savekey)
"""


def kept_against_cookies(_game: Server, samples: int) -> Iterator[Measurement]:
    with Server() as game, Browser(game.port) as kept, Browser(game.port) as plain:
        kept.keep()
        for saves in SAVES:
            file = Path(str(game.variables["GOLF_DATA_DIR"])) / "clubs.db"
            with closing(sqlite3.connect(file)) as database, database:
                database.execute(_FILL, [saves])
                database.execute(_GIVE_KEYS)
            # A kept save cannot be put back as it was, so both players' saves grow as they play.
            on_server = moves(kept, seed=saves, afresh=False)
            times = alternate(on_server, moves(plain, seed=saves + 1, afresh=False), samples)
            yield ratio(f"A kept move against cookies, {saves:,} saves", *times, limit=2)
