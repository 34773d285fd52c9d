"""Write the rounds that a newcomer starts with. It takes about a minute.

python -m tools.find_first_rounds

Playing any card that fits wins their first hole nearly always, and the next two far more often than
other deals. At the end it prints those shares, from games that had no part in the choice.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from game.engine.deals import LAST_FRESH_NUMBER
from game.engine.layouts import GOLF
from game.engine.rounds import round_deals
from game.engine.rules import Rules
from game.play.first_rounds import FIRST_ROUNDS

Numbers = NDArray[np.int64]

ROUNDS = 250
BATCH = 100_000
# Each test is a hole, a number of games, and the share of them to win. The cheap ones come first.
TESTS = ((0, 1, 1), (0, 2, 1), (0, 16, 0.8), (1, 60, 0.25), (2, 60, 0.25), (0, 400, 0.88))
NO_CARD = 13
FITS = np.array(
    [[rank < NO_CARD and Rules().fits(rank, top) for rank in range(14)] for top in range(13)]
)


def shuffled_ranks(deals: Numbers) -> NDArray[np.int8]:
    """A row for each deal, as engine/deals.py would shuffle it. A test holds the two together."""
    decks = np.tile(np.array([card.rank for card in Rules().deck], np.int8), (len(deals), 1))
    seeds, rows = deals.astype(np.uint32), np.arange(len(deals))
    for i in range(decks.shape[1] - 1, 0, -1):
        seeds += 0x6D2B79F5
        mixed = (seeds ^ seeds >> 15) * (seeds | 1)
        mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61)
        j = (mixed ^ mixed >> 14).astype(np.int64) * (i + 1) >> 32
        decks[rows, i], decks[rows, j] = decks[rows, j], decks[rows, i]
    return decks


def win_rates(deals: Numbers, games: int, chance: np.random.Generator) -> NDArray[np.float64]:
    """Of playing any card that fits, and turning the stock only when none does."""
    decks = shuffled_ranks(deals).repeat(games, axis=0)
    rows = np.arange(len(decks))
    columns = decks[:, : GOLF.size].reshape(len(decks), -1, GOLF.depth)
    heights = np.full(columns.shape[:2], GOLF.depth)
    fronts, top = columns[:, :, -1].copy(), decks[:, GOLF.size].copy()
    next_card = np.full(len(decks), decks.shape[1] - 1)
    for _move in range(decks.shape[1]):
        fits = FITS[top[:, None], fronts]
        can_play = fits.any(axis=1)
        turning, playing = rows[~can_play & (next_card > GOLF.size)], rows[can_play]
        top[turning] = decks[turning, next_card[turning]]
        next_card[turning] -= 1
        chosen = (fits[playing] + chance.random(fits[playing].shape)).argmax(axis=1)
        top[playing] = fronts[playing, chosen]
        heights[playing, chosen] -= 1
        height = heights[playing, chosen]
        fronts[playing, chosen] = np.where(height, columns[playing, chosen, height - 1], NO_CARD)
    won = heights.sum(axis=1) <= GOLF.par
    return np.asarray(won.reshape(-1, games).mean(axis=1))


def holes_of(rounds: list[int]) -> Numbers:
    return np.array([round_deals(number) for number in rounds])


def main() -> None:
    numbers, chance, found = Random(1), np.random.default_rng(1), set[int]()
    while len(found) < ROUNDS:
        rounds = np.array(numbers.sample(range(1, LAST_FRESH_NUMBER + 1), BATCH))
        holes = holes_of(rounds.tolist())
        for hole, games, share in TESTS:
            kind = win_rates(holes[:, hole], games, chance) >= share
            rounds, holes = rounds[kind], holes[kind]
        found.update(rounds.tolist())
    FIRST_ROUNDS.write_text("".join(f"{number}\n" for number in sorted(found)), encoding="ascii")
    for hole, deals in enumerate(holes_of(sorted(found)).T[:4], start=1):
        rates = win_rates(deals, 400, np.random.default_rng(2))
        print(f"hole {hole}: {rates.mean():.1%} won, and {rates.min():.1%} of the hardest")


if __name__ == "__main__":
    main()
