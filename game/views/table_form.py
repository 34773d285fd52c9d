"""What a table's form, or its script, can post."""

from functools import cached_property
from typing import NamedTuple
from zlib import crc32

import msgspec
from django import forms
from django.utils.translation import gettext as _

from ..encoding.parsing import BadInput
from ..play.presses import Press

SWITCHES = ("highlights", "sound", "guide")


class Asked(NamedTuple):
    revision: str
    """Of the table that the form showed."""
    move: str
    """The value of a button of that name."""
    moves: str
    """Several of those, with spaces between them."""
    confirm: bool
    show: str
    """The name of a dialog."""
    rule: str
    use_link: bool
    switches: dict[str, bool]
    presses: list[Press]
    """These come from the script, with the next two."""
    contact: str
    add: bool
    """The player wants the presses although they predate an erasing."""
    check: int
    """A check value, by which a form that is sent twice is known."""

    @property
    def deals(self) -> bool:
        return self.move in ("new", "keep") or bool(self.rule)


class PressesField(forms.CharField):
    def clean(self, value: str | None) -> list[Press]:
        try:
            return msgspec.json.decode(value or "[]", type=list[Press])
        except (msgspec.DecodeError, UnicodeError) as error:
            raise forms.ValidationError("These are not presses.") from error


def _text() -> forms.CharField:
    return forms.CharField(required=False)


def _switch() -> forms.TypedChoiceField:
    choices = {"on": "on", "off": "off"}
    return forms.TypedChoiceField(
        choices=choices, coerce="on".__eq__, empty_value=None, required=False
    )


class TableForm(forms.Form):
    revision = _text()
    move = _text()
    moves = _text()
    confirm = forms.BooleanField(required=False)
    show = _text()
    rule = _text()
    use_link = forms.BooleanField(required=False)
    highlights = _switch()
    sound = _switch()
    guide = _switch()
    presses = PressesField()
    contact = _text()
    add = forms.BooleanField(required=False)

    @cached_property
    def asked(self) -> Asked:
        """Raises BadInput."""
        if not self.is_valid():
            raise BadInput(_("That is not a move."))
        fields = dict(self.cleaned_data)
        switches = {name: on for name in SWITCHES if (on := fields.pop(name)) is not None}
        check = crc32(ascii([fields | {"contact": ""}, switches]).encode())
        return Asked(**fields, switches=switches, check=check)
