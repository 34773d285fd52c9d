"""The records page."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.layouts import GOLF
from ...engine.rules import RELATIVES, Rules
from ...play import links
from ...play.kinds import ROUND
from ...play.matches import Key
from ...play.player import Player
from ...records.achievements import ACHIEVEMENTS
from ...records.book import GOLF_RULES, Bests, Records, Tally
from ...records.finishes import PastRound
from .. import words
from ..visit import Visit
from .histogram import Histogram, histogram


class GameTotals(NamedTuple):
    """Of one game under one rule, or of Golf under all three."""

    name: str
    figures: dict[str, str]
    histogram: Histogram | None


class RoundRow(NamedTuple):
    name: str
    total: str
    details: str
    card: str
    again: str


class Goal(NamedTuple):
    name: str
    task: str
    earned: bool
    progress: int
    goal: int


class Stats(NamedTuple):
    played: int
    won: int
    games: list[GameTotals]
    rounds: list[RoundRow]
    daily_streak: int
    longest_daily_streak: int
    dailies: int
    achievements: list[Goal]


def stats(player: Player, visit: Visit) -> Stats:
    records = player.standing
    overall = records.golf
    return Stats(
        played=overall.played,
        won=overall.won(GOLF.par),
        games=list(_games(records)),
        rounds=[_round_row(played) for played in reversed(player.rounds)],
        daily_streak=visit.streak(records.dailies),
        longest_daily_streak=records.dailies.longest,
        dailies=records.dailies.finished,
        achievements=_goals(records),
    )


def _games(records: Records) -> Iterator[GameTotals]:
    """Only those that have been played."""
    played = [
        rules for rules in (*GOLF_RULES, *RELATIVES.values()) if records.tallies[rules].played
    ]
    golf = [rules for rules in played if rules in GOLF_RULES]
    if len(golf) > 1:
        yield _game(_("Golf, under all King rules"), records.golf, records, golf)
    for rules in played:
        name = words.dotted(words.game_name(rules), words.king_rule_of(rules))
        yield _game(name, records.tallies[rules], records, [rules])


def _game(name: str, tally: Tally, records: Records, under: list[Rules]) -> GameTotals:
    def rate(count: int) -> str:
        return _("%(percent)d%%") % {"percent": round(100 * count / tally.played)}

    def lowest(bests: Bests, assisted: bool) -> str:
        scores = [bests[rules, assisted] for rules in under if (rules, assisted) in bests]
        return words.signed(min(scores)) if scores else ""

    figures = {
        _("Played"): str(tally.played),
        _("Win rate"): rate(tally.won(under[0].layout.par)),
        _("Clear rate"): rate(tally.cleared),
        _("Wins in a row"): str(tally.streak.current),
        _("Most wins in a row"): str(tally.streak.longest),
        _("Average score"): "" if tally.average is None else words.signed(tally.average, 1),
        _("Longest run"): str(tally.longest_run),
        _("Lowest score"): lowest(records.best_deals, assisted=False),
        _("Lowest score with help"): lowest(records.best_deals, assisted=True),
        _("Lowest round"): lowest(records.best_rounds, assisted=False),
        _("Lowest round with help"): lowest(records.best_rounds, assisted=True),
    }
    chart = histogram(tally, under[0]) if tally.scores else None
    return GameTotals(name, {label: value for label, value in figures.items() if value}, chart)


def _round_row(played: PastRound) -> RoundRow:
    key, rules = Key(ROUND, played.number, played.rules), played.rules
    details = [
        "" if rules.relative else words.against_par(played.total, rules.layout.par * ROUND.holes),
        words.king_rule_of(rules),
        _("assisted") if played.assisted else "",
    ]
    return RoundRow(
        words.name_of(key),
        words.signed(played.total),
        words.dotted(*details),
        links.path("past-round", played.number, played.serial) if played.holes else "",
        links.adding(links.address(key), {"again": "1"}),
    )


def _goals(records: Records) -> list[Goal]:
    return [
        Goal(_(name), _(task), index in records.achievements, min(progress(records), goal), goal)
        for index, (name, task, goal, progress, relative) in enumerate(ACHIEVEMENTS)
        if not relative or records.tallies[relative].played
    ]
