"""How long a club waits for its reviews, when all its members finish one daily within a minute.

One of two workers is timed, with every other member. Each review's searches are timed in CPU
seconds, once with every member searched afresh and once with positions shared. The waits follow
from those times, for a worker with a core of its own, so other load hardly changes them.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, median

from tqdm import tqdm

from game.engine import hint
from game.engine.coach.figures import assess
from game.engine.history import Game
from game.engine.notation import TURN
from game.play.reviews import other_lines
from tests.support.simple_players import play

DAILY = 20261230
"""Of twelve dailies tried, the one whose games spread over the most positions."""
MEMBERS, WORKERS = 200, 2
SECONDS_APART = 60 / MEMBERS * WORKERS


def members_game(member: int, deal: int) -> Game:
    """Any card that fits, so that members have less in common than real ones would."""
    chance = Random(member)
    return play(Game(deal), lambda sight: chance.choice(sight.plays or (TURN,)))


def search_times(games: Sequence[Game], shared: bool) -> Iterator[float]:
    """The coach's own line is searched once either way, for the first member."""
    for turn, game in enumerate(tqdm(games, disable=None, leave=False)):
        if not (shared and turn):
            hint.remembered.cache_clear()
        start = time.process_time()
        assess(game)
        if not turn:
            other_lines(game.restart())
        yield time.process_time() - start


def waits(times: Sequence[float]) -> Iterator[float]:
    wait = 0.0
    for seconds in times:
        wait = max(wait - SECONDS_APART, 0) + seconds
        yield wait


def measure(members: int = MEMBERS, deal: int = DAILY) -> None:
    """A smaller crowd arrives at the same rate."""
    games = [members_game(member, deal) for member in range(0, members, WORKERS)]
    print(f"{members} members, on deal {deal}")
    alone, together = (list(search_times(games, shared)) for shared in (False, True))
    figures = {
        "CPU for a review": (mean(alone), mean(together)),
        "Median wait": (median(waits(alone)), median(waits(together))),
        "Longest wait": (max(waits(alone)), max(waits(together))),
    }
    for name, (before, after) in figures.items():
        print(
            f"{name}: {after:.2f} s with positions shared, "
            f"{before:.2f} s without ({after / before:.2f} of it)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crowd", description=__doc__)
    parser.add_argument("--members", type=int, default=MEMBERS)
    parser.add_argument("--deal", type=int, default=DAILY)
    options = parser.parse_args()
    measure(options.members, options.deal)


if __name__ == "__main__":
    main()
