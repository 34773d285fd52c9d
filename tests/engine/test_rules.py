import pytest

from game.engine.cards import JOKER, RANKS
from game.engine.rules import KingRule, Rules
from game.engine.scoring import final_score

MIDDLE = dict(
    zip(
        "23456789TJQ",
        ["A3", "24", "35", "46", "57", "68", "79", "8T", "9J", "TQ", "JK"],
        strict=True,
    )
)
GOES_ON = {
    KingRule.STANDARD: {**MIDDLE, "A": "2", "K": ""},
    KingRule.QUEEN: {**MIDDLE, "A": "2", "K": "Q"},
    KingRule.WRAP: {**MIDDLE, "A": "2K", "K": "AQ"},
}


@pytest.mark.parametrize("king", KingRule)
def test_every_pair_of_ranks(king):
    fitting = {
        RANKS[top]: "".join(RANKS[rank] for rank in range(13) if Rules(king).fits(rank, on=top))
        for top in range(13)
    }
    assert fitting == GOES_ON[king]


@pytest.mark.parametrize("king", KingRule)
def test_a_joker_is_wild_both_ways_and_an_empty_waste_takes_anything(king):
    fits = Rules(king).fits
    assert all(fits(JOKER, r) and fits(r, JOKER) and fits(r, None) for r in range(14))


def test_spare_stock_counts_only_at_a_cleared_table():
    assert [final_score(3, 0), final_score(0, 0), final_score(0, 6)] == [3, 0, -6]
