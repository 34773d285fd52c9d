"""What the script looks up to run ahead of the server: see docs/script.md."""

from typing import NamedTuple

from ...engine.cards import JOKER, RANKS
from ...engine.history import Game
from ...engine.notation import TURN
from ...engine.rules import Rules
from ...play.table import Table

_NO_CARD = "-"


class Lookahead(NamedTuple):
    takes: str
    undo: str
    redo: str
    peek: bool


def lookahead(table: Table) -> Lookahead:
    game = table.game
    undo = _last_run(game) if table.undo_reveals else _since_a_card_was_revealed(game)
    return Lookahead(_takes(game.rules), undo, game.undone, table.undo_reveals)


def _takes(rules: Rules) -> str:
    """For each rank, that rank and then those that fit on it."""
    ranks = range(JOKER + bool(rules.jokers))
    tops = {RANKS[rank]: rank for rank in ranks} | ({_NO_CARD: None} if rules.empty_start else {})
    return " ".join(
        name + "".join(RANKS[rank] for rank in sorted(rules.fitting(top)) if rank in ranks)
        for name, top in tops.items()
    )


def _last_run(game: Game) -> str:
    """With the turn before it, if there was one."""
    return "".join(game.moves.rpartition(TURN)[1:])


def _since_a_card_was_revealed(game: Game) -> str:
    if not game.rules.layout.covers:
        return game.moves.rpartition(TURN)[2]
    earlier = game
    while earlier.moves and not earlier.last_move_revealed:
        earlier = earlier.undo()
    return game.moves[len(earlier.moves) :]
