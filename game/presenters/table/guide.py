"""The guide to a first hole: a line at a time, chosen by what the player has done so far."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.cards import JOKER, KING, RANKS
from ...engine.history import Game
from ...engine.notation import TURN
from ...play.table import Table
from .. import words

_MOVES_A_LINE = 3
_TURNS_AN_IDEA = 2


class GuideLine(NamedTuple):
    """The guide shows the last line whose conditions hold. The script chooses in the same way."""

    text: str
    moves: int = 0
    """At least so many have been made."""
    turns: int = -1
    """At least so many stock turns have followed the first play. Before that it is −1."""
    stuck: bool = False
    """No card fits."""
    top: str = ""
    """The rank that is on the waste."""


def guide_lines(table: Table) -> list[GuideLine]:
    if not table.wants_guide:
        return []
    match, rules = table.match, table.match.rules
    if lines := words.game_words(rules).guide:
        return [
            GuideLine(line, moves=max((index - 1) * _MOVES_A_LINE + 1, 0))
            for index, line in enumerate([*map(_, lines), *_minus_scores(table)])
        ]
    aim = "" if match.challenge else words.aim(table.shown(rules.layout.par))
    turn = _("Tap the stock, the face-down pile, for a new card.")
    king = words.joined(words.king_rule_meaning(rules.king), words.joker_exception(rules))
    ideas = [*_golfs_words(table), words.joined(_("You go through the stock only once."), aim)]
    return [
        GuideLine(words.joined(aim, _how_to_play(has_waste=not rules.empty_start))),
        GuideLine(words.joined(aim, _how_to_play(has_waste=True)), moves=1),
        GuideLine(words.joined(aim, _how_to_turn()), stuck=True),
        GuideLine(_("Another card fits. Keep going, up or down: that is a run."), turns=0),
        GuideLine(words.joined(_("Nothing fits."), turn), turns=0, stuck=True),
        *(GuideLine(idea, turns=1 + index * _TURNS_AN_IDEA) for index, idea in enumerate(ideas)),
        GuideLine(king, moves=1, top=RANKS[KING]),
        GuideLine(words.joined(king, turn), moves=1, stuck=True, top=RANKS[KING]),
        GuideLine(_("Any card goes on a joker."), top=RANKS[JOKER]),
    ]


def guide_line(table: Table) -> str:
    moves, position = table.game.moves, table.game.position
    turns = moves.lstrip(TURN).count(TURN) if moves.strip(TURN) else -1
    top = RANKS[position.waste[-1].rank] if position.waste else ""
    holding = (
        line.text
        for line in reversed(guide_lines(table))
        if len(moves) >= line.moves
        and turns >= line.turns
        and not (line.stuck and position.plays)
        and line.top in ("", top)
    )
    return next(holding, "")


def first_step(game: Game) -> str:
    position = game.position
    return _how_to_play(bool(position.waste)) if position.plays else _how_to_turn()


def _golfs_words(table: Table) -> list[str]:
    """Each is explained before a result uses it."""
    if not table.speaks_golf:
        return []
    par = table.shown(table.match.rules.layout.par)
    text = _("The cards left at the end are your score. Aim for %(par)s: golfers call that par.")
    scoring = [text % {"par": words.signed(par)}, *_minus_scores(table)]
    holes = [_("In golf’s words each deal is a hole, and nine of them make a round.")]
    return (scoring[::-1] if par < 0 else scoring) + holes * table.match.kind.has_card


def _minus_scores(table: Table) -> list[str]:
    if table.settings.plain or table.cleared_as_zero or not table.match.rules.has_stock:
        return []
    return [_("Clear the table and you go below zero: minus one for each card still in the stock.")]


def _how_to_play(has_waste: bool) -> str:
    if has_waste:
        return _("Tap a card one higher or lower than the face-up pile.")
    return _("Start with the front card of any column.")


def _how_to_turn() -> str:
    return _("Nothing fits yet, so tap the face-down pile.")
