"""The four buttons that step through a line of play."""

from typing import NamedTuple

from django.utils.translation import pgettext


class StepButton(NamedTuple):
    key: str
    label: str
    step: int
    idle: bool
    """It leads to where the player is."""


def step_buttons(step: int, last: int) -> list[StepButton]:
    buttons = (
        ("first", pgettext("step of a review", "Start"), 0),
        ("back", pgettext("step of a review", "Back"), max(step - 1, 0)),
        ("next", pgettext("step of a review", "Next"), min(step + 1, last)),
        ("last", pgettext("step of a review", "End"), last),
    )
    return [StepButton(key, label, to, to == step) for key, label, to in buttons]
