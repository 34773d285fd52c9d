"""Speed and size under gunicorn on loopback: `make bench`. docs/performance.md has the method."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from statistics import quantiles

from benchmarks.growth import a_long_history, many_players
from benchmarks.history import a_dailys_picture, pages_of_history
from benchmarks.limits import MB, Measurement, ratio
from benchmarks.players import KINDS, ROUND, alternate, hints_at_once, moves, others_thinking
from benchmarks.sizes import first_visit, reply_sizes
from tests.support.client import Browser
from tests.support.servers import Server

BARE = ("-m", "benchmarks.bare", "{address}")
SAMPLES = 2000
SPELLS = 3
CROWD = 50
MOVES_PER_HINT = 25
LEVEL = 1.05


def against_bare_django(game: Server, samples: int) -> Iterator[Measurement]:
    with Server(BARE) as bare, Browser(bare.port) as yardstick:
        oks = (yardstick.get("/healthz") for _ in count())
        for seed, (name, kind) in enumerate(KINDS.items(), start=10):
            with Browser(game.port) as player:
                times = alternate(moves(player, seed, kind), oks, samples)
            yield ratio(f"A move against bare Django, {name}", *times, limit=8)


def german_against_english(game: Server, samples: int) -> Iterator[Measurement]:
    """The two play different deals, so that neither warms the caches for the other."""
    with (
        Browser(game.port, {"Accept-Language": "de-DE,de;q=0.9"}) as german,
        Browser(game.port, {"Accept-Language": "en-GB,en;q=0.9"}) as english,
    ):
        if "Spalte" not in german.get("/rules/").text:
            raise RuntimeError("The site did not answer in German.")
        times = alternate(moves(german, 7, ROUND), moves(english, 8, ROUND), samples)
    yield ratio("A move in German against one in English", *times, limit=1.1)


def a_crowd_of_hints(game: Server, _samples: int) -> Iterator[Measurement]:
    replies = hints_at_once(game.port, CROWD)
    refused = sum("data-hint" not in reply.text for reply in replies)
    detail = f"the slowest took {max(reply.seconds for reply in replies):.2f} s"
    yield Measurement(f"Refusals of {CROWD} hints asked at once", refused, 0, "", detail)


def while_others_think(game: Server, samples: int) -> Iterator[Measurement]:
    idle: list[float] = []
    busy: list[float] = []
    served: Counter[str] = Counter()
    with Browser(game.port) as player:
        times = (reply.seconds for reply in islice(moves(player, seed=5), samples // 10, None))
        for spell in range(SPELLS):
            idle += islice(times, samples)
            with others_thinking(game.port, seed=spell) as tally:
                busy += islice(times, samples)
            served += tally
    note = "".join(f", {number} {what}" for what, number in sorted(served.items()))
    percentiles = quantiles(busy, n=100)[-1], quantiles(idle, n=100)[-1]
    yield ratio("A move's 99th percentile, busy against idle", *percentiles, limit=5, note=note)


def memory(_game: Server, samples: int) -> Iterator[Measurement]:
    early, late = samples // 2, samples * 5
    resident = {}
    with Server(GOLF_WORKERS=1) as game, Browser(game.port) as player:
        # Hints and reviews at once start both of the worker's children.
        with others_thinking(game.port, seed=SPELLS):
            (worker,) = game.workers()
        for made, _reply in enumerate(islice(moves(player, seed=6), late), start=1):
            if made % MOVES_PER_HINT == 0:
                player.move("hint")
            if made in {early, late}:
                family = [worker, *worker.children()]
                resident[made] = [process.memory_info().rss / MB for process in family]
    for made, parts in resident.items():
        detail = " + ".join(f"{part:.0f}" for part in parts)
        yield Measurement(
            f"Worker and children after {made:,} moves", sum(parts), 200, "MB", detail
        )
    yield Measurement(
        "Growth between those", sum(resident[late]) / sum(resident[early]), LEVEL, "×"
    )


MEASURES = {
    measure.__name__: measure
    for measure in (
        against_bare_django,
        a_long_history,
        many_players,
        pages_of_history,
        a_dailys_picture,
        german_against_english,
        reply_sizes,
        first_visit,
        a_crowd_of_hints,
        while_others_think,
        memory,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}; default all")
    parser.add_argument("--samples", type=int, default=SAMPLES, help="default %(default)s")
    options = parser.parse_args()
    if unknown := set(options.measures) - MEASURES.keys():
        parser.error(f"no such measure: {', '.join(unknown)}")
    missed = False
    with Server() as game:
        for name in options.measures or MEASURES:
            for figure in MEASURES[name](game, options.samples):
                print(figure, flush=True)
                missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
