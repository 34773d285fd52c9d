"""What a player or a file has, for the pages that would add it or erase it."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.rules import RELATIVES, Rules
from ...players.history import History
from ...records.book import Tally
from .. import words

_STARTED_BY_NAME = 5


def contents(history: History, in_clubs: bool = False) -> list[str]:
    """In the figures that Records shows. It is empty if there is nothing to lose."""
    records, progress = history.records, history.progress
    tallies = {Rules(): records.golf} | {r: records.tallies[r] for r in RELATIVES.values()}
    rounds = sum(tally.rounds for tally in tallies.values())
    days, earned = records.dailies.finished, len(history.achievements)
    tried, lessons = progress.tried, progress.lessons_taken
    friendly = len({one.which_hole for one in history.outcomes if one.key.rules.friendly})
    counted = {
        ngettext(
            "%(count)d game with house rules", "%(count)d games with house rules", friendly
        ): friendly,
        ngettext("%(count)d finished round", "%(count)d finished rounds", rounds): rounds,
        ngettext("%(count)d daily deal", "%(count)d daily deals", days): days,
        ngettext("%(count)d achievement", "%(count)d achievements", earned): earned,
        ngettext("%(count)d practice position", "%(count)d practice positions", tried): tried,
        ngettext("%(count)d lesson taken", "%(count)d lessons taken", lessons): lessons,
    }
    return [
        *(_games(rules, tally) for rules, tally in tallies.items() if tally.played),
        *(text % {"count": count} for text, count in counted.items() if count),
        *_started(history),
        *[_("Club membership")] * in_clubs,
    ]


def _games(rules: Rules, tally: Tally) -> str:
    text = ngettext(
        "%(game)s: %(played)d game played, %(won)d won",
        "%(game)s: %(played)d games played, %(won)d won",
        tally.played,
    )
    return text % {
        "game": words.game_name(rules),
        "played": tally.played,
        "won": tally.won(rules.layout.par),
    }


def _started(history: History) -> list[str]:
    started = [match for saved in history.matches if (match := saved.match).under_way]
    if (count := len(started)) > _STARTED_BY_NAME:
        text = ngettext("%(count)d started game", "%(count)d started games", count)
        return [text % {"count": count}]
    return [_("Started: %(game)s") % {"game": words.progress(match)} for match in started[::-1]]
