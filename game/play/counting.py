"""Which finishes and which abandoned holes enter the records.

A match holds its own results, and the records say how many of them they have taken in. So counting
can be repeated at will, and a result that a late reply wiped from the records is counted again.
"""

from dataclasses import replace

from ..records.achievements import award
from ..records.book import Bests, OpenResult, Outcome, Records, origin_of
from ..records.dailies import Day
from ..records.finishes import (
    HOLES_KEPT,
    Finish,
    PastHole,
    PastRound,
    remember_round,
    worth_remembering,
)
from .days import moment_after
from .matches import Match, News
from .player import Player


def count_shelf(player: Player) -> None:
    """Take in any result on the shelf that the records lack."""
    for match in reversed(player.shelf):
        _count(player, match)


def catch_up(player: Player) -> Records:
    """Also close the results of the matches that have left the shelf, and return the records."""
    count_shelf(player)
    records, shelf = player.records, player.shelf
    for serial in {*records.open_results, *records.holes_closed} - {m.serial for m in shelf}:
        records.close(serial)
        records.holes_closed.pop(serial, None)
    if len(player.recent) >= HOLES_KEPT:
        records.old_deals.clear()
    return records


def count_finish(player: Player, match: Match) -> Match:
    """Count the hole that has just ended, and return the match with the news that this brought."""
    before = catch_up(player).as_they_stand()
    if not match.kind.counts:
        return match
    finish, index = match.hole.ending, len(match.earlier)
    _count(player, match)
    if not finish.linked:
        if match.rules.friendly:
            _remember(player, match, index, match.hole.first or finish)
        _count_again(player, match, finish)
    whole_round = _round_outcome(match)
    news = News(
        award(player.records),
        not finish.linked and _is_new_best(before.best_deals, match, _outcome(finish)),
        whole_round is not None and _is_new_best(before.best_rounds, match, whole_round),
    )
    return replace(match, hole=match.hole._replace(news=news))


def _is_new_best(bests: Bests, match: Match, outcome: Outcome) -> bool:
    return not outcome.assisted and outcome.score < bests.get((match.rules, False), outcome.score)


def _count(player: Player, match: Match) -> None:
    if not match.kind.counts or match.rules.friendly:
        return
    records, serial, hole = player.records, match.serial, match.hole
    for index in range(records.holes_closed.get(serial, 0), match.hole_number):
        behind = index < len(match.earlier)
        finishes = [match.earlier[index]] if behind else [hole.first, hole.finish]
        for finish in filter(None, finishes):
            _enter(player, match, index, finish)
        if match.given_up and not behind:
            _give_up(records, match)
        settled = hole.finish and (match.kind.first_finish_counts or hole.finish.linked)
        if behind or match.given_up or settled:
            _close(player, match, index)


def _enter(player: Player, match: Match, index: int, finish: Finish) -> None:
    records, result = player.records, _result(match, index, finish)
    if not result or (match.kind.dated and not _enter_day(records, match, finish)):
        return
    is_new, round_before = match.serial not in records.open_results, _open_round(records, match)
    _note_origin(records, match)
    records.enter(match.serial, result)
    if is_new:
        _remember(player, match, index, finish)
    if result.round and result.round != round_before:
        _remember_round(player, match, result.round)


def _count_again(player: Player, match: Match, finish: Finish) -> None:
    """Any finish may set a best, or lower the hole's score, whether or not it stands."""
    records, index = player.records, len(match.earlier)
    result = None if match.rules.friendly else _result(match, index, finish)
    is_final = index < records.holes_closed.get(match.serial, 0)
    if result:
        records.credit(result)
    if result and result.round:
        _remember_round(player, match, result.round)
    for at, past in enumerate(player.recent):
        if (
            past.identity == (match.serial, match.key.deals[index])
            and finish.score < past.lowest.score
        ):
            player.recent[at] = past._replace(lower=_as_remembered(match, finish))
            if result and is_final:
                records.tallies[match.rules].improve(past.lowest.score, finish.score)


def _close(player: Player, match: Match, index: int) -> None:
    records, total = player.records, _round_outcome(match)
    if total and index == match.kind.holes - 1 and not _open_round(records, match):
        records.count_round(match.rules, total)
        _remember_round(player, match, total)
    records.close(match.serial)
    records.holes_closed[match.serial] = index + 1


def _result(match: Match, index: int, finish: Finish) -> OpenResult | None:
    game = finish.game(match.key.deals[index], match.rules)
    # A finish with no moves is version 1's, or one that was counted before its moves made room.
    if finish.linked or not game:
        return None
    whole_round = _round_outcome(match) if index == match.kind.holes - 1 else None
    return OpenResult(match.rules, _outcome(finish), game.longest_run, whole_round)


def _outcome(finish: Finish) -> Outcome:
    return Outcome(finish.score, finish.assisted)


def _open_round(records: Records, match: Match) -> Outcome | None:
    result = records.open_results.get(match.serial)
    return result.round if result else None


def _round_outcome(match: Match) -> Outcome | None:
    """None until all nine holes are finished, at least one of them by the player."""
    holes = match.finishes
    if not (match.kind.has_card and match.decided) or all(hole.linked for hole in holes):
        return None
    assisted = any(hole.assisted or hole.linked for hole in holes)
    return Outcome(sum(hole.score for hole in holes), assisted)


def _enter_day(records: Records, match: Match, finish: Finish) -> bool:
    """False for a day that has its result already. One that was given up counts only once."""
    dailies, day = records.dailies, match.key.day
    if dailies.result(day):
        return False
    if day in dailies.days:
        records.take_back_give_up(match.rules)
    dailies.add(day, Day(finish.score, finish.assisted, match.late))
    return True


def _give_up(records: Records, match: Match) -> None:
    if not match.unsettled:
        return
    if match.kind.dated:
        if match.key.day in records.dailies.days:
            return
        records.dailies.add(match.key.day, Day(score=None))
    _note_origin(records, match)
    records.give_up(match.rules, match.hole.game.longest_run)


def _note_origin(records: Records, match: Match) -> None:
    if not records.origins:
        records.origins.append(origin_of((match.serial, match.key.number)))


def _remember(player: Player, match: Match, index: int, first: Finish) -> None:
    recent, deal = player.recent, match.key.deals[index]
    if all(hole.identity != (match.serial, deal) for hole in recent):
        when = moment_after(recent[-1].when if recent else 0)
        finish = _as_remembered(match, first)
        hole = PastHole(match.serial, deal, match.rules, finish, match.kind.casual, when=when)
        recent[:] = worth_remembering([*recent, hole])


def _as_remembered(match: Match, finish: Finish) -> Finish:
    """Double Golf's moves are long, and have no review."""
    return finish if match.rules.layout.solvable else finish.without_moves()


def _remember_round(player: Player, match: Match, total: Outcome) -> None:
    rounds = player.rounds
    when = moment_after(rounds[-1].when if rounds else 0)
    played = PastRound(match.serial, match.key.number, match.rules, *total, match.finishes, when)
    remember_round(rounds, played)
