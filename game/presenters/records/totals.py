"""The records page."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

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


class Column(NamedTuple):
    name: str
    tally: Tally
    rules: Rules


class Figures(NamedTuple):
    names: list[str]
    rows: list[tuple[str, list[str]]]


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
    cleared: int
    golf: Figures
    relatives: Figures
    histograms: list[Histogram]
    bests: list[tuple[str, list[str]]]
    rounds: list[RoundRow]
    daily_streak: int
    longest_daily_streak: int
    dailies: int
    achievements: list[Goal]


def stats(player: Player, visit: Visit) -> Stats:
    records = player.standing
    overall, tallies = records.golf, records.tallies
    # Translators: short names of the King rules, for the heads of narrow columns.
    short = (_("Standard"), pgettext("King rule", "Queen"), pgettext("King rule", "Wrap"))
    golf = [Column(_("All"), overall, Rules())]
    golf += (
        Column(name, tallies[rules], rules) for name, rules in zip(short, GOLF_RULES, strict=True)
    )
    relatives = [Column(words.game_name(r), tallies[r], r) for r in RELATIVES.values()]
    return Stats(
        played=overall.played,
        won=overall.won(GOLF.par),
        cleared=overall.cleared,
        golf=_figures(golf),
        relatives=_figures(relatives),
        histograms=[histogram(*column) for column in golf + relatives if column.tally.scores],
        bests=[
            (
                words.rules_name(rules),
                [*_bests(records.best_deals, rules), *_bests(records.best_rounds, rules)],
            )
            for rules in (*GOLF_RULES, *RELATIVES.values())
        ],
        rounds=[_round_row(played) for played in reversed(player.rounds)],
        daily_streak=visit.streak(records.dailies),
        longest_daily_streak=records.dailies.longest,
        dailies=records.dailies.finished,
        achievements=_goals(records),
    )


def _figures(columns: list[Column]) -> Figures:
    figures = [_figures_of(tally, rules) for _name, tally, rules in columns]
    rows = [(label, [column[label] for column in figures]) for label in figures[0]]
    return Figures([column.name for column in columns], rows)


def _figures_of(tally: Tally, rules: Rules) -> dict[str, str]:
    def rate(count: int) -> str:
        if not tally.played:
            return "–"
        return _("%(percent)d%%") % {"percent": round(100 * count / tally.played)}

    return {
        _("Played"): str(tally.played),
        _("Win rate"): rate(tally.won(rules.layout.par)),
        _("Clear rate"): rate(tally.cleared),
        _("Current streak"): str(tally.streak.current),
        _("Longest streak"): str(tally.streak.longest),
        _("Average score"): "–" if tally.average is None else words.signed(tally.average, 1),
        _("Longest run"): str(tally.longest_run),
    }


def _bests(bests: Bests, rules: Rules) -> list[str]:
    scores = (bests.get((rules, assisted)) for assisted in (False, True))
    return ["–" if score is None else words.signed(score) for score in scores]


def _round_row(played: PastRound) -> RoundRow:
    key, rules = Key(ROUND, played.number, played.rules), played.rules
    details = [
        words.against_par(played.total, rules.layout.par * ROUND.holes),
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
        for index, (name, task, goal, progress) in enumerate(ACHIEVEMENTS)
    ]
