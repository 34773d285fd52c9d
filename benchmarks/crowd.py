"""How long a club waits for its reviews, when all its members finish one daily within a minute.

Each review's searches are timed in CPU seconds, once with every member searched afresh and once
with positions shared. The waits follow from those times, for workers that each take their members
in turn on a core of their own, so other load on the machine hardly changes them.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from tqdm import tqdm

from game.engine import hint
from game.engine.coach.figures import assess
from game.engine.history import Game
from game.engine.notation import Move
from game.engine.sight import Sight
from game.play.reviews import other_lines
from tests.support.simple_players import longest_run, play

DAILY = 20261228
MEMBERS, WORKERS = 200, 2
SECONDS_APART = 60 / MEMBERS
MOST_CARELESS = 0.5
"""Members take the longest run, but play any card that fits in up to this share of their moves."""


def members_game(member: int, deal: int) -> Game:
    chance = Random(member)
    careless = chance.uniform(0, MOST_CARELESS)

    def choose(sight: Sight) -> Move:
        if sight.plays and chance.random() < careless:
            return chance.choice(sight.plays)
        return longest_run(sight)

    return play(Game(deal), choose)


def worker_waits(games: Sequence[Game], shared: bool) -> Iterator[float]:
    """The coach's own line is searched once either way, for the first member."""
    free = 0.0
    for turn, game in enumerate(tqdm(games, disable=None, leave=False)):
        if not (shared and turn):
            hint.remembered.cache_clear()
        start = time.process_time()
        assess(game)
        if not turn:
            other_lines(game.restart())
        arrived = turn * WORKERS * SECONDS_APART
        free = max(free, arrived) + time.process_time() - start
        yield free - arrived


def waits(games: Sequence[Game], shared: bool) -> list[float]:
    return [wait for n in range(WORKERS) for wait in worker_waits(games[n::WORKERS], shared)]


def measure(members: int = MEMBERS, deal: int = DAILY) -> None:
    """A smaller crowd arrives at the same rate."""
    games = [members_game(member, deal) for member in range(members)]
    print(f"{members} members, who played deal {deal} in {len(set(games))} different ways")
    alone, together = waits(games, shared=False), waits(games, shared=True)
    for name, pick in (("Median", median), ("Longest", max)):
        before, after = pick(alone), pick(together)
        print(
            f"{name} wait for a review: {after:.1f} s with positions shared, "
            f"{before:.1f} s without ({after / before:.2f} of it)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crowd", description=__doc__)
    parser.add_argument("--members", type=int, default=MEMBERS)
    parser.add_argument("--deal", type=int, default=DAILY)
    options = parser.parse_args()
    measure(options.members, options.deal)


if __name__ == "__main__":
    main()
