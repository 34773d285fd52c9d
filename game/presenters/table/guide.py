"""The guide to a first hole: a line at a time, chosen by what the player has done so far."""

from django.utils.translation import gettext as _

from ...engine.cards import KING
from ...engine.history import Game
from ...engine.notation import TURN
from ...engine.sight import Sight
from ...play.table import Table
from .. import words

# Each is the number of stock turns, after the first play, by which that lesson has been shown.
_RUN, _KING_RULE, _SCORE = 1, 3, 5


def guide_line(table: Table, sight: Sight) -> str:
    """Empty once there is nothing left to teach."""
    game = table.game
    if not table.wants_guide:
        return ""
    turns = game.moves.lstrip(TURN).count(TURN)
    if turns < _RUN:
        return _first_run(game, sight)
    if turns < _KING_RULE or (sight.top == KING and turns < _SCORE):
        facts = {"rule": words.king_rule_meaning(game.rules.king)}
        # Translators: %(rule)s is a whole sentence, such as "Nothing goes on a King."
        return _("Mind the Kings. %(rule)s") % facts
    if turns < _SCORE:
        return _(
            "When the stock runs out, the cards left are your score. "
            "Lower is better: %(par)s is par, a good player’s usual score."
        ) % {"par": words.signed(game.rules.layout.par)}
    return ""


def _first_run(game: Game, sight: Sight) -> str:
    played = bool(game.moves.strip(TURN))
    if not sight.plays:
        if game.moves:
            return _("Nothing fits now. Tap the stock, the face-down pile, for a new card.")
        return _(
            "Clear the columns onto the waste, the face-up pile. "
            "Nothing fits yet, so tap the face-down stock."
        )
    if played:
        return _("Another card fits. Keep going, up or down: that is a run.")
    return _(
        "Clear the columns onto the waste, the face-up pile. "
        "Tap a front card one rank above or below it."
    )
