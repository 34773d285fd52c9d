"""The guide to a first hole: a line at a time, chosen by what the player has done so far."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.history import Game
from ...engine.notation import TURN
from ...play.table import Table
from .. import words

_MOVES_A_LINE = 3


class GuideLine(NamedTuple):
    """The guide shows the last line whose conditions hold. The script chooses in the same way."""

    text: str
    moves: int = 0
    """At least so many have been made."""
    turns: int = -1
    """At least so many stock turns have followed the first play. Before that it is −1."""
    stuck: bool = False
    """No card fits."""


def guide_lines(table: Table) -> list[GuideLine]:
    if not table.wants_guide:
        return []
    rules = table.match.rules
    if lines := words.game_words(rules).guide:
        return [
            GuideLine(_(line), moves=max((index - 1) * _MOVES_A_LINE + 1, 0))
            for index, line in enumerate(lines)
        ]
    aim = words.aim(table.shown(rules.layout.par))
    jokers = _("A joker is the exception: it goes on anything.") if rules.jokers else ""
    return [
        GuideLine(f"{aim} {_how_to_play(has_waste=not rules.empty_start)}"),
        GuideLine(f"{aim} {_how_to_play(has_waste=True)}", moves=1),
        GuideLine(f"{aim} {_how_to_turn()}", stuck=True),
        GuideLine(_("Another card fits. Keep going, up or down: that is a run."), turns=0),
        GuideLine(
            _("Nothing fits now. Tap the stock, the face-down pile, for a new card."),
            turns=0,
            stuck=True,
        ),
        GuideLine(f"{words.king_rule_meaning(rules.king)} {jokers}".rstrip(), turns=1),
        GuideLine(
            " ".join([_("The cards left when the stock runs out are your score."), aim]), turns=4
        ),
    ]


def guide_line(table: Table) -> str:
    moves, stuck = table.game.moves, not table.game.position.plays
    turns = moves.lstrip(TURN).count(TURN) if moves.strip(TURN) else -1
    holding = (
        line.text
        for line in reversed(guide_lines(table))
        if len(moves) >= line.moves and turns >= line.turns and (stuck or not line.stuck)
    )
    return next(holding, "")


def first_step(game: Game) -> str:
    if lines := words.game_words(game.rules).guide:
        return _(lines[0])
    position = game.position
    return _how_to_play(bool(position.waste)) if position.plays else _how_to_turn()


def _how_to_play(has_waste: bool) -> str:
    if has_waste:
        return _("Tap a card one higher or lower than the face-up pile.")
    return _("Start with the front card of any column.")


def _how_to_turn() -> str:
    return _("Nothing fits yet, so tap the face-down pile.")
