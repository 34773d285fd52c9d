"""The load run with each database: `make load`. docs/performance.md has the method."""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from tests.support import outages
from tests.support.load import FAILED, run
from tests.support.servers import Server

PLAYERS = 200
STEPS = 30  # in each of a player's two tabs


def load(name: str, database: outages.Breakable, players: int, steps: int) -> None:
    with Server(GOLF_DATABASE_URL=database.url) as server:
        started = time.monotonic()
        try:
            tally = run(server, players, steps, database)
        except Exception:
            print(f"{name} failed. The server's log:\n{server.log}")
            raise
        seconds = time.monotonic() - started
    counts = ", ".join(f"{count:,} {what}" for what, count in tally.items())
    print(f"{name}: {players} players, {seconds:.0f} s, {counts}; none wrong", flush=True)
    if not tally[FAILED]:
        sys.exit("The faults interrupted nobody, so the run proves nothing.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=PLAYERS, help="default %(default)s")
    parser.add_argument("--steps", type=int, default=STEPS, help="default %(default)s")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, outages.sqlite(Path(folder)) as database:
        load("SQLite", database, options.players, options.steps)
    if url := os.environ.get("TEST_POSTGRES_URL"):
        with outages.postgres(url) as database:
            load("PostgreSQL", database, options.players, options.steps)
    else:
        print("PostgreSQL: not run. Set TEST_POSTGRES_URL, or use .ci/run.")


if __name__ == "__main__":
    main()
