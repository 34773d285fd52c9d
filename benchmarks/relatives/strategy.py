"""Score the rules of thumb that the Rules page gives for TriPeaks and Black Hole."""

import argparse
from collections.abc import Callable, Iterator
from statistics import median

from benchmarks.hint import report_scores
from benchmarks.solver import positive
from game.engine.cards import FACE_DOWN, Card
from game.engine.hint.open_deal import last_chance
from game.engine.history import Game
from game.engine.notation import TURN, Move, column_of
from game.engine.rules import BLACK_HOLE, TRIPEAKS
from game.engine.sight import Sight
from tests.support.simple_players import Player, leftmost, play

Liking = Callable[[Sight, Move], int]

LOST_GAMES = 200


def front(sight: Sight, move: Move) -> Card:
    return sight.columns[column_of(move)][-1]


def after(sight: Sight, move: Move) -> Sight:
    """What the play leaves, before any card is turned up."""
    columns = list(sight.columns)
    columns[column_of(move)] = columns[column_of(move)][:-1]
    return sight._replace(columns=tuple(columns), waste=(front(sight, move),))


def runs(sight: Sight, move: Move) -> Iterator[int]:
    """The lengths of the runs of face-up cards that start with this play."""
    yield 1
    following = after(sight, move)
    for then in set(following.plays) - set(hidden_places(sight)):
        yield from (1 + length for length in runs(following, then))


def hidden_places(sight: Sight) -> list[Move]:
    places = zip(sight.rules.layout.places, sight.columns, strict=True)
    return [move for move, column in places if FACE_DOWN in column]


def longest_run(sight: Sight, move: Move) -> int:
    return max(runs(sight, move))


def turns_up(sight: Sight, move: Move) -> int:
    return -len(sight.rules.layout.face_down(after(sight, move).columns))


def has_twin(sight: Sight, move: Move) -> int:
    return sum(column[-1].rank == front(sight, move).rank for column in sight.columns if column)


def tallest_fan(sight: Sight, move: Move) -> int:
    return len(sight.columns[column_of(move)])


def commonest_rank(sight: Sight, move: Move) -> int:
    return sum(card.rank == front(sight, move).rank for fan in sight.columns for card in fan)


def goes_on(sight: Sight, move: Move) -> int:
    return bool(after(sight, move).plays)


def preferring(*likings: Liking) -> Player:
    """Plays whenever a card fits. Each liking breaks the ties that those before it leave."""
    return lambda sight: max(
        sight.plays, key=lambda move: [like(sight, move) for like in likings], default=TURN
    )


TRIPEAKS_PLAYERS = {
    "The first place that fits": leftmost,
    "A rank that shows twice": preferring(has_twin),
    "The card that turns up most": preferring(turns_up),
    "The longest run in sight": preferring(longest_run),
    "The longest run, then the card that turns up most": preferring(longest_run, turns_up),
}
BLACK_HOLE_PLAYERS = {
    "The first fan that fits": leftmost,
    "The tallest fan": preferring(tallest_fan),
    "The rank with most cards left": preferring(commonest_rank),
    "That rank, then the tallest fan": preferring(commonest_rank, tallest_fan),
    "A card that another can follow": preferring(goes_on),
    "All three, that one first": preferring(goes_on, commonest_rank, tallest_fan),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("--deals", type=positive, default=1000, help="play 1 to this (1000)")
    numbers = range(1, max(parser.parse_args().deals, 2) + 1)
    for rules, players in ((TRIPEAKS, TRIPEAKS_PLAYERS), (BLACK_HOLE, BLACK_HOLE_PLAYERS)):
        print(f"{rules.layout.name}, deals 1 to {numbers[-1]}")
        for name, player in players.items():
            report_scores(name, [play(Game(number, rules), player) for number in numbers])
    report_losing_moves(numbers[:LOST_GAMES])


def report_losing_moves(numbers: range) -> None:
    player = preferring(goes_on, commonest_rank, tallest_fan)
    games = [play(Game(number, BLACK_HOLE), player) for number in numbers]
    lost = [(game, last) for game in games if game.position.left and (last := last_chance(game))]
    print(
        f"Of that player's {len(lost)} losses on clearable deals up to {numbers[-1]}, "
        f"{sum(last.certain for _, last in lost)} have a proved losing move. At the median it is "
        f"move {median(last.step + 1 for _, last in lost)}, and play goes on for "
        f"{median(len(game.moves) - last.step - 1 for game, last in lost)} more."
    )


if __name__ == "__main__":
    main()
