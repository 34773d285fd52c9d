"""The records page."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.layouts import GOLF
from ...engine.rules import RELATIVES, Rules
from ...records.achievements import ACHIEVEMENTS
from ...records.book import GOLF_RULES, Records, Tally
from .. import words
from .histogram import Histogram, histogram


class GameTotals(NamedTuple):
    """Of one game under one rule, or of Golf under all three."""

    name: str
    figures: dict[str, str]
    histogram: Histogram | None


class Score(NamedTuple):
    game: str
    played: int
    won: int


class Goal(NamedTuple):
    badge: int
    name: str
    task: str
    earned: bool
    progress: int
    goal: int


class Stats(NamedTuple):
    played: int
    won: int
    relatives: list[Score]
    games: list[GameTotals]
    daily_streak: int
    longest_daily_streak: int
    dailies: int
    achievements: list[Goal]


def stats(records: Records, earned: set[int], plain: bool) -> Stats:
    overall = records.golf
    return Stats(
        played=overall.played,
        won=overall.won(GOLF.par),
        relatives=[
            Score(words.game_name(rules), tally.played, tally.won(rules.layout.par))
            for rules in RELATIVES.values()
            if (tally := records.tallies[rules]).played
        ],
        games=list(_games(records, plain)),
        daily_streak=records.dailies.streak,
        longest_daily_streak=max(records.dailies.longest, records.dailies.streak),
        dailies=records.dailies.finished,
        achievements=_goals(records, earned, plain),
    )


def _games(records: Records, plain: bool) -> Iterator[GameTotals]:
    """Only those that have been played."""
    played = [
        rules for rules in (*GOLF_RULES, *RELATIVES.values()) if records.tallies[rules].played
    ]
    golf = [rules for rules in played if rules in GOLF_RULES]
    if len(golf) > 1:
        yield _game(_("Golf, under all King rules"), records.golf, Rules(), plain)
    for rules in played:
        name = words.dotted(words.game_name(rules), words.king_rule_of(rules))
        yield _game(name, records.tallies[rules], rules, plain)


def _game(name: str, tally: Tally, rules: Rules, plain: bool) -> GameTotals:
    def rate(count: int) -> str:
        return _("%(percent)d%%") % {"percent": round(100 * count / tally.played)}

    def shown(score: int | None) -> str:
        return "" if score is None else words.signed(score)

    figures = {
        _("Played"): str(tally.played),
        _("Win rate"): rate(tally.won(rules.layout.par)),
        _("Clear rate"): rate(tally.cleared),
        _("Wins in a row"): str(tally.streak.current),
        _("Most wins in a row"): str(tally.streak.longest),
        _("Longest run"): str(tally.longest_run),
    }
    if plain:
        return GameTotals(name, figures, None)
    figures |= {
        _("Average score"): "" if tally.average is None else words.signed(tally.average, 1),
        _("Lowest score"): shown(tally.best_deals.lowest()),
        _("Lowest score with help"): shown(tally.best_deals.lowest(assisted=True)),
        _("Lowest round"): shown(tally.best_rounds.lowest()),
        _("Lowest round with help"): shown(tally.best_rounds.lowest(assisted=True)),
    }
    chart = histogram(tally.scores, rules) if tally.scores else None
    return GameTotals(name, {label: value for label, value in figures.items() if value}, chart)


def _goals(records: Records, earned: set[int], plain: bool) -> list[Goal]:
    """Their names are golf's jokes, which plain words leave out."""
    return [
        Goal(n, "" if plain else _(name), _(task), n in earned, min(progress(records), goal), goal)
        for n, (name, task, goal, progress, relative) in enumerate(ACHIEVEMENTS)
        if not relative or records.tallies[relative].played
    ]
