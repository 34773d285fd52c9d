"""The script deals as the engine does."""

import json

from game.encoding.parsing import RULES_BY_QUERY
from game.engine.deals import LAST_NUMBER, deal
from game.engine.rounds import round_deals
from tests.engine.support import REFERENCE

NUMBERS = [1, 2, 42, 20261225, 2**31 - 1, 2**31, LAST_NUMBER]

CALL_EACH = """async ([name, calls]) => {
  const deals = await import(document.querySelector("link[href*='/js/deals.']").href);
  return JSON.stringify(calls.map((details) => deals[name](...details)));
}"""


def in_script(player, name, calls):
    return json.loads(player.visit("/rules/").page.evaluate(CALL_EACH, [name, calls]))


def test_the_reference_deals(player):
    dealt = in_script(player, "deal", [[int(row["deal"]), "rule=standard"] for row in REFERENCE])
    for row, cards in zip(REFERENCE, dealt, strict=True):
        assert "/".join(map(" ".join, cards["piles"].values())) == row["columns"]
        assert (cards["waste"], cards["stock"]) == (row["waste"].split(), row["stock"].split())


def test_every_layout_and_house_rule(player):
    calls = [[number, query] for query in RULES_BY_QUERY for number in NUMBERS]
    for (number, query), cards in zip(calls, in_script(player, "deal", calls), strict=True):
        rules = RULES_BY_QUERY[query]
        columns, waste, stock = deal(number, rules)
        piles = zip(rules.layout.places, columns, strict=True)
        assert cards == {
            "piles": {place: list(map(str, pile)) for place, pile in piles},
            "waste": list(map(str, waste)),
            "stock": list(map(str, stock)),
        }


def test_the_holes_of_rounds(player):
    holes = in_script(player, "roundDeals", [[number] for number in NUMBERS])
    assert list(map(tuple, holes)) == list(map(round_deals, NUMBERS))
