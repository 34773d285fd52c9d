"""Why the coach advises a run, in the players' words.

Each reason has two sentences that can stand alone: the run's merit, and the rival's flaw. A hint
gives the first, a wrong answer gets the second, and a full answer has both.
"""

from itertools import zip_longest

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from ...engine.cards import ACE, JOKER, KING
from ...engine.coach import reasons
from ...engine.coach.explain import Explanation, stopping
from ...engine.coach.reasons import Reason
from ...engine.hint.runs import after, cards_of, front
from ...engine.notation import column_of
from ...engine.sight import Sight
from ..words import any_of_rank, card_name, rank_name

_PLURALS = {
    ACE: gettext_noop("Aces"),
    KING - 2: gettext_noop("Jacks"),
    KING - 1: gettext_noop("Queens"),
    KING: gettext_noop("Kings"),
    JOKER: gettext_noop("jokers"),
}
_PROSPECTS = {
    True: gettext_noop("The table can still be cleared."),
    False: gettext_noop("The table cannot be cleared from here."),
    None: gettext_noop("It is too hard to tell if the table can be cleared."),
}


def advice(found: Explanation, sight: Sight, sole: bool = False) -> str:
    """The run, and the reason. A `sole` answer is known to beat every card, and so its own twin."""
    sentences = (
        _instruction(found.run, sight),
        _twin(found, sight, found.rival[:1] + "".join(sight.plays) * sole),
        _merit(found.reason),
        _stop(found, sight),
        flaw(found, sight),
    )
    return " ".join(filter(None, sentences))


def brief_advice(found: Explanation, sight: Sight) -> str:
    """For the few lines under the table, where the cards show the rest of the run by number."""
    because = _twin(found, sight, found.rival[:1]) or _merit(found.reason) or flaw(found, sight)
    return f"{_instruction(found.run[:1], sight)} {because}" if sight.plays else because


def _merit(reason: Reason) -> str:
    match reason:
        case reasons.NothingFits():
            return _("Nothing fits, so turn the stock.")
        case reasons.OnlyMove():
            return _("It is the only move.")
        case reasons.Clears():
            return _("That way you clear the table.")
        case reasons.Prospects(clears):
            return _(_PROSPECTS[clears])
        case reasons.LongerRun(count):
            text = ngettext("That takes %(count)d card.", "That run takes %(count)d cards.", count)
            return text % {"count": count}
        case reasons.Digs(count):
            text = _("Take from the tall column of %(count)d, so that no column runs out early.")
            return text % {"count": count}
        case reasons.Empties(last):
            text = _("Keep the %(card)s, because an empty column gives you nothing to play.")
            return text % {"card": card_name(last)}
        case reasons.MoreChances(count):
            text = ngettext(
                "After that, %(count)d unseen card gives you a play.",
                "After that, %(count)d unseen cards give you a play.",
                count,
            )
            return text % {"count": count}
        case reasons.SetsUp(turned, run):
            # Translators: %(rank)s is such as "a Queen".
            text = _("If the next stock card is %(rank)s, you have a run of %(length)d.")
            return text % {"rank": any_of_rank(turned.rank), "length": len(run)}
        case reasons.Sheds(card, takers):
            text = _("Take %(rank)s while you can: it fits on none of the unseen cards.")
            if takers:
                text = _("Take %(rank)s while you can: it fits on only one unseen card.")
            return text % {"rank": any_of_rank(card.rank)}
        case reasons.Strands(ranks, card=card) if card.rank in ranks:
            text = _("The %(ranks)s are hard to get out, and this takes the %(card)s.")
            return text % {"card": card_name(card), "ranks": _plural(*ranks)}
        case reasons.Strands(card=card, kept_for=ranks):
            # Translators: "Keep the Queen of hearts for the Kings."
            text = _("Keep the %(card)s for the %(ranks)s.")
            return text % {"card": card_name(card), "ranks": _plural(*ranks)}
        case reasons.TurnsUp(count):
            text = ngettext(
                "That way you turn up %(count)d card.",
                "That way you turn up %(count)d cards.",
                count,
            )
            return text % {"count": count}
        case reasons.AsGood() | reasons.Ahead():
            return ""


def flaw(found: Explanation, sight: Sight) -> str:
    """What is wrong with the rival. It does not name the better move."""
    reason = found.reason
    if isinstance(reason, reasons.NothingFits | reasons.OnlyMove | reasons.Prospects):
        return ""
    if not found.rival:
        if reason == reasons.AsGood():
            return _("Turning the stock is about as good.")
        return _("Turning the stock now wastes a card that fits.")
    facts: dict[str, object] = {"card": card_name(front(sight, found.rival[0]))}
    match reason:
        case reasons.Clears() | reasons.LongerRun():
            facts["count"] = len(found.rival)
            text = ngettext(
                "The run from the %(card)s ends after %(count)d card.",
                "The run from the %(card)s takes only %(count)d cards.",
                len(found.rival),
            )
        case reasons.Digs(rival_height=count):
            facts["count"] = count
            text = _("The run from the %(card)s eats into a column of only %(count)d.")
        case reasons.Empties():
            text = _("The run from the %(card)s empties a column.")
        case reasons.MoreChances(rival_chances=0):
            text = _("If you start with the %(card)s, none of the unseen cards will help.")
        case reasons.MoreChances(rival_chances=count):
            facts["count"] = count
            text = ngettext(
                "If you start with the %(card)s, only %(count)d unseen card will help.",
                "If you start with the %(card)s, only %(count)d unseen cards will help.",
                count,
            )
        case reasons.SetsUp(turned, rival_length=0):
            facts["rank"] = any_of_rank(turned.rank)
            # Translators: %(rank)s is such as "a Queen", here and in the next two.
            text = _("If you start with the %(card)s, %(rank)s from the stock gives you nothing.")
        case reasons.SetsUp(turned, rival_length=count):
            facts |= {"rank": any_of_rank(turned.rank), "count": count}
            text = ngettext(
                "If you start with the %(card)s, "
                "%(rank)s from the stock takes only %(count)d card.",
                "If you start with the %(card)s, "
                "%(rank)s from the stock takes only %(count)d cards.",
                count,
            )
        case reasons.Sheds(card):
            facts["rank"] = any_of_rank(card.rank)
            text = _("If you start with the %(card)s, you may be stuck with %(rank)s.")
        case reasons.Strands(ranks, takers=0):
            facts["ranks"] = _plural(*ranks)
            text = _("If you start with the %(card)s, the %(ranks)s have nothing left to go on.")
        case reasons.Strands(ranks, waiting, count):
            facts |= {"ranks": _plural(*ranks), "left": waiting, "count": count}
            text = ngettext(
                "If you start with the %(card)s, the %(ranks)s (%(left)d left) "
                "have only %(count)d card to go on.",
                "If you start with the %(card)s, the %(ranks)s (%(left)d left) "
                "have only %(count)d cards to go on.",
                count,
            )
        case reasons.TurnsUp():
            text = _("The run from the %(card)s leaves more cards face down.")
        case reasons.AsGood():
            text = _("The %(card)s is about as good.")
        case reasons.Ahead():
            text = _("The %(card)s does worse on average over the rest of the game.")
    return text % facts


def _instruction(run: str, sight: Sight) -> str:
    if not run:
        return _("Turn the stock.")
    first, *rest = cards_of(sight, run)
    text = _("Play the %(card)s.")
    if rest and not sight.rules.hides_cards:
        text = _("Play the %(card)s, and follow the numbers.")
    elif rest:
        # Translators: "Play the 10 of spades, then Jack, Queen, King."
        text = _("Play the %(card)s, then %(ranks)s.")
    ranks = ", ".join(rank_name(card.rank) for card in rest)
    return text % {"card": card_name(first), "ranks": ranks}


def _twin(found: Explanation, sight: Sight, plays: str) -> str:
    """Only what lies behind them tells two cards of one rank apart."""
    if not found.run or found.reason == reasons.AsGood() or not sight.rules.hides_cards:
        return ""
    ours = sight.columns[column_of(found.move)]
    for theirs in (sight.columns[column_of(play)] for play in plays):
        for depth, (own, other) in enumerate(zip_longest(ours[::-1], theirs[::-1])):
            if own and other and own.rank == other.rank:
                continue
            if not depth:
                break
            text = _("The %(twin)s fits too, but this one has the %(card)s behind it.")
            if not own:
                text = _("The %(twin)s fits too, but the %(card)s behind it can wait.")
            return text % {"twin": card_name(theirs[-1]), "card": card_name(own or other)}
    return ""


def _stop(found: Explanation, sight: Sight) -> str:
    """Why a card that fits is left. For a bare turn the reason says so itself, if it has a fact."""
    stop = stopping(sight, found.run)
    if not stop or not (found.run or found.reason == reasons.Ahead()):
        return ""
    kept = {"card": card_name(front(after(sight, found.run), stop.rival[0]))}
    because = found.run and _merit(stop.reason)
    if not because:
        return _("Save the %(card)s to link up a later run.") % kept
    if because == _merit(found.reason):
        return _("That is why you stop short of the %(card)s.") % kept
    return " ".join((_("Stop short of the %(card)s.") % kept, because))


def _plural(rank: int, other: int | None = None) -> str:
    if other is not None:
        # Translators: two ranks, as in "Keep the Queen of spades for the Jacks and Kings."
        return _("%(one)s and %(other)s") % {"one": _plural(rank), "other": _plural(other)}
    if rank in _PLURALS:
        return _(_PLURALS[rank])
    # Translators: several cards of a numbered rank, as in "Keep the 8 of clubs for the 7s."
    return _("%(rank)ss") % {"rank": rank_name(rank)}
