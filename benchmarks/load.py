"""The load run with each database: `make load`. docs/performance.md has the method."""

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


def load(name: str, database: outages.Breakable) -> None:
    with Server(GOLF_DATABASE_URL=database.url) as server:
        started = time.monotonic()
        try:
            tally = run(server, PLAYERS, STEPS, database)
        except Exception:
            print(f"{name} failed. The server's log:\n{server.log}")
            raise
        seconds = time.monotonic() - started
    counts = ", ".join(f"{count:,} {what}" for what, count in tally.items())
    print(f"{name}: {PLAYERS} players, {seconds:.0f} s, {counts}; none wrong", flush=True)
    if not tally[FAILED]:
        sys.exit("The faults interrupted nobody, so the run proves nothing.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, outages.sqlite(Path(folder)) as database:
        load("SQLite", database)
    if url := os.environ.get("TEST_POSTGRES_URL"):
        with outages.postgres(url) as database:
            load("PostgreSQL", database)
    else:
        print("PostgreSQL: not run. Set TEST_POSTGRES_URL, or use .ci/run.")


if __name__ == "__main__":
    main()
