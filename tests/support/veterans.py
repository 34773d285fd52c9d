"""A player with a long history, as years of rounds, dailies and single deals leave it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count, islice

from game.encoding.parsing import rules_query
from game.engine.deals import FIRST_DAILY, daily_number
from game.engine.history import Game
from game.engine.rules import Rules
from game.play.kinds import KINDS
from game.play.matches import Key
from game.players import matches
from game.players.merging import add_cards, add_outcomes
from game.players.records import award_all_reached
from game.players.sessions import Session
from game.records.facts import Card, Grade, Outcome

_FIRST_NUMBER = 100_000_000
"""No fresh game has a number so high."""
_BEGAN = datetime(2020, 1, 1, tzinfo=UTC)
_RULES = rules_query(Rules())


def give_history(session: Session, days: int) -> None:
    """Each day has a round and, in turn, a daily or a single deal: ten holes, all graded."""
    with session.change() as player:
        for order, key in enumerate(islice(_keys(), 2 * days)):
            at = _BEGAN + timedelta(hours=12 * order)
            holes = [_finish(key, hole, at) for hole in range(1, len(key.deals) + 1)]
            finishes = tuple(hole.finish for hole in holes)
            add_outcomes(player, holes)
            if key.kind.has_card:
                total = sum(hole.score for hole in holes)
                add_cards(player, [Card(key.number, _RULES, total, False, holes[-1].at, finishes)])
            match = matches.ending_with(key, finishes)
            assert match
            matches.store(player, replace(match, played_at=holes[-1].at))
        award_all_reached(player)


def _keys() -> Iterator[Key]:
    for day in count():
        yield Key(KINDS["round"], _FIRST_NUMBER + day, Rules())
        if day % 2:
            yield Key(KINDS["single"], _FIRST_NUMBER + day, Rules())
        else:
            yield Key(KINDS["daily"], daily_number(FIRST_DAILY + timedelta(day // 2)), Rules())


def _finish(key: Key, hole: int, begun: datetime) -> Outcome:
    game = Game(key.deals[hole - 1])
    while not game.position.over:
        game = game.after(game.position.legal_moves[0])
    return Outcome(
        kind=key.kind.name,  # type: ignore[arg-type]
        number=key.number,
        rules=_RULES,
        hole=hole,
        deal=game.number,
        score=game.position.score,
        longest_run=game.longest_run,
        moves=game.moves,
        at=begun + timedelta(minutes=3 * hole),
        grade=Grade(worth=80, cost=20, worst=0),
    )
