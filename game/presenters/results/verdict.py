"""Who has won a challenge."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...play.table import Table
from .. import words


class Verdict(NamedTuple):
    text: str
    mark: str
    help_taken: str

    @property
    def sentences(self) -> str:
        return words.joined(self.text, self.help_taken)


def verdict(table: Table) -> Verdict | None:
    """It takes what the player would share, so both sides get the same one."""
    match, plain = table.match, table.settings.plain
    finishes = match.finishes if match.decided else ()
    if table.to_share and not match.kind.has_card:
        finishes = (table.to_share,)
    if not (match.challenge and finishes):
        return None
    own = table.shown(sum(finish.score for finish in finishes))
    theirs = table.shown(match.challenge.total)
    if own == theirs:
        bare, full = _("It’s a tie!"), _("It’s a tie: you both scored %(own)s.")
    elif own < theirs:
        bare, full = _("You win this one!"), _("You win this one: %(own)s against %(theirs)s.")
    else:
        bare = _("Your friend wins this one.")
        full = _("Your friend wins this one: %(own)s against %(theirs)s.")
    scores = {"own": words.signed(own), "theirs": words.signed(theirs)}
    help_taken = _("Your friend had help.") if match.challenge.assisted else ""
    return Verdict(bare if plain else full % scores, words.par_mark(own, theirs), help_taken)
