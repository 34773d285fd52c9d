"""What a save holds, for the pages that move it or would replace it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.rules import RELATIVES, Rules
from ...play import shelf
from ...records.book import Tally
from ...records.finishes import HOLES_KEPT
from ...save.formats.coach import PRACTICE
from ...save.model import Save
from .. import words


class Transfer(NamedTuple):
    own_code: str
    error: str = ""
    code: str = ""


class SaveQuestion(NamedTuple):
    """Asked before a reset or an import."""

    here: list[str]
    seen: str
    """The save's fingerprint when this was asked."""
    changed: bool
    """It is asked again, because the save changed meanwhile."""
    in_clubs: bool
    kept: bool
    arriving: Sequence[str] = ()
    code: str = ""
    brings_clubs: bool = False
    loses_clubs: bool = False


class Replacement(NamedTuple):
    """Asked before anything that cannot be read is replaced."""

    address: str
    pending: Sequence[tuple[str, str]]


def contents(save: Save) -> list[str]:
    """In the figures that Records shows."""
    save.check()
    records, practice = save.standing, save.peek(PRACTICE)
    tallies = {Rules(): records.golf} | {r: records.tallies[r] for r in RELATIVES.values()}
    rounds = sum(tally.rounds for tally in tallies.values())
    days, earned, holes = (
        records.dailies.finished,
        len(records.achievements),
        len(save.recent[-HOLES_KEPT:]),
    )
    lessons = practice.lessons_taken
    counted = {
        ngettext("%(count)d finished round", "%(count)d finished rounds", rounds): rounds,
        ngettext("%(count)d daily deal", "%(count)d daily deals", days): days,
        ngettext("%(count)d achievement", "%(count)d achievements", earned): earned,
        ngettext(
            "%(count)d recent hole, with its review and its part in your handicap",
            "%(count)d recent holes, with their reviews and your handicap",
            holes,
        ): holes,
        ngettext(
            "%(count)d practice position", "%(count)d practice positions", practice.tried
        ): practice.tried,
        ngettext("%(count)d lesson taken", "%(count)d lessons taken", lessons): lessons,
    }
    lines = [
        *(_games(rules, tally) for rules, tally in tallies.items() if tally.played),
        *(text % {"count": count} for text, count in counted.items() if count),
        *(_("Started: %(game)s") % {"game": words.progress(m)} for m in shelf.under_way(save)),
    ]
    if save.unreadable:
        lines.append(_("Whatever is in the parts that could not be read"))
    return lines or [_("No games yet")]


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
