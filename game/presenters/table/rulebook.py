"""All that the script looks up to deal, play and word a game with no server: see docs/script.md."""

from itertools import product
from typing import Any

from django.template.loader import render_to_string

from ...encoding.parsing import RULES_BY_QUERY
from ...engine.cards import DECK, JOKER, JOKERS, RANKS
from ...engine.layouts import Layout
from ...engine.position import Position
from ...engine.rules import KingRule, Rules
from .. import words
from .cards import Place, face, place_markup
from .dialogs import NewGame, Restart, Stake
from .places import Stock, layout_name, unseen_ranks
from .sentences import sentences

_YES_OR_NO = (False, True)


def rulebook() -> dict[str, Any]:
    every_rules = RULES_BY_QUERY.values()
    largest_stock = max(len(rules.deck) - rules.layout.size for rules in every_rules)
    largest_table = max(rules.layout.size for rules in every_rules)
    return {
        "deck": list(map(str, DECK)),
        "jokers": list(map(str, JOKERS)),
        "ranks": RANKS,
        "takes": {king.value: _takes(Rules(king)) for king in KingRule},
        "kings": {king.value: words.king_rule_meaning(king) for king in KingRule},
        "layouts": {layout_name(rules.layout): _layout(rules) for rules in every_rules},
        "rules": {query: _rules(rules) for query, rules in RULES_BY_QUERY.items()},
        "faces": {str(card): face(card) for card in (*DECK, *JOKERS)},
        "stockLabels": [Stock(size).turn_label for size in range(largest_stock + 1)],
        "outcomes": {n: words.outcome(n) for n in range(-largest_stock, largest_table + 1)},
        "aims": {rules.layout.par: words.aim(rules.layout.par) for rules in every_rules},
        "words": sentences(),
        "markup": _markup(),
    }


def _takes(rules: Rules) -> dict[str, str]:
    """The ranks that fit on each rank, and under "" those that fit on an empty waste."""
    tops = {"": None} | {RANKS[rank]: rank for rank in range(JOKER + 1)}
    return {
        name: "".join(RANKS[rank] for rank in sorted(rules.fitting(top)))
        for name, top in tops.items()
    }


def _layout(rules: Rules) -> dict[str, Any]:
    layout = rules.layout
    return {
        "name": words.game_name(rules),
        "relative": rules.relative,
        "places": layout.places,
        "depth": layout.depth,
        "decks": layout.decks,
        "starter": layout.starter and str(layout.starter),
        "coveredBy": _covered_by(layout),
        "par": layout.par,
        "solvable": layout.solvable,
        "dealsClear": layout.deals_clear,
        "markup": "".join(place_markup(Place(layout, move, ())) for move in layout.places),
    }


def _covered_by(layout: Layout) -> dict[str, list[str]]:
    places = layout.places
    return {places[at]: [places[one] for one in covers] for at, covers in layout.covers.items()}


def _rules(rules: Rules) -> dict[str, Any]:
    return {
        "layout": layout_name(rules.layout),
        "king": rules.king.value,
        "jokers": rules.jokers,
        "wasteSize": int(not rules.empty_start),
        "houseRules": words.house_rules(rules),
        "unusual": {king.value: words.unusual_rules(rules, Rules(king)) for king in KingRule},
    }


def _markup() -> dict[str, str]:
    """A question has a form for each set of answers that its words depend on."""
    markup = {"parts": _render("parts/for_script"), "result": _render("results/ahead")}
    for jokers in _YES_OR_NO:
        ranks = unseen_ranks(Position.opening(1, Rules(jokers=jokers)).sight)
        markup[f"unseen {jokers:d}"] = _render("table/unseen", ranks=ranks)
    for one, other in product(_YES_OR_NO, repeat=2):
        new = NewGame("{question}", Stake("{game}", counts_as_lost=one), offers_relaxed=other)
        markup[f"new {one:d} {other:d}"] = _render("table/dialogs/new", dialog=new)
        restart = Restart(mulligan=one, assists=other)
        markup[f"restart {one:d} {other:d}"] = _render("table/dialogs/restart", dialog=restart)
    return markup


def _render(name: str, **context: object) -> str:
    return " ".join(render_to_string(f"game/{name}.html", context).split())
