"""One line about a move: what it did, why it was refused, or why the hint advises it."""

from ..engine.cards import JOKER
from ..engine.hint import Advice
from ..engine.notation import TURN, Move, column_of
from ..engine.sight import Sight
from .words import RANK_NAMES, a_rank, card_name

_RANKS_NAMED = 6


def situation(sight: Sight) -> str:
    top = f"{card_name(sight.waste[-1])} on the waste" if sight.waste else "The waste is empty"
    return f"{top}. {sight.left} left, {len(sight.unseen)} in the stock."


def move_made(move: Move, after: Sight) -> str:
    card = card_name(after.waste[-1])
    if move == TURN:
        return f"Turned {card}. {len(after.unseen)} in the stock."
    column = after.columns[column_of(move)]
    behind = f"now shows {card_name(column[-1])}" if column else "is empty"
    return f"Played {card}. Column {move} {behind}. {after.left} left."


def what_fits(sight: Sight) -> str:
    if not sight.plays:
        return "Nothing fits."
    fronts = (
        f"{RANK_NAMES[sight.columns[column_of(m)][-1].rank]} in column {m}" for m in sight.plays
    )
    return f"Fits: {', '.join(fronts)}."


def refusal(move: Move, sight: Sight) -> str:
    if not sight.legal_moves:
        return "This deal is over."
    if move == TURN:
        return "The stock is empty."
    index = column_of(move)
    if index >= len(sight.columns):
        return f"There is no column {move}."
    if not sight.columns[index] or sight.top is None:
        return f"Column {move} is empty."
    top = sight.top
    card = card_name(sight.columns[index][-1])
    takes = [a_rank(rank) for rank in range(JOKER) if sight.rules.fits(rank, on=top)]
    if not takes:
        return f"The {card} does not fit: nothing goes on {a_rank(top)} under this rule."
    return f"The {card} does not fit: {a_rank(top)} takes {' or '.join(takes)}."


def reason(advice: Advice, sight: Sight) -> str:
    if advice.move == TURN:
        if sight.plays:
            return "Turn the stock: what fits now is worth more later."
        return "Nothing fits, so turn the stock."
    column = sight.columns[column_of(advice.move)]
    play = f"Play the {card_name(column[-1])}"
    if len(advice.run) == sight.left:
        return f"{play}: it clears the table."
    if len(advice.run) > 1:
        ranks = ", ".join(RANK_NAMES[card.rank] for card in advice.run[:_RANKS_NAMED])
        more = "…" if len(advice.run) > _RANKS_NAMED else ""
        return f"{play}: it starts a run of {len(advice.run)} ({ranks}{more})."
    if len(column) > 1:
        return f"{play}: it uncovers the {card_name(column[-2])}."
    return f"{play}: it finishes column {advice.move}."
