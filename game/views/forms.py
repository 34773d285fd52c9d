"""The Settings form."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.conf import settings as site
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from ..engine.layouts import BY_DECKS
from ..engine.rules import KingRule, Rules
from ..play.settings import BACKS, TABLES, Settings
from ..presenters.words import king_rule_name

Choices = Mapping[str, Any]


def _choice(label: Any, choices: Choices | Callable[[], Choices], **options: Any) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect, **options)


def _switch(label: Any, about: Any = "") -> forms.Field:
    return forms.BooleanField(label=label, required=False, help_text=about)


def _king_rules() -> Choices:
    return {king.value: king_rule_name(king) for king in KingRule}


def _languages() -> Choices:
    return {"auto": _("Same as the browser"), **dict(site.LANGUAGES)}


_TABLES = (_("Fairway"), _("Lake"), _("Oak"), _("Night"))
_BACKS = (_("Argyle"), _("Tartan"), _("Shells"), _("Sunrise"))


class SettingsForm(forms.Form):
    table = _choice(_("Table"), dict(zip(TABLES, _TABLES, strict=True)), required=False)
    back = _choice(_("Card back"), dict(zip(BACKS, _BACKS, strict=True)), required=False)
    rule = _choice(_("King rule"), _king_rules)
    language = _choice(_("Language"), _languages)
    highlights = _choice(_("Highlights"), {"gold": _("Gold"), "blue": _("Blue"), "off": _("Off")})
    undo_turns = _switch(_("Undo takes back stock turns"), _("Your records count that as help."))
    cleared_as_zero = _switch(_("Show a cleared table as 0"), _("The records keep the true score."))
    clearable_only = _switch(_("Only deals that can be cleared"), _("Double Golf ignores this."))
    empty_start = _switch(_("Empty start"), _("Any front card may be the first play."))
    jokers = _choice(
        _("Jokers"),
        {
            "0": pgettext_lazy("jokers", "None"),
            "1": pgettext_lazy("jokers", "One"),
            "2": pgettext_lazy("jokers", "Two"),
        },
    )
    decks = _choice(_("Decks"), {"1": pgettext_lazy("decks", "One"), "2": _("Two (Double Golf)")})
    large = _switch(_("Large print"))
    sound = _switch(_("Sound"))
    guide = _switch(_("Guide"), _("Explains your first deal of each game."))
    plain = _switch(_("No golf words or coach"), _("A result says only how many cards are left."))
    left_handed = _switch(_("Left-handed table"), _("The stock goes on the left."))
    four_colours = _switch(_("Four-colour suits"), _("Green clubs and blue diamonds."))
    counting_aid = _switch(_("Counting aid"), _("Shows how many of each rank are unseen."))
    single_keys = _switch(_("Letter and number keys"), _("Tab, the arrows and Enter always work."))

    @classmethod
    def showing(cls, settings: Settings) -> "SettingsForm":
        return cls(initial=_fields_of(settings))

    def shown(self) -> str:
        """The page sends this back, so that it undoes nothing that was chosen elsewhere since."""
        return urlencode({field.name: field.value() for field in self})

    def chosen(self, before: Settings) -> Settings:
        shown = QueryDict(self.data.get("shown"))
        data = _fields_of(before) | {
            name: value
            for name, value in self.cleaned_data.items()
            if str(value) not in ("", shown.get(name))
        }
        layout = BY_DECKS[int(data["decks"])]
        same_names = {name: value for name, value in data.items() if name in Settings._fields}
        return before._replace(**same_names)._replace(
            rules=Rules(KingRule(data["rule"]), data["empty_start"], int(data["jokers"]), layout),
            language="" if data["language"] == "auto" else data["language"],
            highlights=data["highlights"] != "off",
            blue=before.blue if data["highlights"] == "off" else data["highlights"] == "blue",
        )


def _fields_of(settings: Settings) -> dict[str, Any]:
    rules = settings.rules
    return {
        **settings._asdict(),
        "rule": rules.king.value,
        "language": settings.language or "auto",
        "highlights": settings.highlight,
        "empty_start": rules.empty_start,
        "jokers": rules.jokers,
        "decks": rules.layout.decks,
    }
