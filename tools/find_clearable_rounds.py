"""Write the rounds of Black Hole whose nine deals can all be cleared. It takes a few minutes.

python -m tools.find_clearable_rounds
"""

from itertools import islice
from random import Random

from game.engine.deals import LAST_FRESH_NUMBER
from game.engine.rules import BLACK_HOLE
from game.play.clearable import BLACK_HOLE_ROUNDS, first_clearable_round

ROUNDS = 500


def main() -> None:
    numbers = Random(1).sample(range(1, LAST_FRESH_NUMBER + 1), 20 * ROUNDS)
    clearable = (number for number in numbers if first_clearable_round([number], BLACK_HOLE))
    found = sorted(islice(clearable, ROUNDS))
    BLACK_HOLE_ROUNDS.write_text("".join(f"{number}\n" for number in found), encoding="ascii")


if __name__ == "__main__":
    main()
