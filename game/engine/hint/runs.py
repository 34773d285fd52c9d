"""The runs that a player can see from a position, with no thought for what follows them."""

from collections.abc import Iterator

from ..cards import FACE_DOWN, Card
from ..notation import Move, column_of
from ..sight import Sight

FURTHEST = 12
"""A run is followed no further, because with two decks and the wrap rule they branch for ever."""


def after(sight: Sight, plays: str) -> Sight:
    """What is in sight after these plays. A card that they would turn up stays FACE_DOWN."""
    columns = list(sight.columns)
    waste = sight.waste
    for index in map(column_of, plays):
        waste += columns[index][-1:]
        columns[index] = columns[index][:-1]
    return Sight(sight.rules, tuple(columns), waste, sight.unseen)


def turning(sight: Sight, card: Card) -> Sight:
    """With this card on the waste, to see what it would allow."""
    return sight._replace(waste=(card,))


def cards_of(sight: Sight, plays: str) -> tuple[Card, ...]:
    return after(sight, plays).waste[len(sight.waste) :]


def front(sight: Sight, play: Move) -> Card:
    return sight.columns[column_of(play)][-1]


def turned_up(sight: Sight, plays: str) -> int:
    """How many face-down cards these plays would turn up."""
    face_down = sight.rules.layout.face_down
    return len(face_down(sight.columns)) - len(face_down(after(sight, plays).columns))


def every_run(sight: Sight) -> Iterator[str]:
    """Each run and each part of one, from the empty run on, where no card lies face down."""
    yield ""
    for play in sight.plays:
        yield from (play + run for run in every_run(after(sight, play)))


def longest_runs(sight: Sight, furthest: int = FURTHEST) -> dict[Move, str]:
    """For each card that fits, the longest run that it starts. A tie goes to the leftmost."""
    return {
        play: play + longest_run(after(sight, play), furthest - 1)
        for play in sight.plays
        if front(sight, play) != FACE_DOWN
    }


def longest_run(sight: Sight, furthest: int = FURTHEST) -> str:
    return max(longest_runs(sight, furthest).values(), key=len, default="") if furthest else ""
