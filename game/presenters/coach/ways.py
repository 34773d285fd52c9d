"""The better way beside its rival: what the next turn would bring, and both played to the end."""

import re
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from ...engine.coach.explain import Explanation
from ...engine.coach.facts import Fork, NextTurn
from ...engine.hint.runs import after, cards_of, front, turned_up
from ...engine.history import Game
from ...engine.notation import TURN
from ...engine.scoring import shown
from ...engine.sight import Sight
from ..table import places
from ..words import card_name, dotted, signed
from .stepping import StepButton, step_buttons


class NextRank(NamedTuple):
    rank: int
    unseen: places.UnseenRank
    run: int
    rival: int


class Row(NamedTuple):
    name: str
    now: int
    average: str
    """The length of the next run."""


class Picture(NamedTuple):
    ranks: list[NextRank]
    better: Row
    rival: Row
    pays_later: bool
    """The better way is not yet ahead after the next run."""


class Way(NamedTuple):
    name: str
    table: SafeString
    caption: str


class Pair(NamedTuple):
    ways: list[Way]
    rank: int | None = None
    """The one that was turned on both tables."""
    steps: list[StepButton] | None = None
    outcome: str = ""


def picture(sight: Sight, answer: Explanation) -> Picture | None:
    if not (turns := _next_turns(sight, answer)):
        return None
    unseen = places.unseen_ranks(sight)
    ranks = [
        NextRank(card.rank, unseen[card.rank], len(run), len(rival))
        for card, _copies, run, rival in turns
    ]

    ours = sum(one.run * one.unseen.cards for one in ranks) / len(sight.unseen)
    theirs = sum(one.rival * one.unseen.cards for one in ranks) / len(sight.unseen)
    better = Row(_name(sight, answer.run), len(answer.run), signed(ours, 1))
    rival = Row(_name(sight, answer.rival), len(answer.rival), signed(theirs, 1))
    return Picture(ranks, better, rival, better.now + ours <= rival.now + theirs)


def what_it_shows(drawn: Picture) -> str:
    """For a gap that no one fact explains."""
    longer = sum(one.unseen.cards for one in drawn.ranks if one.run > one.rival)
    shorter = sum(one.unseen.cards for one in drawn.ranks if one.run < one.rival)
    if longer <= shorter:
        return _("The picture shows no gain in the next run, so it comes later.")
    text = _(
        "In the picture, the better way has the longer next run on %(longer)d of the unseen "
        "cards, and the shorter on %(shorter)d."
    )
    return text % {"longer": longer, "shorter": shorter}


def turned(sight: Sight, answer: Explanation, rank: int | None) -> Pair | None:
    """Both tables after a card of this rank is turned, and its longest run is played."""
    turn = next((one for one in _next_turns(sight, answer) if one.card.rank == rank), None)
    if not turn:
        return None
    ranks, unseen = places.unseen_ranks(sight), list(sight.unseen)
    unseen.remove(turn.card)

    def way(plays: str, run: str) -> Way:
        then = after(sight, plays)._replace(waste=(turn.card,), unseen=tuple(unseen))
        letters = " ".join(ranks[card.rank].letter for card in cards_of(then, run))
        told = " → ".join((ranks[turn.card.rank].letter, letters or _("nothing fits")))
        then = after(then, run)
        return Way(_name(sight, plays), places.still(then), dotted(told, _left(then)))

    return Pair([way(answer.run, turn.run), way(answer.rival, turn.rival)], rank)


def played_out(game: Game, ends: tuple[Game, Game], step: int, as_zero: bool) -> Pair:
    """In Golf a step is a whole run, so that both tables turn the same card at the same step."""
    by_runs = game.rules.has_stock and not game.rules.layout.covers
    pattern = f"[^{TURN}]*{TURN}|.+" if by_runs else "."
    lines = [re.findall(pattern, end.moves[len(game.moves) :]) for end in ends]
    better, rival = (shown(end.position.score, as_zero) for end in ends)
    last = max(map(len, lines))
    step = min(step, last)

    def way(line: list[str], score: int) -> Way:
        now = game._replace(moves=game.moves + "".join(line[:step])).position.sight
        moves = line[step] if step < len(line) else ""
        table = places.still(now, {moves[:1]: "played"}, moves.rstrip(TURN))
        caption = _left(now) if moves else _("Score %(score)s") % {"score": signed(score)}
        return Way(_name(game.position.sight, line[0].rstrip(TURN)), table, caption)

    ways = list(map(way, lines, (better, rival)))
    return Pair(ways, steps=step_buttons(step, last), outcome=_outcome(better, rival))


def _next_turns(sight: Sight, answer: Explanation) -> list[NextTurn]:
    """None follow a cleared table, and none are known after a run that turns a card up."""
    run, rival = answer.run, answer.rival
    unknown = turned_up(sight, run) or turned_up(sight, rival)
    if unknown or not sight.stock or len(run) == sight.left:
        return []
    return Fork(sight, run, rival).next_turns


def _name(sight: Sight, plays: str) -> str:
    return card_name(front(sight, plays[0])) if plays else _("Turn the stock")


def _left(sight: Sight) -> str:
    return _("%(left)d left") % {"left": sight.left}


def _outcome(better: int, rival: int) -> str:
    if better < rival:
        text = _("With the coach playing on, the better way wins: %(better)s against %(rival)s.")
    elif better == rival:
        text = _("This time both ways score %(better)s. The better way gains only on average.")
    else:
        text = _(
            "This time the cards happen to favour the mistake: %(rival)s against %(better)s. "
            "On average they would not."
        )
    return text % {"better": signed(better), "rival": signed(rival)}
