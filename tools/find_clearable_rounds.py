"""Write the rounds of Black Hole whose nine deals can all be cleared. It takes a few minutes.

python -m tools.find_clearable_rounds
"""

from itertools import islice
from random import Random

from game.engine.deals import LAST_FRESH_NUMBER
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE
from game.engine.solver import first_clearable
from game.play.clearable import BLACK_HOLE_ROUNDS

ROUNDS = 500


def clears(number: int) -> bool:
    return all(first_clearable([deal], BLACK_HOLE) for deal in round_deals(number))


def main() -> None:
    numbers = Random(1).sample(range(1, LAST_FRESH_NUMBER + 1), 20 * ROUNDS)
    found = sorted(islice(filter(clears, numbers), ROUNDS))
    BLACK_HOLE_ROUNDS.write_text("".join(f"{number}\n" for number in found), encoding="ascii")


if __name__ == "__main__":
    main()
