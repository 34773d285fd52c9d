"""Set the better run beside a rival, and find the lesson that does most to tell them apart."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import hint
from ..hint import open_deal
from ..hint.runs import FURTHEST, after, longest_run, longest_runs, turned_up
from ..history import Game
from ..notation import TURN, Move
from ..sight import Sight
from . import reasons
from .facts import Fork
from .lessons import Lesson, helpful, taught
from .reasons import Reason

TOO_CLOSE = 0.1
"""A lead of fewer strokes has no reason worth giving."""


class Explanation(NamedTuple):
    run: str
    """The better plays, until a hidden card shows. Empty for a turn of the stock."""
    rival: str
    """Likewise, those that it is set against."""
    reason: Reason
    lesson: Lesson | None = None

    @property
    def move(self) -> Move:
        return self.run[:1] or TURN


def explain(sight: Sight) -> Explanation:
    """The hint, and why it beats the move that a player would most likely make."""
    if not sight.plays:
        return Explanation("", "", reasons.NothingFits())
    run = hint.planned_run(sight)
    if not sight.rules.hides_cards:
        return Explanation(run, "", reasons.Prospects(open_deal.outlook(sight).clears))
    if len(sight.legal_moves) == 1 and len(run) == 1 < sight.left:
        return Explanation(run, "", reasons.OnlyMove())
    move, scores = run[:1] or TURN, hint.expected_scores(sight)
    rival = likeliest(sight, besides=move)
    # The hint's own scores will do here, where a study would only make the player wait.
    lead = scores[rival] - scores[move] if rival in scores else len(run)
    return compare(Fork(sight, run, longest_runs(sight).get(rival, "")), lead)


def correct(sight: Sight, played: str) -> Explanation:
    """What was better than the first of these moves, which go on as the player did."""
    if not sight.rules.hides_cards:
        line, clears = open_deal.outlook(sight)
        longer = None if clears else Fork(sight, line, played).fact(Lesson.LONG_RUN)
        return Explanation(line, played, longer or reasons.Prospects(clears))
    rival, lead = played.partition(TURN)[0], hint.cost_of(sight, played[0])
    if sight.rules.layout.covers:
        seen = next((n for n in range(len(rival)) if turned_up(sight, rival[:n])), len(rival))
        return compare(Fork(sight, hint.planned_run(sight), rival[:seen]), lead)
    runs = {prospect.move: prospect.run for prospect in hint.study(sight).prospects}
    return compare(Fork(sight, runs[hint.best_move(sight)], rival), lead, runs[played[0]])


def likeliest(sight: Sight, besides: Move) -> Move:
    """Players take the longest run in sight, and turn only when nothing fits."""
    runs = (run for play, run in longest_runs(sight).items() if play != besides)
    return max(runs, key=len, default=TURN)[0]


def compare(fork: Fork, lead: float, rival_at_best: str | None = None) -> Explanation:
    """It makes no search. The lead is in strokes.

    A move is not to blame for what followed it, so a lesson must also hold against
    `rival_at_best`, the best run that the rival's first move allowed. Failing that, the
    better run is set against that one alone.
    """
    sight, run, rival = fork
    found: tuple[Reason, Lesson | None] | None = None
    if len(run) == sight.left > len(rival):
        found = reasons.Clears(), Lesson.LONG_RUN
    elif lead < TOO_CLOSE:
        found = reasons.AsGood(), None
    elif len(rival) != FURTHEST or rival_at_best is not None:
        at_best = fork if rival_at_best is None else fork._replace(rival=rival_at_best)
        found = _on_covered_cards(fork) if sight.rules.layout.covers else _by_lesson(fork, at_best)
        if not found and at_best != fork:
            return compare(at_best, lead, at_best.rival)
    reason, lesson = found or (reasons.Ahead(), None)
    return Explanation(run, rival, reason, lesson if taught(sight.rules) else None)


def stopping(sight: Sight, run: str) -> Explanation | None:
    """Why the run stops short of a card that fits, if it does. It makes no search."""
    then = after(sight, run)
    if not (sight.stock and then.plays) or turned_up(sight, run):
        return None
    return compare(Fork(then, "", longest_run(then)), lead=TOO_CLOSE)


def play_out(game: Game, run: str, rival: str) -> tuple[Game, Game]:
    """Each way to the end of the hole, with the hint playing on. It is a slow search."""
    ours, theirs = (game._replace(moves=game.moves + (way or TURN)) for way in (run, rival))
    return hint.follow(ours), hint.follow(theirs)


def _by_lesson(fork: Fork, at_best: Fork) -> tuple[Reason, Lesson] | None:
    """A longer run needs no other lesson, and with the stock gone there is no other."""

    def in_order() -> Iterator[Lesson]:
        long_run, *others = helpful(fork.sight.rules.king)
        yield long_run
        if fork.sight.stock:
            yield from sorted(others, key=fork.gain, reverse=True)

    for lesson in in_order():
        if (fact := fork.fact(lesson)) and (at_best == fork or at_best.fact(lesson)):
            return fact, lesson
    return None


def _on_covered_cards(fork: Fork) -> tuple[Reason, None] | None:
    """What a turn would bring is known only if neither run turns a card up."""
    sight, run, rival = fork
    ours, theirs = turned_up(sight, run), turned_up(sight, rival)
    if ours > theirs:
        return reasons.TurnsUp(ours), None
    lessons = [Lesson.LONG_RUN]
    if sight.stock and not (ours or theirs):
        lessons += Lesson.NEXT_RUN, Lesson.OPEN_FRONTS
    return next(((fact, None) for fact in map(fork.fact, lessons) if fact), None)
