"""A player wanders among links, two tabs, late replies, Back and settings, beside a plain model."""

from copy import deepcopy
from random import Random

import pytest

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import TRIPEAKS, KingRule, Rules
from game.play import links
from game.players import matches

from .player import Player, best_line

WRAP = Rules(KingRule.WRAP)
GAMES = {
    **{f"/?seed={number}&rule=standard": ([number], Rules()) for number in range(1, 7)},
    "/?seed=1&rule=wrap": ([1], WRAP),
    "/?seed=2&game=tripeaks": ([2], TRIPEAKS),
    "/round/42/?rule=standard": (round_deals(42), Rules()),
    "/round/43/?rule=wrap": (round_deals(43), WRAP),
    "/daily/2026-12-21/": ([20261221], Rules()),
    "/daily/2026-11-05/": ([20261105], Rules()),
}
STEPS = 130


class Model:
    """Every started game as a list of holes, and every result, with nothing ever forgotten."""

    def __init__(self):
        self.started, self.done, self.scores, self.given_up = {}, set(), [], 0

    def hole(self, address):
        deals, rules = GAMES[address]
        return self.started.get(address, [Game(deals[0], rules)])[-1]

    def play(self, address, game):
        self.started[address] = [*self.started.get(address, [game])[:-1], game]
        if game.position.over:
            self.scores.append(game.position.score)
            if len(self.started[address]) == len(GAMES[address][0]):
                self.end(address)

    def next_hole(self, address):
        deals, rules = GAMES[address]
        self.started[address].append(Game(deals[len(self.started[address])], rules))

    def give_up(self, address):
        hole = self.hole(address)
        self.given_up += bool(hole.moves) and not hole.position.over
        self.end(address)

    def end(self, address):
        del self.started[address]
        self.done.add(address)


class Wanderer:
    def __init__(self, seed):
        self.player, self.model, self.chance = Player(htmx=True), Model(), Random(seed)
        self.history = [[], []]
        self.forms = [None, None]

    def address(self, tab):
        return self.history[tab][-1].partition("&beat")[0]

    def show(self, tab):
        self.forms[tab] = self.player.open(self.history[tab][-1]).form()

    def open_a_link(self, tab):
        address = self.chance.choice([a for a in GAMES if a not in self.model.done] or [*GAMES])
        (deal, *_), rules = GAMES[address]
        if "seed" in address and self.chance.random() < 0.3:
            address = links.carrying(address, "beat", [Game(deal, rules, best_line(deal, rules))])
        self.history[tab].append(address)
        self.show(tab)

    def go_back(self, tab):
        self.history[tab] = self.history[tab][:-1] or self.history[tab]
        self.show(tab)

    def change_a_setting(self, tab):
        self.player.choose(rule=self.chance.choice(list(KingRule)), left_handed="on")

    def give_up(self, tab):
        if self.model.started:
            address = self.chance.choice(list(self.model.started))
            (row,) = (r for r in self.player.started() if r.address == address)
            self.player.post("/games/", give_up=row.field, confirm=1)
            self.model.give_up(address)

    def play(self, tab):
        """Some moves, or the rest of the hole. They are taken unless the tab is out of date."""
        address, model = self.address(tab), self.model
        if address in model.done:
            return
        before = game = model.hole(address)
        for _ in range(self.chance.choice([1, 3, 99])):
            if legal := game.position.plays or game.position.legal_moves:
                game = game.after(self.chance.choice(legal))
        fresh = self.player.open(self.history[tab][-1]).form()[1]["revision"]
        current = self.forms[tab][1]["revision"] == fresh
        if before.position.over:
            self.player.press("next", self.forms[tab])
        else:
            self.player.batch(game.moves[len(before.moves) :], self.forms[tab])
        self.forms[tab] = self.player.form()
        if current and before.position.over:
            model.next_hole(address)
        elif current:
            model.play(address, game)

    def late_reply(self, tab):
        """The other tab plays on before this tab's reply, and its cookies, arrive."""
        before = deepcopy(self.player.client.cookies)
        self.play(tab)
        late, self.player.client.cookies = self.player.client.cookies, before
        self.play(1 - tab)
        self.player.client.cookies.update(late)

    def check(self):
        model = self.model
        stored = {
            links.address(match.key): [
                *(hole.moves for hole in match.earlier),
                match.hole.game.moves,
            ]
            for match in matches.under_way(self.player.row)
        }
        assert stored == {
            address: [game.moves for game in games] for address, games in model.started.items()
        }
        tallies = self.player.records.tallies.values()
        scores = [score for tally in tallies for score in tally.scores.elements()]
        assert sorted(scores) == sorted(model.scores)
        assert sum(tally.given_up for tally in tallies) == model.given_up


@pytest.mark.parametrize("seed", range(2))
def test_every_started_game_and_every_total_equals_the_models(seed):
    wanderer = Wanderer(seed)
    wanderer.open_a_link(0)
    wanderer.open_a_link(1)
    steps = {
        wanderer.play: 6,
        wanderer.open_a_link: 8,
        wanderer.late_reply: 6,
        wanderer.go_back: 2,
        wanderer.show: 1,
        wanderer.change_a_setting: 1,
        wanderer.give_up: 0.4,
    }
    for _ in range(STEPS):
        (step,) = wanderer.chance.choices(list(steps), list(steps.values()))
        step(wanderer.chance.randrange(2))
        wanderer.check()
    assert len(wanderer.model.scores) > 5


def test_two_finishes_whose_replies_cross_are_both_counted(quick):
    first, second = (
        quick.open(f"/?seed={deal}").press("stock").press("undo").form() for deal in (5, 90)
    )
    before = deepcopy(quick.client.cookies)
    late = quick.batch(best_line(5), first).response.cookies
    quick.client.cookies = before
    quick.batch(best_line(90), second).client.cookies.update(late)
    assert (quick.records.golf.scores, len(quick.history.outcomes)) == ({1: 1, -6: 1}, 2)
