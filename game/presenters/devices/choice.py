"""The choice between games that a merge of two saves may need."""

from typing import NamedTuple

from ...play.merging import MustChoose
from ..records.shelf import ShelfRow, shelf_row


class GameToLetGo(NamedTuple):
    name: str
    row: ShelfRow


class ChoiceOfGames(NamedTuple):
    same_game: bool
    games: list[GameToLetGo]
    address: str
    fields: list[tuple[str, str]]


def choice_of_games(
    clash: MustChoose, address: str, fields: list[tuple[str, str]]
) -> ChoiceOfGames:
    games = [GameToLetGo(one.name, shelf_row(one.match)) for one in clash.choices]
    if clash.same_game:
        # Choosing one of the two lets the other go.
        games = [
            game._replace(name=other.name) for game, other in zip(games, games[::-1], strict=True)
        ]
    return ChoiceOfGames(clash.same_game, games, address, fields)
