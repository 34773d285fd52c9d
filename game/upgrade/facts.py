"""An old save's finishes, cards, matches and answers, as today's facts.

The same hole may be in a match, on a card, among the recent holes and in the dailies' calendar.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from zlib import crc32

from msgspec.structs import replace

from ..encoding.parsing import rules_query
from ..engine.deals import daily_number
from ..engine.history import Game
from ..engine.rules import Rules
from ..play.kinds import DAILY, ROUND
from ..play.matches import Finish, Key
from ..players.history import NEVER_PLAYED, SavedMatch
from ..records.facts import Answer, Card, Outcome
from ..records.practice import OwnMistake
from .contents import Contents, OldMatch

_MOMENT = timedelta(milliseconds=1)


def outcomes_in(save: Contents) -> list[Outcome]:
    """In the order in which they were played, as far as that is known."""
    keys = [*(card.key for _serial, card in save.cards), *(old.saved.key for old in save.matches)]
    rounds = {(deal, key.rules): key for key in keys if key.kind is ROUND for deal in key.deals}
    recent = []
    for past, at in save.recent:
        key = past.key or rounds.get((past.deal, past.rules), Key(ROUND, 0, past.rules))
        recent += _of_hole(save, key, past.deal, past.finishes, at)
    others = [one for old in save.matches for one in _of_match(save, old)]
    for _serial, card in save.cards:
        for deal, finish in zip(card.key.deals, card.holes, strict=False):
            others += _of_hole(save, card.key, deal, [finish])
    return _with_dailies(save, _without_repeats(others, recent))


def cards_in(save: Contents) -> list[Card]:
    """Version 1 had a round's holes only while it was on the table."""
    cards = [card for _serial, card in save.cards]
    for _serial, saved, finishes in save.matches:
        holes = (*saved.earlier, *finishes[-1:])
        known = any(card.holes and card.key == saved.key for card in cards)
        if len(holes) == ROUND.holes and not known and not all(hole.linked for hole in holes):
            assisted = any(hole.assisted or hole.linked for hole in holes)
            total = sum(hole.score for hole in holes)
            cards.append(Card(saved.number, saved.rules, total, assisted, holes=holes))
    return cards


def matches_in(save: Contents, outcomes: list[Outcome]) -> list[SavedMatch]:
    """Cards that the player had seen become a game that was given up, which no page lists."""
    seen = [*save.seen_deals, *((deal, Rules()) for deal in save.last_deals)]
    cards = {(deal, rules.layout) for deal, rules in save.seen_deals}
    matches = {}
    for _serial, saved, finishes in save.matches:
        game = saved.match.hole.game
        is_seen = (game.number, game.rules.layout) in cards and not finishes
        matches[saved.key] = replace(saved, assisted=saved.assisted or is_seen)
    dealt = {(saved.match.hole.game.number, saved.rules) for saved in matches.values()}
    finished = {(one.deal, one.rules) for one in outcomes if not one.given_up}
    for deal, rules in seen:
        if (deal, query := rules_query(rules)) not in dealt | finished:
            hidden = SavedMatch("single", deal, query, NEVER_PLAYED, assisted=True, given_up=True)
            matches[hidden.key] = hidden
    return list(matches.values())


def answers_in(save: Contents, outcomes: list[Outcome]) -> list[Answer]:
    games = filter(None, (one.game for one in outcomes if one.grade))
    mistakes = (game for game in games if _check_value(game) % 2**12 in save.mistakes)
    return list(
        map(Answer, [*save.questions, *(OwnMistake(game, 0).question for game in mistakes)])
    )


def _of_match(save: Contents, old: OldMatch) -> Iterator[Outcome]:
    """A late reply could put older records back, which then lacked a match's latest holes."""
    match, closed = old.saved.match, save.holes_closed
    counted = 9 if closed is None else closed.get(old.serial, 0) + (old.serial in save.open_results)
    holes = [*([finish] for finish in match.earlier), list(old.finishes)]
    for index, (deal, finishes) in enumerate(zip(match.key.deals, holes, strict=False)):
        is_carried = index < counted or match.rules.friendly
        at = None if is_carried else old.saved.played_at - (len(holes) - index) * _MOMENT
        outcomes = _of_hole(save, match.key, deal, finishes, at)
        if not finishes and match.given_up and match.unsettled:
            game, played_at = match.hole.game, match.played_at
            outcomes = [_outcome(match.key, deal, Finish.of(game), game, played_at, given_up=True)]
        yield from (replace(one, carried=is_carried) for one in outcomes if match.kind.counts)


def _of_hole(
    save: Contents, key: Key, deal: int, finishes: list[Finish], at: datetime | None = None
) -> list[Outcome]:
    outcomes = []
    for index, finish in enumerate(one for one in finishes if not one.linked):
        game = finish.game(deal, key.rules)
        outcome = _outcome(key, deal, finish, game, at and at + index * _MOMENT)
        outcomes.append(replace(outcome, grade=game and save.grades.get(_check_value(game))))
    return outcomes


def _outcome(
    key: Key,
    deal: int,
    finish: Finish,
    game: Game | None = None,
    at: datetime | None = None,
    given_up: bool = False,
) -> Outcome:
    return Outcome(
        kind=key.kind.name,  # type: ignore[arg-type]
        number=key.number,
        rules=rules_query(key.rules),
        hole=key.deals.index(deal) + 1 if key.number else 0,
        deal=deal,
        score=finish.score,
        given_up=given_up,
        assisted=finish.assisted,
        longest_run=game.longest_run if game else 0,
        carried=True,
        moves=finish.moves,
        at=at,
    )


def _without_repeats(others: list[Outcome], recent: list[Outcome]) -> list[Outcome]:
    """The recent holes know which finish was the first, and when it was."""
    firsts = {one.which_hole: one for one in reversed(recent)}
    known = {one.identity for one in recent}
    older, later = [], []
    for one in others:
        first = firsts.get(one.which_hole)
        if first is None:
            older.append(one)
        elif one.identity not in known:
            later.append(replace(one, at=one.at or (first.at and first.at + 2 * _MOMENT)))
    return [*older, *recent, *later]


def _with_dailies(save: Contents, outcomes: list[Outcome]) -> list[Outcome]:
    """The calendar says which finish of a daily counts, and outlasts its moves."""
    late = {old.saved.key for old in save.matches if old.saved.begun_late}
    kept, unmatched = [], dict(save.days)
    for one in outcomes:
        day = save.days.get(one.key.day) if one.kind == DAILY.name else None
        if day is None or (day.score is None and not one.given_up):
            kept.append(replace(one, late=one.key in late))
        elif day.score == (None if one.given_up else one.score) and one.key.day in unmatched:
            del unmatched[one.key.day]
            kept.append(replace(one, assisted=day.assisted, late=day.late, carried=True))
    older = []
    for date, day in unmatched.items():
        key = Key(DAILY, daily_number(date), Rules())
        finish = Finish(key.rules.layout.size if day.score is None else day.score, "", day.assisted)
        older.append(
            replace(_outcome(key, key.number, finish), given_up=day.score is None, late=day.late)
        )
    return older + kept


def _check_value(game: Game) -> int:
    return crc32(f"{game.number} {rules_query(game.rules)} {game.moves}".encode()) % 2**18
