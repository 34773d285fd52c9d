"""The Hint button."""

from .. import background
from ..engine.coach.explain import explain
from ..engine.coach.reasons import Prospects
from ..engine.hint.open_deal import last_chance
from ..engine.history import Game
from ..play.table import Table
from ..presenters.coach.reasons import brief_advice
from ..presenters.table.reply import Reply


def hint(table: Table) -> Reply:
    """It changes nothing. May raise Busy."""
    sight = table.game.position.sight
    found = background.run(explain, sight)
    undo = _moves_since_last_chance(table.game) if found.reason == Prospects(clears=False) else 0
    return Reply(
        notice=brief_advice(found, sight),
        hint=found.move,
        plan=found.run,
        undo=undo,
        lesson=found.lesson or 0,
    )


def _moves_since_last_chance(game: Game) -> int:
    chance = background.run(last_chance, game)
    return len(game.moves) - chance.step if chance else 0
