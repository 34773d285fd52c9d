"""What an old save held only as totals, and the evidence by which its copies are known."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import pairwise
from operator import attrgetter

from msgspec import json
from msgspec.structs import replace

from ..encoding.parsing import rules_query
from ..engine.deals import LAST_FRESH_NUMBER
from ..records.carried import Carried, CarriedTally, Streak
from ..records.facts import Outcome
from .contents import Contents, OldStreak, OldTally

_MOST = 2**31
_LAST_SLOT = 4


def carried_in(save: Contents, outcomes: list[Outcome]) -> list[Carried]:
    """One, or none for a save that has no totals. Its outcomes that they lack are not `carried`."""
    counted = [one for one in outcomes if one.carried]
    tallies = {
        rules_query(rules): _tally(save, rules_query(rules), tally, counted)
        for rules, tally in save.tallies.items()
        if tally != OldTally()
    }
    if not (tallies or save.practice.tried):
        return []
    times = [*(old.saved.played_at for old in save.matches), *(at for _, at in save.recent if at)]
    dailies = sum(day.score is not None for day in save.days.values())
    carried = Carried(
        name="",
        origins=sorted(set(_origins(save))),
        played_until=max(times, default=None) if save.holes_closed is not None else None,
        tallies=tallies,
        golf_streak=_streak(save, save.golf_streak),
        older_dailies=max(save.dailies_finished - dailies, 0),
        longest_daily_streak=save.longest_daily_streak,
        daily_streaks=[
            (last, min(length, 20_000)) for last, length in save.daily_streaks if length
        ],
        practice=save.practice,
    )
    return [replace(carried, name=sha256(json.encode(carried)).hexdigest())]


def _tally(save: Contents, rules: str, tally: OldTally, outcomes: list[Outcome]) -> CarriedTally:
    """A hole is named by its deal, since one copy may have forgotten its place in a round."""
    own = [one for one in outcomes if one.rules == rules]
    highest_first = sorted(own, key=attrgetter("given_up", "score"), reverse=True)
    return CarriedTally(
        scores={score: min(count, _MOST) for score, count in sorted(tally.scores.items())},
        given_up=tally.given_up,
        rounds=min(tally.rounds, _MOST),
        longest_run=tally.longest_run,
        streak=_streak(save, tally.streak),
        best_deals=tally.best_deals,
        best_rounds=tally.best_rounds,
        holes_in_rows={
            f"{one.kind} {one.deal}": None if one.given_up else one.score for one in highest_first
        },
        rounds_in_rows=sorted({str(card.number) for _, card in save.cards if card.rules == rules}),
    )


def _streak(save: Contents, streak: OldStreak) -> Streak:
    current, longest = 0, streak.longest
    for mark in streak.marks:
        wins = mark if mark >= 0 else save.open_results.get(-mark, 0)
        current = min(current + wins, _MOST) if wins else 0
        longest = max(longest, current)
    return Streak(current, longest)


def _origins(save: Contents) -> Iterator[str]:
    """Serials are random. Version 1 had none, so there the moves or the order of deals tell."""
    yield from (f"origin {origin}" for origin in save.origins if origin)
    holes = [(past.serial, past.deal, past.finishes[0].moves) for past, _at in save.recent]
    for serial, saved, finishes in save.matches:
        ended = zip(saved.key.deals, (*saved.earlier, *finishes[:1]), strict=False)
        holes += [(serial, deal, finish.moves) for deal, finish in ended if not finish.linked]
        if serial > _LAST_SLOT:
            yield f"match {serial} {saved.number}"
    for serial, deal, moves in holes:
        if serial > _LAST_SLOT or moves:
            yield f"hole {serial if serial > _LAST_SLOT else moves} {deal}"
    for serial, card in save.cards:
        is_random = serial > _LAST_SLOT
        yield f"match {serial} {card.number}" if is_random else f"round {card.number} {card.total}"
    # Fewer than ten go back to the save's beginning. Everyone plays the same dailies.
    deals = [0] * (len(save.last_deals) < 10) + save.last_deals
    for one, then in pairwise(deal for deal in deals if deal <= LAST_FRESH_NUMBER):
        yield f"deals {one} {then}"
