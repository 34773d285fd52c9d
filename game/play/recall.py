"""Finished games that have left the shelf, as the records remember them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..engine.history import Game
from ..engine.rounds import round_deals
from ..records.finishes import Finish, PastRound
from .kinds import ROUND
from .matches import Hole, Key, Match
from .player import Player


def recalled(player: Player, key: Key) -> Match | None:
    if key.kind.has_card:
        rounds = filter(None, map(recalled_round, reversed(player.rounds)))
        return next((match for match in rounds if match.key == key), None)
    if key.kind.dated:
        finish, day = first_finish(player, key), player.standing.dailies.result(key.day)
        match = _match(key, [finish] if finish else [])
        return replace(match, late=day.late) if match and day else None
    own = next(_finishes_of(player, key), None) if key.kind.counts else None
    return _match(key, [own] if own else [])


def recalled_round(played: PastRound) -> Match | None:
    return _match(Key(ROUND, played.number, played.rules), played.holes)


def first_finish(player: Player, daily: Key) -> Finish | None:
    day = player.standing.dailies.result(daily.day)
    if day is None or day.score is None:
        return None
    own = player.find(daily)
    remembered = (
        hole.finish
        for hole in player.recent
        if (hole.deal, hole.rules, hole.casual) == (daily.number, daily.rules, False)
        and hole.finish.score == day.score
    )
    return (own and own.hole.finish) or next(remembered, Finish(day.score, assisted=day.assisted))


def dealt_again(finished: Match) -> Match:
    """A new game with the same cards. Of a daily, the first finish still stands."""
    match = replace(Match.fresh(finished.key), challenge=finished.challenge, late=finished.late)
    if not finished.kind.first_finish_counts:
        return match
    finish = finished.finishes[0]._replace(linked=True)
    return replace(match, hole=match.hole._replace(started=True, assisted=True, finish=finish))


def _finishes_of(player: Player, single: Key) -> Iterator[Finish]:
    """Of these cards and rules, whether played alone or in a round, the latest first."""
    for hole in reversed(player.recent):
        if (hole.deal, hole.rules) == (single.number, single.rules):
            yield hole.lowest
    cards = [(m.key.number, m.rules, m.finishes) for m in player.shelf if m.kind is ROUND]
    cards += [(played.number, played.rules, played.holes) for played in reversed(player.rounds)]
    for number, rules, finishes in cards:
        for deal, finish in zip(round_deals(number), finishes, strict=False):
            if (deal, rules) == (single.number, single.rules) and not finish.linked:
                yield finish


def _match(key: Key, finishes: Sequence[Finish]) -> Match | None:
    if not finishes:
        return None
    *earlier, last = finishes
    deal = key.deals[len(earlier)]
    game = last.game(deal, key.rules) or Game(deal, key.rules)
    hole = Hole(game, True, last.assisted, last.mulligan, last.linked, last, recalled=True)
    return Match(key, hole, tuple(earlier))
