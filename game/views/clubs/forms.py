"""The forms that name a club and its members."""

from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from ...clubs import names
from ...clubs.refusals import NicknameTaken

LONGEST_NAME = 60
LONGEST_NICKNAME = 40


class NameField(forms.CharField):
    """Not max_length, with which a browser would cut a pasted name short and say nothing."""

    def __init__(self, longest: int, autocomplete: str, **options: Any) -> None:
        attributes = {"dir": "auto", "spellcheck": "false", "autocomplete": autocomplete}
        super().__init__(
            validators=[MaxLengthValidator(longest)], widget=forms.TextInput(attributes), **options
        )

    def to_python(self, value: str | None) -> str:
        return names.tidy(value or "")


class ClubForm(forms.Form):
    def __init__(self, data: QueryDict | None, initial: dict[str, str] | None = None) -> None:
        super().__init__(data, initial=initial, auto_id=True, label_suffix="")

    def decline(self, refusal: Exception) -> None:
        self.add_error("nickname" if isinstance(refusal, NicknameTaken) else None, str(refusal))


class ClubNameForm(ClubForm):
    name = NameField(
        LONGEST_NAME,
        autocomplete="off",
        label=_("The club’s name"),
        error_messages={
            "required": _("Type a name for the club."),
            "max_length": _("A club’s name can have up to %(limit_value)d characters."),
        },
    )


class NicknameForm(ClubForm):
    nickname = NameField(
        LONGEST_NICKNAME,
        autocomplete="nickname",
        label=_("Your nickname"),
        error_messages={
            "required": _("Type a nickname."),
            "max_length": _("A nickname can have up to %(limit_value)d characters."),
        },
    )


class FoundingForm(NicknameForm, ClubNameForm):
    pass
