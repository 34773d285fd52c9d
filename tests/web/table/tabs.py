"""A page whose script plays ahead of the server, and sends numbered presses."""

import json

from game.engine.history import Game
from game.engine.rounds import round_deals
from tests.support.simple_players import leftmost, play


class Tab:
    """It starts from the table that the player has open."""

    def __init__(self, player, name="a"):
        match = player.state["match"]
        self.player, self.name, self.form = player, name, player.form()
        self.deals = round_deals(match["number"]) if match["kind"] == "round" else [match["number"]]
        self.hole, self.game = len(match["scores"]) + 1, player.game
        self.assisted = match["assisted"]
        self.pressed, self.waiting = 0, []

    def press(self, *names, waited=0):
        for name in names:
            self.pressed += 1
            place = [self.hole, self.game.moves]
            self.waiting.append([self.name, self.pressed, *place, name, waited, self.assisted])
            self._show(name)
        return self

    def finish(self, waited=0):
        """By the leftmost card that fits."""
        return self.press(*play(self.game, leftmost).moves[len(self.game.moves) :], waited=waited)

    def finish_round(self):
        self.finish()
        while self.hole < len(self.deals):
            self.press("next").finish()
        return self

    def send(self, presses=None, **fields):
        """All of the tab's presses so far, as if no reply had come, unless some are given."""
        text = json.dumps(presses or self.waiting, separators=(",", ":"))
        return self.player.press(form=self.form, presses=text, **fields)

    def send_in_batches(self):
        """A request's body has room for only so many."""
        for start in range(0, len(self.waiting), 150):
            self.send(self.waiting[start : start + 150])
        return self.player

    def _show(self, name):
        game = self.game
        if name == "undo":
            self.game, self.assisted = game.undo(), self.assisted or game.last_move_revealed
        elif name == "restart":
            self.game, self.assisted = game.restart(), self.assisted or game.has_revealed
        elif name in ("next", "give up"):
            self.hole = self.hole + 1 if name == "next" else 1
            self.game, self.assisted = Game(self.deals[self.hole - 1], game.rules), False
        elif name != "deal":
            self.game = game.after(name)
