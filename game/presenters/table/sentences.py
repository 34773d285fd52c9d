"""The sentences that the script says. It fills in the names in braces."""

import re

from django.utils.translation import gettext as _

from ..words import KINDS
from .notice import less_relaxed


def sentences() -> dict[str, str]:
    said = _of_cards() | _of_games() | _of_saving()
    said |= {f"relaxed {kind}": text for kind, text in less_relaxed().items()}
    for kind, words in KINDS.items():
        said |= {f"{name} {kind.name}": _(text) for name, text in words._asdict().items()}
    return {name: re.sub(r"%\((\w+)\)[sd]", r"{\1}", text) for name, text in said.items()}


def _of_cards() -> dict[str, str]:
    return {
        "front": _("%(card)s, %(place)s"),
        "fitting": _("%(card)s, %(place)s, fits"),
        "empty": _("empty, %(place)s"),
        # Translators: for screen readers, the other cards of a column.
        "behind": _("Behind it: %(cards)s"),
        "played": _("Played %(card)s."),
        "turned": _("Turned %(card)s. %(stock)s in the stock."),
        # Translators: for screen readers. The card is now on top of the waste.
        "undone": _("Undone. On top: %(card)s."),
        # Translators: for screen readers, the number of cards still on the table.
        "remaining": _("Left: %(left)s."),
        "stuck": _("No more moves. Cards left: %(left)s."),
        "cleared": _("Table cleared: no cards left!"),
        "no first move": _("This deal has no first move."),
        "does not count": _("It does not count in your records."),
        "refused": _("That move is not allowed."),
    }


def _of_games() -> dict[str, str]:
    return {
        "site": _("Golf Solitaire"),
        "hole": _("Hole %(hole)d of %(holes)d"),
        "plain hole": _("Deal %(hole)d of %(holes)d"),
        "today": _("Today’s deal"),
        "one deal": _("One deal"),
        "total": _("Total %(total)s"),
        "score": _("Score %(score)s"),
        "over": _("%(strokes)d over par"),
        "under": _("%(strokes)d under par"),
        "level": _("exactly par"),
        "round over": _("You finished the round with %(total)s"),
        "next": _("Next hole"),
        "plain next": _("Next deal"),
        "about": _("Deal %(deal)s."),
        "about round": _("Deal %(deal)s, in round %(round)s."),
        "now": _("Play today’s deal"),
    }


def _of_saving() -> dict[str, str]:
    return {
        "unsaved": _("Moves not saved yet. Play on."),
        "in memory": _("Play on, but keep this page open: closing it would lose your last moves."),
        "not taken": _("The site is not taking moves just now. They wait here, so play on."),
        "sign in": _("Your network wants you to sign in before your moves can be saved."),
        "saved": _("Your moves are saved."),
        "saved a hole": _("Your moves are saved, and the deal that you finished counts."),
        # Translators: the number is always 2 or more.
        "saved holes": _("Your moves are saved, and the %(count)d deals that you finished count."),
        "waiting": _("Waiting for the server…"),
        "needs connection": _("That needs a connection."),
        "offline": _("No connection. Try again in a moment."),
        "copied": _("Copied."),
        "selected": _("Selected, ready for you to copy."),
    }
