"""What a save holds, for the pages that move it or would replace it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...play import shelf
from ...save.model import Save
from .. import words


class Transfer(NamedTuple):
    own_code: str
    error: str = ""
    code: str = ""


class Question(NamedTuple):
    """Asked before a reset or an import."""

    here: list[str]
    seen: str
    """The save's fingerprint when this was asked."""
    changed: bool
    """It is asked again, because the save changed meanwhile."""
    in_clubs: bool
    arriving: Sequence[str] = ()
    code: str = ""
    brings_clubs: bool = False
    loses_clubs: bool = False


class Replacement(NamedTuple):
    """Asked before anything that cannot be read is replaced."""

    address: str
    pending: Sequence[tuple[str, str]]


def contents(save: Save) -> list[str]:
    save.check()
    records = save.standing
    tallies = list(records.tallies.items())
    played = sum(tally.played for _rules, tally in tallies)
    won = sum(tally.won(rules.layout.par) for rules, tally in tallies)
    days, achievements = records.dailies.finished, len(records.achievements)
    games = ngettext(
        "%(played)d game played, %(won)d won", "%(played)d games played, %(won)d won", played
    )
    lines = [
        games % {"played": played, "won": won},
        ngettext("%(count)d daily deal", "%(count)d daily deals", days) % {"count": days},
        ngettext("%(count)d achievement", "%(count)d achievements", achievements)
        % {"count": achievements},
        *(_("Started: %(game)s") % {"game": words.progress(m)} for m in shelf.under_way(save)),
    ]
    return (
        [*lines, _("Whatever is in the parts that could not be read")] if save.unreadable else lines
    )
