"""Several devices play, join, export and import in any order, against a plain list of finishes."""

from collections import Counter
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import Rules
from tests.support.simple_players import leftmost, longest_run, play
from tests.web.player import ROUND_42, Player

from .support import by_link, deal, download, records, stock, upload

SINGLES = [5, 52, 90, 457, 814, 1609]
DAYS = [20261219, 20261220]
IN_HAND = [301, 302]
STYLES = [leftmost, longest_run, lambda sight: sight.plays[-1] if sight.plays else "s"]


class Ending(NamedTuple):
    order: int
    deal: int
    moves: str
    score: int | None
    """None for a give-up."""
    had_seen: bool


class Person:
    """What the devices that have joined should have between them."""

    def __init__(self):
        self.endings, self.cards, self.turns = set(), set(), Counter()

    def add(self, other):
        self.endings |= other.endings
        self.cards |= other.cards
        self.turns |= other.turns
        return self

    def figures(self):
        holes = {}
        for ending in sorted(self.endings):
            holes.setdefault(ending.deal, []).append(ending)
        scores, unaided, everything, streak, longest = Counter(), [], [], 0, 0
        for number, endings in holes.items():
            first = endings[0].score
            streak = streak + 1 if first is not None and first <= 5 else 0
            longest = max(longest, streak)
            if finishes := [ending for ending in endings if ending.score is not None]:
                made = [finish.score for finish in finishes]
                scores[made[0] if number in DAYS else min(made)] += 1
                unaided += [] if first is None or finishes[0].had_seen else made[:1]
                everything += made
        bests = [min(found, default=None) for found in (unaided, everything, self.cards)]
        return len(holes), scores, (streak, longest), bests, bool(self.cards)


def figures_of(device):
    golf = records(device).golf
    holes, rounds = golf.best_deals, golf.best_rounds
    found = (holes.unaided, holes.unaided + holes.assisted, rounds.unaided + rounds.assisted)
    bests = [min(scores, default=None) for scores in found]
    return golf.played, golf.scores, golf.streak, bests, golf.rounds


class World:
    def __init__(self, seed):
        self.random, self.order, self.files = Random(seed), count(), []
        self.people = {Player().open("/devices/"): Person() for _ in range(4)}

    def step(self):
        actions = {
            self.single: 8,
            self.daily: 2,
            self.round: 1,
            self.give_up: 3,
            self.turn: 2,
            self.join: 1,
            self.export: 4,
            self.add: 4,
            self.replace: 1,
            self.erase: 1,
            self.new_device: 1,
        }
        (action,) = self.random.choices(list(actions), list(actions.values()))
        action(self.any_device())

    def any_device(self):
        return self.random.choice(list(self.people))

    def single(self, device):
        number = self.random.choice(SINGLES)
        self.finish(self.at_the_start(device, deal(number)), number)

    def daily(self, device):
        number = self.random.choice(DAYS)
        self.finish(self.at_the_start(device, f"/daily/2026-12-{number % 100}/"), number)

    def round(self, device):
        device.open(f"{ROUND_42}&again=1")
        total = 0
        for hole, number in enumerate(round_deals(42)):
            total += self.finish(device.press("next") if hole else device, number)
        self.people[device].cards.add(total)

    def give_up(self, device):
        number = self.random.choice(SINGLES)
        self.at_the_start(device, deal(number)).press("stock").press("new", confirm=1)
        self.ended(device, number, "s", None)

    def turn(self, device):
        number, turns = self.random.choice(IN_HAND), self.people[device].turns
        assert stock(device, deal(number)) == 16 - turns[number]
        device.press("stock")
        turns[number] += 1

    def join(self, device):
        other = self.any_device()
        by_link(device, other)
        gone, both = self.people[device], self.people[other].add(self.people[device])
        self.people = {one: both if who is gone else who for one, who in self.people.items()}

    def export(self, device):
        self.files.append((download(device), Person().add(self.people[device])))

    def add(self, device, **fields):
        file, person = self.random.choice(self.files)
        assert upload(device, file, **fields).status == 200
        self.people[device].add(person)

    def replace(self, device):
        self.people[device].__init__()
        self.add(device, confirm=1)

    def erase(self, device):
        self.people[device].__init__()
        device.post("/reset/", confirm=1)

    def new_device(self, device):
        del self.people[device]
        self.people[Player().open("/devices/")] = Person()

    def at_the_start(self, device, address):
        is_fresh = device.open(address).counts == (35, 16)
        return device if is_fresh else device.press("restart", confirm=1)

    def finish(self, device, number):
        game = play(Game(number, Rules()), self.random.choice(STYLES))
        assert device.batch(game.moves).counts[0] == game.position.left
        self.ended(device, number, game.moves, game.position.score)
        return game.position.score

    def ended(self, device, number, moves, score):
        endings = self.people[device].endings
        had_seen = any(ending.deal == number for ending in endings)
        endings.add(Ending(next(self.order), number, moves, score, had_seen))


@pytest.mark.parametrize("seed", range(4))
def test_every_device_has_the_figures_of_the_plain_list(seed):
    world = World(seed)
    world.export(world.any_device())
    for _ in range(70):
        world.step()
        for device, person in world.people.items():
            assert figures_of(device) == person.figures()
    for device, person in world.people.items():
        assert device.stat("played") == person.figures()[0]
