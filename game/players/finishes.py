"""Whether a finished game is the player's own, and which of their attempts it is."""

from collections.abc import Sequence

from ..encoding.parsing import rules_query
from ..engine.history import Game
from .models import OutcomeRow, Player


def are_first(player: Player, games: Sequence[Game]) -> bool | None:
    """Whether each is its hole's first finish. None unless the player finished them all."""
    wanted = {(game.number, game.moves) for game in games}
    rows = OutcomeRow.objects.of(player).filter(
        deal__in=[game.number for game in games], rules=rules_query(games[0].rules)
    )
    if not wanted <= {*rows.finishes().values_list("deal", "moves")}:
        return None
    return wanted <= {*rows.first_finishes().values_list("deal", "moves")}
