"""Why the hint advises a move, in the players' words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from ...engine.cards import ACE, JOKER, KING, Card
from ...engine.coach import reasons
from ...engine.coach.explain import Explanation
from ...engine.coach.reasons import Reason
from ...engine.hint.runs import front
from ...engine.notation import TURN
from ...engine.sight import Sight
from ..words import any_of_rank, card_name, rank_name, signed

_PLURALS = {
    ACE: gettext_noop("Aces"),
    KING - 2: gettext_noop("Jacks"),
    KING - 1: gettext_noop("Queens"),
    KING: gettext_noop("Kings"),
    JOKER: gettext_noop("jokers"),
}
_PROSPECTS = {
    True: gettext_noop("The table can still be cleared."),
    False: gettext_noop("No way to clear the table is left."),
    None: gettext_noop("Whether the table can be cleared is not known."),
}


def advice(explanation: Explanation, sight: Sight) -> str:
    move, _run, reason = explanation
    if reason == reasons.NothingFits():
        return why(reason)
    if move == TURN:
        return " ".join((_("Turn the stock."), why(reason)))
    play = _("Play the %(card)s.") % {"card": card_name(front(sight, move))}
    return f"{play} {why(reason)}"


def why(reason: Reason) -> str:
    match reason:
        case reasons.NothingFits():
            return _("Nothing fits, so turn the stock.")
        case reasons.OnlyMove():
            return _("It is the only move.")
        case reasons.Clears():
            return _("That way you clear the table.")
        case reasons.Prospects(clears):
            return _(_PROSPECTS[clears])
        case reasons.StartsRun(length):
            return _("It starts a run of %(length)d.") % {"length": length}
        case reasons.LongerRun(length, rival, other):
            text = _("It starts a run of %(length)d. The %(card)s gives only %(other)d.")
            return text % {"length": length, "card": card_name(rival), "other": other}
        case reasons.TurnsUp(count):
            text = ngettext(
                "That way you turn up %(count)d card.",
                "That way you turn up %(count)d cards.",
                count,
            )
            return text % {"count": count}
        case reasons.Digs(rival):
            return _("Its column is taller than that of the %(card)s.") % {"card": card_name(rival)}
        case reasons.AsGood(rival):
            return _as_good(rival)
        case reasons.Ahead(rival, strokes):
            return _ahead(rival, strokes)
        case reasons.Frees():
            return _frees(reason)
        case reasons.Needed():
            return _needed(reason)
        case reasons.Sheds():
            return _sheds(reason)
        case reasons.SetsUp():
            return _sets_up(reason)
        case reasons.MoreChances():
            return _more_chances(reason)


def _plural(rank: int) -> str:
    if rank in _PLURALS:
        return _(_PLURALS[rank])
    # Translators: several cards of a numbered rank, as in "Both 7s fit".
    return _("%(rank)ss") % {"rank": rank_name(rank)}


def _as_good(rival: Card | None) -> str:
    if rival is None:
        return _("Turning the stock is about as good.")
    return _("The %(card)s is about as good.") % {"card": card_name(rival)}


def _ahead(rival: Card | None, strokes: float) -> str:
    facts = {"strokes": signed(strokes, 1), "card": rival and card_name(rival)}
    if rival is None:
        return _("On average that scores %(strokes)s better than turning the stock.") % facts
    return _("On average that scores %(strokes)s better than the %(card)s.") % facts


def _frees(reason: reasons.Frees) -> str:
    first, *others = (rank_name(card.rank) for card in reason.freed)
    facts = {"ranks": _plural(reason.rank), "first": first, "length": reason.length}
    if not others:
        # Translators: "Both 7s fit. This one frees the 6 for a run of 4."
        text = _("Both %(ranks)s fit. This one frees the %(first)s for a run of %(length)d.")
        return text % facts
    text = _(
        "Both %(ranks)s fit. This one frees the %(first)s and %(second)s for a run of %(length)d."
    )
    return text % (facts | {"second": others[0]})


def _needed(reason: reasons.Needed) -> str:
    needy, kept = reason.needy, {"kept": card_name(reason.kept)}
    if len(needy) == 1:
        # Translators: "Keep the Queen of hearts: the King of clubs still needs one."
        text = _("Keep the %(kept)s: the %(card)s still needs one.")
        return text % (kept | {"card": card_name(needy[0])})
    # Translators: "Keep the Queen of hearts: the Kings still need one, and 3 are left."
    text = _("Keep the %(kept)s: the %(ranks)s still need one, and %(count)d are left.")
    return text % {**kept, "count": len(needy), "ranks": _plural(needy[0].rank)}


def _sheds(reason: reasons.Sheds) -> str:
    card = {"card": card_name(reason.card)}
    if reason.chances:
        return _("That rids you of the %(card)s, which fits on only one unseen card.") % card
    return _("That rids you of the %(card)s, which fits on no unseen card.") % card


def _sets_up(reason: reasons.SetsUp) -> str:
    facts = {"turned": any_of_rank(reason.turned.rank), "length": reason.length}
    if reason.kept is None:
        # Translators: %(turned)s is such as "a 6".
        return _("If %(turned)s turns up next, you have a run of %(length)d.") % facts
    text = _("Keep the %(card)s: if %(turned)s turns up next, you have a run of %(length)d.")
    return text % (facts | {"card": card_name(reason.kept)})


def _more_chances(reason: reasons.MoreChances) -> str:
    text = ngettext(
        "Then %(count)d unseen card gives you a play, against %(other)d the other way.",
        "Then %(count)d unseen cards give you a play, against %(other)d the other way.",
        reason.chances,
    )
    return text % {"count": reason.chances, "other": reason.rival_chances}
