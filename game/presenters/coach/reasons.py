"""Why the coach advises a run, in the players' words."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from ...engine.cards import ACE, JOKER, KING, Card
from ...engine.coach import reasons
from ...engine.coach.explain import Explanation
from ...engine.coach.reasons import Reason
from ...engine.hint.runs import after, cards_of, front, turned_up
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
    """The run, and the reason, which counts on the whole of it."""
    return f"{_instruction(explanation.run, sight)} {why(explanation.reason)}"


def brief_advice(explanation: Explanation, sight: Sight) -> str:
    """For the few lines under the table, where the cards show the rest of the run by number."""
    match reason := explanation.reason:
        case reasons.NothingFits():
            return why(reason)
        case reasons.SetsUp(turned, run):
            # Translators: %(turned)s is such as "a 6".
            text = _("If %(turned)s turns up after this run, you have a run of %(length)d.")
            if not explanation.run:
                text = _("If %(turned)s turns up next, you have a run of %(length)d.")
            because = text % {"turned": any_of_rank(turned.rank), "length": len(run)}
        case reasons.Strands():
            because = _what_strands(reason)
        case _:
            because = why(reason)
    return f"{_first_move(explanation.run, sight)} {because}"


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
        case reasons.LongerRun():
            return _longer_run(reason)
        case reasons.Frees():
            return _frees(reason)
        case reasons.Digs(height, other):
            text = _("That shortens a column of %(height)d, and the other way one of %(other)d.")
            return text % {"height": height, "other": other}
        case reasons.Empties(last):
            text = _("Keep the %(card)s: without it, its column is empty and gives you no play.")
            return text % {"card": card_name(last)}
        case reasons.MoreChances():
            return _more_chances(reason)
        case reasons.SetsUp():
            return _sets_up(reason)
        case reasons.Sheds():
            return _sheds(reason)
        case reasons.Strands():
            return _strands(reason)
        case reasons.TurnsUp(count):
            text = ngettext(
                "That way you turn up %(count)d card.",
                "That way you turn up %(count)d cards.",
                count,
            )
            return text % {"count": count}
        case reasons.AsGood(rival):
            return _as_good(rival)
        case reasons.Ahead(rival, strokes):
            return _ahead(rival, strokes)


def _first_move(run: str, sight: Sight) -> str:
    if not run:
        return _("Turn the stock.")
    return _("Play the %(card)s.") % {"card": card_name(front(sight, run[0]))}


def _instruction(run: str, sight: Sight) -> str:
    text = _first_move(run, sight)
    if len(run) > 1:
        first, *rest = cards_of(sight, run)
        names = {"card": card_name(first), "ranks": _ranks(rest)}
        if not sight.rules.hides_cards:
            return _("Play the %(card)s, and follow the numbers.") % names
        # Translators: "Play the 10 of spades, then Jack, Queen, King."
        text = _("Play the %(card)s, then %(ranks)s.") % names
    stops = run and sight.stock and after(sight, run).plays and not turned_up(sight, run)
    return " ".join((text, _("Stop there."))) if stops else text


def _ranks(cards: Iterable[Card]) -> str:
    return ", ".join(rank_name(card.rank) for card in cards)


def _plural(rank: int) -> str:
    if rank in _PLURALS:
        return _(_PLURALS[rank])
    # Translators: several cards of a numbered rank, as in "Both 7s fit".
    return _("%(rank)ss") % {"rank": rank_name(rank)}


def _longer_run(reason: reasons.LongerRun) -> str:
    facts = {"length": reason.length, "other": reason.rival_length}
    if reason.rival_length:
        return _("That is a run of %(length)d, against %(other)d the other way.") % facts
    if reason.length > 1:
        return _("That is a run of %(length)d, before you turn the stock.") % facts
    return _("That is one card gone, before you turn the stock.")


def _frees(reason: reasons.Frees) -> str:
    # Translators: "Both 7s fit. This one frees the 6 of clubs, for a run of 4 against 1."
    text = _(
        "Both %(ranks)s fit. This one frees the %(card)s, "
        "for a run of %(length)d against %(other)d."
    )
    return text % {
        "ranks": _plural(reason.rank),
        "card": card_name(reason.freed),
        "length": reason.length,
        "other": reason.rival_length,
    }


def _more_chances(reason: reasons.MoreChances) -> str:
    text = ngettext(
        "Then %(count)d unseen card gives you a play, against %(other)d the other way.",
        "Then %(count)d unseen cards give you a play, against %(other)d the other way.",
        reason.chances,
    )
    return text % {"count": reason.chances, "other": reason.rival_chances}


def _sets_up(reason: reasons.SetsUp) -> str:
    # Translators: "If a 9 then turns up, you have a run of 3 (8, 7, 6), against 1 the other way."
    text = _(
        "If %(turned)s then turns up, you have a run of %(length)d (%(ranks)s), "
        "against %(other)d the other way."
    )
    return text % {
        "turned": any_of_rank(reason.turned.rank),
        "length": len(reason.next_run),
        "ranks": _ranks(reason.next_run),
        "other": reason.rival_length,
    }


def _sheds(reason: reasons.Sheds) -> str:
    # Translators: %(rank)s is such as "a Queen". So it is in the next one.
    scarce = _("Take this chance: %(rank)s fits on only one of the unseen cards.")
    hopeless = _("Take this chance: %(rank)s fits on none of the unseen cards.")
    return (scarce if reason.takers else hopeless) % {"rank": any_of_rank(reason.card.rank)}


def _what_strands(reason: reasons.Strands) -> str:
    ranks = _plural(reason.rank)
    if reason.kept is None:
        return _("The %(ranks)s are hard to get out.") % {"ranks": ranks}
    # Translators: "Keep the Queen of hearts for the Kings."
    text = _("Keep the %(card)s for the %(ranks)s.")
    return text % {"card": card_name(reason.kept), "ranks": ranks}


def _strands(reason: reasons.Strands) -> str:
    count = ngettext(
        "The other way leaves %(waiting)d of them to play, and %(count)d card to put them on.",
        "The other way leaves %(waiting)d of them to play, and %(count)d cards to put them on.",
        reason.takers,
    )
    counted = count % {"waiting": reason.waiting, "count": reason.takers}
    return f"{_what_strands(reason)} {counted}"


def _as_good(rival: Card | None) -> str:
    if rival is None:
        return _("Turning the stock is about as good.")
    return _("The %(card)s is about as good.") % {"card": card_name(rival)}


def _ahead(rival: Card | None, strokes: float) -> str:
    facts = {"strokes": signed(strokes, 1), "card": rival and card_name(rival)}
    if rival is None:
        return _("On average that leaves %(strokes)s cards fewer than turning the stock.") % facts
    return _("On average that leaves %(strokes)s cards fewer than the %(card)s.") % facts
