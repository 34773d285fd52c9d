from datetime import date

import pytest

from game.engine.cards import DECK, JOKERS, Card
from game.engine.deals import daily_number, deal, draws
from game.engine.layouts import DOUBLE_GOLF, GOLF
from game.engine.rounds import round_deals
from game.engine.rules import Rules

from .support import REFERENCE


def text(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["deal"])
def test_layouts_agree_with_the_reference(row):
    dealt = deal(int(row["deal"]), Rules())
    assert "/".join(map(text, dealt.columns)) == row["columns"]
    assert (text(dealt.waste), text(dealt.stock)) == (row["waste"], row["stock"])


@pytest.mark.parametrize("number", [0, -1, 2**32])
def test_numbers_out_of_range_have_no_deal(number):
    with pytest.raises(ValueError, match="numbered 1 to"):
        deal(number, Rules())


def test_round_42_opens_with_its_known_deals():
    assert round_deals(42)[:2] == (1721215, 5393483)
    assert len(round_deals(42)) == 9


def test_a_daily_is_numbered_by_its_date():
    assert daily_number(date(2026, 12, 25)) == 20261225


def test_an_empty_start_turns_the_first_waste_card_last():
    usual, empty = deal(5, Rules()), deal(5, Rules(empty_start=True))
    assert empty == (usual.columns, (), usual.stock + usual.waste)


@pytest.mark.parametrize(
    ("layout", "jokers", "stock"),
    [(GOLF, 1, 17), (GOLF, 2, 18), (DOUBLE_GOLF, 0, 40), (DOUBLE_GOLF, 2, 42)],
)
def test_house_rules_cut_the_same_shuffle_of_a_longer_deck(layout, jokers, stock):
    deck = [*DECK * layout.decks, *map(Card.parse, ["XR", "XB"][:jokers])]
    draw = draws(5)
    for i in reversed(range(1, len(deck))):
        j = next(draw) * (i + 1) // 2**32
        deck[i], deck[j] = deck[j], deck[i]
    dealt = deal(5, Rules(jokers=jokers, layout=layout))
    assert [*sum(dealt.columns, ()), *dealt.waste, *reversed(dealt.stock)] == deck
    assert [len(column) for column in dealt.columns] == [layout.depth] * layout.columns
    assert len(dealt.stock) == stock


def test_every_card_parses_back():
    assert all(Card.parse(str(card)) == card for card in DECK + JOKERS)
    with pytest.raises(ValueError, match="not a card"):
        Card.parse("1S")
