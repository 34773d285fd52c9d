"""The keys of a table. A key that names a place plays it, so a command on it needs Shift."""

from typing import NamedTuple

from ...engine.rules import Rules


class Keys(NamedTuple):
    last_digit: str
    last_letter: str
    """Empty when digits name every place."""
    has_stock: bool
    template: str = "game/table/dialogs/keys.html"


def keys(rules: Rules) -> Keys:
    places = rules.layout.places
    last_letter = "" if places[-1].isdigit() else places[-1].upper()
    return Keys(places[:9][-1], last_letter, rules.has_stock)
