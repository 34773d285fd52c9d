"""From an address to a player's table, and from what was done there to rows."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from ..encoding.link_moves import unpack_link
from ..encoding.parsing import RULES_BY_QUERY, rules_query
from ..engine.history import Game
from ..play import opening
from ..play.kinds import REPLAY
from ..play.matches import Key, Match, News
from ..play.table import Table
from ..records.achievements import reached
from ..records.book import Records
from ..records.facts import Card, Outcome, in_time, to_share
from . import matches
from .history import SavedMatch
from .merging import add_cards, add_outcomes
from .models import MatchRow, OutcomeRow, Player
from .records import award, records_of


class Recorded(NamedTuple):
    outcomes: list[Outcome]
    """Those that are new."""
    achievements: tuple[int, ...] = ()


def table_at(player: Player, key: Key) -> Table:
    own = matches.find(player, key)
    match = own.from_the_start() if own.given_up else own
    return Table(player.settings, own, match, partial(_has_seen_elsewhere, player))


def open_table(player: Player, key: Key, query: Mapping[str, Any]) -> Table:
    """The player's own match, with whatever the link adds. Nothing is stored."""
    table = table_at(player, key)
    if "again" in query:
        opening.play_again(table)
    if "resume" in query and not key.kind.dated:
        link = unpack_link(query["resume"], key.deals, key.rules, finished=False)
        last = link.games[-1]
        finished_before = any(not one.given_up for one in _outcomes_with(player, last))
        if finished_before and not (key.kind.has_card or last.position.over or table.at_stake):
            table = table_at(player, key._replace(kind=REPLAY))
        opening.resume(table, link, finished_before)
    if "beat" in query:
        link = unpack_link(query["beat"], key.deals, key.rules, finished=True)
        own = OutcomeRow.objects.of(player).filter(deal__in=key.deals, rules=rules_query(key.rules))
        opening.challenge(table, link, set(own.values_list("moves", flat=True)))
    table.guided = "guide" in query
    return table


def finish_to_share(player: Player, match: Match) -> Outcome | None:
    return to_share(_outcomes_with(player, match.hole.game), match.key)


def as_it_stands(player: Player, table: Table) -> Table:
    """Where the player of a stale form really is: at their own match, or the one that ended it."""
    later = matches.latest(player) if table.own.given_up else None
    if later or table.from_link.keys() & {"resume", "again"}:
        return table_at(player, (later or table.own).key)
    return table


def remember_challenge(player: Player, table: Table) -> None:
    """Have a link's challenge wait with the player's own match, though no move is made."""
    own = matches.find(player, table.own.key)
    matches.store(player, replace(own, challenge=table.match.challenge), same_table=True)


def save_table(player: Player, table: Table, request: int = 0) -> Recorded:
    """Store the match, and record each hole that has ended. Call it in a transaction."""
    endings = [*table.endings, *table.strays]
    outcomes = add_outcomes(player, list(filter(None, map(_outcome_of, endings))))
    cards = add_cards(player, list(filter(None, map(_card_of, table.endings))))
    match = replace(table.match, request=request)
    earned: tuple[int, ...] = ()
    if outcomes or cards:
        records = records_of(player)
        earned = award(player, reached(records))
        news = News(earned, *_new_bests(records, match, outcomes, cards))
        match = replace(match, hole=match.hole._replace(news=news)) if match.hole.over else match
    if table.changed:
        if not table.own.revision:
            matches.forget_untouched(player)
        table.own = matches.store(player, match)
        table.match = table.own.from_the_start() if match.given_up else table.own
    if table.strays:
        # One of them may have turned out to be its hole's first finish.
        finishes = matches.own_finishes(player, match.key)
        table.match = replace(table.match, own_finishes=finishes)
    table.changed, table.endings, table.strays = False, [], []
    return Recorded(outcomes, earned)


def _outcome_of(match: Match) -> Outcome | None:
    game = match.hole.game
    if not match.kind.counts or match.hole.linked or not match.hole.started:
        return None
    if match.given_up and match.attempts:
        return None
    return Outcome(
        kind=match.kind.name,  # type: ignore[arg-type]
        number=match.key.number,
        rules=rules_query(match.rules),
        hole=match.hole_number,
        deal=game.number,
        score=game.position.score,
        given_up=match.given_up,
        assisted=match.ending.assisted,
        late=match.ending.late,
        longest_run=game.longest_run,
        moves=game.moves,
        at=match.played_at,
    )


def _card_of(match: Match) -> Card | None:
    """None until all nine holes are finished, at least one of them by the player."""
    holes = match.card
    if not (match.kind.has_card and match.complete) or all(hole.linked for hole in holes):
        return None
    assisted = any(hole.assisted or hole.linked for hole in holes)
    rules = rules_query(match.rules)
    return Card(match.key.number, rules, match.total, assisted, match.played_at, holes)


def _new_bests(
    records: Records, match: Match, outcomes: list[Outcome], cards: list[Card]
) -> tuple[bool, bool]:
    tally = records.tallies[match.rules]
    holes = (one.score for one in outcomes[-1:] if not (one.assisted or one.given_up))
    rounds = (card.total for card in cards[-1:] if not card.assisted)
    return (
        any(map(tally.best_deals.is_alone_the_lowest, holes)),
        any(map(tally.best_rounds.is_alone_the_lowest, rounds)),
    )


def _outcomes_with(player: Player, game: Game) -> list[Outcome]:
    """Of any hole with the same cards, under any rules."""
    outcomes = OutcomeRow.objects.of(player).filter(deal=game.number).facts(Outcome)
    return [one for one in outcomes if RULES_BY_QUERY[one.rules].layout == game.rules.layout]


def _has_seen_elsewhere(player: Player, match: Match, by: datetime) -> bool:
    game = match.hole.game
    if not game.rules.hides_cards:
        return False
    for outcome in _outcomes_with(player, game):
        # Another game may have shown its cards at any time before its outcome.
        comes_later = outcome.key == match.key and in_time(outcome.at) > by
        if not comes_later and outcome.has_told:
            return True
    in_hand = map(SavedMatch.in_row, MatchRow.objects.of(player).filter(deal=game.number))
    return any(
        other.key != match.key and other.rules.layout == game.rules.layout and other.hole.has_told
        for other in (saved.match for saved in in_hand)
    )
