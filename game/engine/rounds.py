"""The nine deals of a numbered round."""

from functools import lru_cache
from itertools import islice

from .deals import LAST_FRESH_NUMBER, draws

HOLES = 9


@lru_cache(maxsize=1024)
def round_deals(number: int) -> tuple[int, ...]:
    return tuple(1 + draw % LAST_FRESH_NUMBER for draw in islice(draws(number), HOLES))
