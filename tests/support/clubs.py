"""A club member on a real server."""

from datetime import UTC, datetime

from game.engine.deals import daily_number
from game.engine.history import Game
from tests.support.client import Browser, WireReply, tags


def played_out(number: int) -> Game:
    """By the first legal move each time."""
    game = Game(number)
    while not game.position.over:
        game = game.after(game.position.legal_moves[0])
    return game


class Member(Browser):
    def found(self, name: str = "The Smiths", nickname: str = "Ann") -> str:
        self.get("/clubs/")
        return str(self.send("/clubs/", name=name, nickname=nickname).headers["Location"])

    def join(self, club: str, nickname: str) -> WireReply:
        self.get(club)
        return self.send(club, nickname=nickname)

    def reach_last_move(self) -> str:
        """Play today's deal all but its last move, which is returned."""
        today = datetime.now(UTC).date()
        address, game = f"/daily/{today}/", played_out(daily_number(today))
        *moves, last = ("stock" if move == "s" else move for move in game.moves)
        revision = tags(self.get(address).text, 'name="revision"')[0]["value"]
        self.send(address, revision=revision, moves=" ".join(moves))
        self.get(address)
        return last

    def scores(self, club: str) -> dict[str, str | None]:
        rows = tags(self.get(club).text, " data-member=")
        return {row["data-member"]: row.get("data-score") for row in rows}
