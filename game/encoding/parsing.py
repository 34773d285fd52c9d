"""Deal numbers, rules and addresses, as people type and paste them."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import product, starmap
from typing import Any, Literal, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from ..engine.deals import LAST_NUMBER
from ..engine.layouts import BY_DECKS
from ..engine.rules import RELATIVES, KingRule, Rules

T = TypeVar("T")

RULE_FIELDS = ("game", "rule", "start", "jokers", "decks")
_LONGEST_NUMBER = 40
_DIGITS = re.compile(r"\d+|\d{1,3}(?:[, '’]\d{3})+|\d{1,2}(?:,\d\d)+,\d{3}")
# What ends a sentence or closes a bracket or a quotation, plain or percent-encoded. Django may
# have added a slash behind it.
_STUCK_ON = re.compile(
    r"(?:[.,;:!?)\]}>'\"*]|%(?:2[01279AC]|3[ABEF]|[57]D|C2%[AB][0B]|E2%80%(?:9[89CD]|A6)"
    r"|E3%80%82))+(?=/?$)",
    re.IGNORECASE,
)

_NOT_A_NUMBER = {
    "deal": gettext_noop("%(typed)s is not a deal number: use digits."),
    "round": gettext_noop("%(typed)s is not a round number: use digits."),
}
_TOO_SMALL = {
    "deal": gettext_noop("There is no deal 0: the number is too small."),
    "round": gettext_noop("There is no round 0: the number is too small."),
}
_NOT_A_CHOICE = {
    "game": gettext_noop("%(typed)s is not one of our games. Use golf, tripeaks or blackhole."),
    "rule": gettext_noop("%(typed)s is not a King rule. Use standard, queen or wrap."),
    "start": gettext_noop("%(typed)s is not a way to start the waste. Use card or empty."),
    "jokers": gettext_noop("%(typed)s is not a number of jokers. Use 0, 1 or 2."),
    "decks": gettext_noop("%(typed)s is not a number of decks. Use 1 or 2."),
}

_GAMES: dict[str, Rules | None] = {"golf": None, **RELATIVES}
_KING_RULES = {king.value: king for king in KingRule}
_STARTS = {"card": False, "empty": True}
_JOKERS = {"0": 0, "1": 1, "2": 2}
_DECKS = {str(decks): layout for decks, layout in BY_DECKS.items()}


class BadInput(ValueError):
    """Its text names the cause, in words for the player."""


def without_punctuation(address: str) -> str:
    """A link as it was before a sentence's punctuation stuck to its end."""
    bare = _STUCK_ON.sub("", address)
    return bare.removesuffix("/") if bare != address and bare.endswith("//") else bare


def parse_number(text: str, noun: Literal["deal", "round"] = "deal") -> int:
    text = _clean(text)
    digits = text.removeprefix("#").lstrip()
    if not digits:
        fault = _("The number is missing.")
    elif len(digits) > _LONGEST_NUMBER:
        fault = _("That number is too long.")
    elif re.fullmatch(r"[-−]\d+", digits):
        fault = _("%(typed)s is negative.")
    elif re.fullmatch(r"\d+(\.\d+)+|\d+,\d\d?", digits):
        fault = _("%(typed)s could be a decimal. Write a whole number, in digits alone.")
    elif not _DIGITS.fullmatch(digits):
        fault = _(_NOT_A_NUMBER[noun])
    elif (number := int(re.sub(r"\D", "", digits))) > LAST_NUMBER:
        fault = _("%(typed)s is too large.")
    elif not number:
        fault = _(_TOO_SMALL[noun])
    else:
        return number
    numbering = _("Deals and rounds are numbered 1 to %(last)d.") % {"last": LAST_NUMBER}
    raise BadInput(f"{fault % {'typed': _quoted(text)}} {numbering}")


def parse_rules(fields: Mapping[str, Any], default: Rules) -> Rules:
    """The rules that RULE_FIELDS name, the rest as in the default."""
    relative = _choice(fields, "game", _GAMES, None)
    base = relative or default
    layouts = {**_DECKS, "1": relative.layout} if relative else _DECKS
    rules = Rules(
        _choice(fields, "rule", _KING_RULES, base.king),
        _choice(fields, "start", _STARTS, base.empty_start),
        _choice(fields, "jokers", _JOKERS, base.jokers),
        _choice(fields, "decks", layouts, base.layout),
    )
    if relative and rules.king is not relative.king:
        raise BadInput(
            _("TriPeaks and Black Hole have no choice of King rule: King and Ace always join.")
        )
    if relative and rules != relative:
        raise BadInput(_("A house rule is for Golf only. TriPeaks and Black Hole take none."))
    return rules


def rules_fields(rules: Rules) -> dict[str, str]:
    """The rules as a link or a form names them."""
    if rules.relative:
        return {"game": rules.layout.name}
    fields = {
        "rule": rules.king.value,
        "start": "empty" if rules.empty_start else "",
        "jokers": str(rules.jokers or ""),
        "decks": str(rules.layout.decks) if rules.layout.decks > 1 else "",
    }
    return {name: value for name, value in fields.items() if value}


def rules_query(rules: Rules) -> str:
    return "&".join(map("=".join, rules_fields(rules).items()))


_EVERY_GOLF = product(KingRule, _STARTS.values(), _JOKERS.values(), _DECKS.values())
RULES_BY_QUERY = {
    rules_query(rules): rules for rules in (*starmap(Rules, _EVERY_GOLF), *RELATIVES.values())
}
"""The database and the exported file name rules as links do."""


def _choice(fields: Mapping[str, Any], name: str, choices: Mapping[str, T], default: T) -> T:
    typed: str = fields.get(name) or ""
    word = typed if not typed or typed in choices else _clean(typed)
    if not word:
        return default
    if word.lower() not in choices:
        raise BadInput(_(_NOT_A_CHOICE[name]) % {"typed": _quoted(word)})
    return choices[word.lower()]


def _clean(text: str) -> str:
    """Fold wide digits and odd spaces, and drop the invisible marks that come with a paste."""
    text = unicodedata.normalize("NFKC", text)
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def _quoted(text: str) -> str:
    text = "".join(c if c.isprintable() else "?" for c in text)
    # Translators: your language's quotation marks, round something that the player typed.
    return _("“%(text)s”") % {"text": f"{text[:24]}…" if len(text) > 24 else text}
