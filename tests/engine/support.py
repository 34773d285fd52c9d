"""Reference deals and Hypothesis strategies."""

import csv
from pathlib import Path

from hypothesis import strategies as st

from game.engine.deals import LAST_NUMBER
from game.engine.history import Game
from game.engine.layouts import BY_DECKS, GOLF
from game.engine.rules import KingRule, Rules

REFERENCE = list(csv.DictReader(Path(__file__).with_name("deals.csv").read_text().splitlines()))

numbers = st.integers(1, LAST_NUMBER)
any_rules = st.builds(
    Rules,
    st.sampled_from(KingRule),
    st.booleans(),
    st.integers(0, 2),
    st.sampled_from(list(BY_DECKS.values())),
)
one_deck_rules = any_rules.map(lambda rules: rules._replace(layout=GOLF))


@st.composite
def games(draw, rules=any_rules, finished=False):
    """A legal game, at any point or played to its end."""
    game = Game(draw(numbers), draw(rules))
    length = 200 if finished else draw(st.integers(0, 60))
    chance = draw(st.randoms(use_true_random=True))
    while len(game.moves) < length and not game.position.over:
        sight = game.position.sight
        game = game.after(chance.choice(sight.legal_moves + sight.plays * 3))
    return game
