"""A repeated request, a merge and an import are one thing: add what is not there yet."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import convert, structs, to_builtins

from ..play.comparing import further_on
from ..play.matches import Key
from ..play.settings import settings_with
from ..records.facts import Answer, Card, Outcome, in_time
from . import matches
from .history import History, SavedMatch
from .models import AnswerRow, CardRow, CarriedRow, Fact, MatchRow, OutcomeRow, OwnRows, Player
from .records import award, award_all_reached
from .sessions import Session

T = TypeVar("T")

_FACTS_A_BATCH = 300
_MATCHES_A_BATCH = 100
_CONTESTED_A_BATCH = 20
_PAUSE_SECONDS = 0.03
"""Between batches. Other workers poll for SQLite's lock, and must find it free."""


def add(session: Session, history: History) -> None:
    """Each batch is a transaction, so that nobody's move waits. A second time changes nothing."""
    arriving = {saved.key: saved for saved in history.matches}
    finished = {fact.key for facts in (history.outcomes, history.cards) for fact in facts}
    contested = [match.key for match in matches.under_way(session.player) if match.key in finished]
    # A batch reads all the rows of its deals or rounds, so what shares one of those goes together.
    outcomes = list(chain(*_grouped(history.outcomes, "deal").values()))
    cards = list(chain(*_grouped(history.cards, "number").values()))
    _in_batches(session, add_outcomes, outcomes, _FACTS_A_BATCH)
    _in_batches(session, add_cards, cards, _FACTS_A_BATCH)
    _in_batches(session, _add_answers, history.answers, _FACTS_A_BATCH)
    _in_batches(
        session, partial(_add_new_matches, contested), list(arriving.values()), _MATCHES_A_BATCH
    )
    keys = list(dict.fromkeys(contested))
    _in_batches(session, partial(_unite_matches, arriving), keys, _CONTESTED_A_BATCH)
    with session.change() as player:
        _add_the_rest(player, history)


def add_outcomes(player: Player, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """Returns those that were not there."""
    rows = OutcomeRow.objects.of(player).filter(deal__in={one.deal for one in outcomes})
    return _unite(player, rows, Outcome, outcomes, _united_outcomes)


def add_cards(player: Player, cards: Sequence[Card]) -> list[Card]:
    rows = CardRow.objects.of(player).filter(number__in={card.number for card in cards})
    return _unite(player, rows, Card, cards, _united_cards)


def _add_answers(player: Player, answers: Sequence[Answer]) -> None:
    def united(both: list[Answer]) -> list[Answer]:
        latest_first = sorted(both, key=lambda one: (in_time(one.at), not one.right), reverse=True)
        return list({one.question: one for one in latest_first}.values())

    rows = AnswerRow.objects.of(player).filter(question__in={one.question for one in answers})
    _unite(player, rows, Answer, answers, united)


def _add_new_matches(contested: list[Key], player: Player, batch: Sequence[SavedMatch]) -> None:
    """Those that the player may have on a table, or have finished, join `contested` instead."""
    near = {"number__in": {saved.number for saved in batch}}
    own = (
        MatchRow.objects.of(player),
        CardRow.objects.of(player),
        OutcomeRow.objects.of(player).finishes().exclude(kind="round"),
    )
    taken = {n for rows in own for n in rows.filter(**near).values_list("number", flat=True)}
    contested += [saved.key for saved in batch if saved.number in taken]
    matches.store_new(player, (saved.match for saved in batch if saved.number not in taken))


def _unite_matches(arriving: dict[Key, SavedMatch], player: Player, keys: Sequence[Key]) -> None:
    """The finishes come first, since they too can show that one side is further on."""
    for key in keys:
        own = matches.find(player, key)
        others = [matches.as_finished(player, key), key in arriving and arriving[key].match]
        sides = [replace(one, own_finishes=own.own_finishes) for one in others if one]
        match = reduce(further_on, [own, *sides] if own.revision else sides or [own])
        is_same = bool(own.revision) and SavedMatch.of(match) == SavedMatch.of(own)
        match = replace(match, revision=own.revision, request=own.request, made=own.made)
        matches.store(player, match, same_table=is_same)


def _add_the_rest(player: Player, history: History) -> None:
    """A setting that either side has changed stays changed. Where both have, this one's stands."""
    player.change_settings(settings_with(history.settings | player.changed_settings))
    CarriedRow.objects.bulk_create(
        (
            CarriedRow(player=player, name=save.name, totals=to_builtins(save, str_keys=True))
            for save in history.carried
        ),
        ignore_conflicts=True,
    )
    award(player, history.achievements)
    award_all_reached(player)


def _in_batches(
    session: Session, add: Callable[[Player, Sequence[T]], object], items: Sequence[T], size: int
) -> None:
    for start in range(0, len(items), size):
        if start:
            time.sleep(_PAUSE_SECONDS)
        with session.change() as player:
            add(player, items[start : start + size])


def _grouped(facts: Iterable[T], field: str) -> defaultdict[object, list[T]]:
    groups = defaultdict(list)
    for fact in facts:
        groups[getattr(fact, field)].append(fact)
    return groups


def _unite(
    player: Player,
    rows: OwnRows[Any],
    shape: type[Fact],
    arriving: Sequence[Fact],
    united: Callable[[list[Fact]], list[Fact]],
) -> list[Fact]:
    """Make these rows hold the union of themselves and what arrives. Returns what was written."""
    if not arriving:
        return []
    stored = {convert(row, shape): row["id"] for row in rows.values()}
    both = dict.fromkeys(united([*stored, *arriving]))
    rows.filter(pk__in=[pk for fact, pk in stored.items() if fact not in both]).delete()
    new = [fact for fact in both if fact not in stored]
    rows.bulk_create(rows.model(player=player, **structs.asdict(fact)) for fact in new)
    return new


def _united_outcomes(both: list[Outcome]) -> list[Outcome]:
    """Of the same moves twice, the earlier stands. An old finish gives way to a fuller copy.

    A finish is assisted if the other side had seen its cards by then. One from an earlier release
    may have no time, and is compared only with those of its own hole.
    """
    earliest: dict[object, Outcome] = {}
    for one in sorted(both, key=attrgetter("order", "imported")):
        first = earliest.setdefault(one.identity, one)
        if one.grade and not first.grade:
            earliest[one.identity] = structs.replace(first, grade=one.grade)
    seen: set[object] = set()
    for identity, one in earliest.items():
        rules = one.key.rules
        cards = one.deal, rules.layout
        if rules.hides_cards and (one.which_hole if one.carried else cards) in seen:
            earliest[identity] = structs.replace(one, assisted=True)
        if one.moves and one.has_told:
            seen |= {one.which_hole, cards}
    carried = _grouped((one for one in earliest.values() if one.carried), "deal")
    # Finishes that have no time are ordered by their rows, so they stay in the order given.
    in_order = map(earliest.__getitem__, dict.fromkeys(one.identity for one in both))
    return [one for one in in_order if not _has_fuller_copy(one, carried[one.deal])]


def _has_fuller_copy(old: Outcome, others: Iterable[Outcome]) -> bool:
    """An earlier release may have forgotten a finish's moves, or its place in a round."""
    if not old.carried or (old.moves and old.number):
        return False
    alike = attrgetter("kind", "deal", "rules", "score", "given_up")
    return any(
        other is not old
        and alike(other) == alike(old)
        and old.moves in ("", other.moves)
        and old.number in (0, other.number)
        for other in others
    )


def _united_cards(both: list[Card]) -> list[Card]:
    """The same nine finishes are the same card. One with fewer of its moves gives way."""

    def is_copy(card: Card, of: Card) -> bool:
        holes = zip(card.holes, of.holes, strict=False)
        return (card.number, card.rules, card.total) == (of.number, of.rules, of.total) and all(
            one.score == other.score and one.moves in ("", other.moves) for one, other in holes
        )

    def order(card: Card) -> tuple[object, ...]:
        known = len(card.holes) + sum(bool(hole.moves) for hole in card.holes)
        return -known, in_time(card.at), card.assisted

    of_round: defaultdict[int, list[Card]] = defaultdict(list)
    for card in sorted(both, key=order):
        if not any(is_copy(card, of) for of in of_round[card.number]):
            of_round[card.number].append(card)
    return list(chain(*of_round.values()))
