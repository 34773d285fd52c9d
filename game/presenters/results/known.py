"""What a result needs to know beyond its own table."""

from collections import Counter
from typing import NamedTuple

from ...records.dailies import Dailies
from ...records.facts import Outcome


class Known(NamedTuple):
    shared: Outcome | None = None
    """The finish that the player would share."""
    is_newcomer: bool = False
    has_won_only_once: bool = False
    dailies: Dailies | None = None
    """For a daily, like the next."""
    everyones_scores: Counter[int] | None = None
