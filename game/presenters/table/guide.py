"""The guide to a first hole: a line at a time, chosen by what the player has done so far."""

from math import ceil

from django.utils.translation import gettext as _

from ...engine.history import Game
from ...engine.notation import TURN
from ...play.table import Table
from .. import words

# Each is the number of stock turns, after the first play, by which that line has been shown.
_RUN, _KING_RULE = 1, 4
_MOVES_A_LINE = 3


def guide_line(table: Table) -> str:
    if not table.wants_guide:
        return ""
    game = table.game
    if lines := words.game_words(game.rules).guide:
        return _(lines[min(ceil(len(game.moves) / _MOVES_A_LINE), len(lines) - 1)])
    aim = words.aim(table.shown(game.rules.layout.par))
    turns = game.moves.lstrip(TURN).count(TURN)
    if not game.moves.strip(TURN):
        sentences = [aim, first_step(game)]
    elif turns < _RUN and game.position.plays:
        sentences = [_("Another card fits. Keep going, up or down: that is a run.")]
    elif turns < _RUN:
        sentences = [_("Nothing fits now. Tap the stock, the face-down pile, for a new card.")]
    elif turns < _KING_RULE:
        jokers = _("A joker is the exception: it goes on anything.") if game.rules.jokers else ""
        sentences = [words.king_rule_meaning(game.rules.king), jokers]
    else:
        sentences = [_("The cards left when the stock runs out are your score."), aim]
    return " ".join(filter(None, sentences))


def first_step(game: Game) -> str:
    if lines := words.game_words(game.rules).guide:
        return _(lines[0])
    position = game.position
    if not position.waste:
        return _("Start with the front card of any column.")
    if position.plays:
        return _("Tap a card one higher or lower than the face-up pile.")
    return _("Nothing fits yet, so tap the face-down pile.")
