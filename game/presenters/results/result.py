"""The result of a hole or a round."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.scoring import is_cleared
from ...play import days, links
from ...play.table import Table
from ...records.achievements import ACHIEVEMENTS
from ...records.dailies import Dailies
from .. import words
from ..coach.review_links import HoleLinks, hole_links
from ..table.notice import finish_that_counts, no_first_move, verdict
from ..table.reply import Reply
from ..table.status import round_total
from ..visit import Visit
from .everyone import Everyone, everyone
from .known import Known
from .scorecard import Scorecard, scorecard
from .sharing import share_text


class Earned(NamedTuple):
    badge: int
    name: str
    task: str


class DailyResult(NamedTuple):
    notes: list[str]
    streak: int
    today_is_open: bool
    """This is another day's deal, and today's is still to be played."""
    seconds: int
    wait: str


class Headline(NamedTuple):
    text: str
    won: bool
    mark: str
    lines: list[str]


class ResultDialog(NamedTuple):
    headline: Headline
    verdict: str
    cleared: bool
    celebrate: bool
    coach: str
    """The address of the coach's line, like the next two. Each is empty where there is none."""
    best: str
    review: str
    personal_best: str
    earned: list[Earned]
    daily: DailyResult | None
    everyone: Everyone | None
    rival: str
    """The address of the coach's score, which stands in for everyone's on a small site."""
    next_hole: str
    new: str
    share: str
    about: str
    can_undo: bool
    can_restart: bool
    card: Scorecard | None
    template: str = "game/results/result.html"


def result(table: Table, visit: Visit, reply: Reply, known: Known) -> ResultDialog:
    match, plain = table.match, table.settings.plain
    card = scorecard(match) if match.kind.has_card else None
    ends_round = match.kind.has_card and match.complete
    headline = _round_headline(table) if ends_round else _hole_headline(table)
    cleared, personal_best = is_cleared(match.hole.score), _personal_best(table)
    hole, scores = _hole_links(table), known.everyones_scores
    whole = card.links if card and ends_round and card.links and card.links.review else None
    looking_back = whole or hole
    under_par = ends_round and headline.mark == "under"
    next_hole = _("Next hole") if table.speaks_golf else _("Next deal")
    return ResultDialog(
        headline=headline,
        verdict=verdict(table),
        cleared=cleared,
        celebrate=reply.news and (cleared or under_par or bool(personal_best)),
        coach=looking_back.coach if looking_back and not plain else "",
        best=hole.best if hole and not (ends_round or plain) else "",
        review=looking_back.review if looking_back else "",
        personal_best=personal_best,
        earned=earned(match.hole.news.achievements, plain) if reply.news else [],
        daily=_daily(table, visit, known.dailies) if known.dailies else None,
        everyone=everyone(scores, known.shared) if scores and known.shared else None,
        rival=links.deal_carrying(table.game, "line", "rival")
        if match.kind.dated and not plain
        else "",
        next_hole="" if match.complete else next_hole,
        new=_(words.KINDS[match.kind].new),
        share=share_text(table, visit, known, not plain) if table.game.moves or ends_round else "",
        about=" ".join(_about(table)),
        can_undo=table.can_undo,
        can_restart=bool(table.game.moves),
        card=card,
    )


def earned(positions: Iterable[int], plain: bool = False) -> list[Earned]:
    """Their names are golf's jokes, which plain words leave out."""
    goals = ((index, goal) for index, goal in enumerate(ACHIEVEMENTS) if index in positions)
    return [Earned(index, "" if plain else _(goal.name), _(goal.task)) for index, goal in goals]


def earned_notice(positions: Iterable[int]) -> str:
    text = _("Achievement earned: %(name)s.")
    return " ".join(text % {"name": goal.name} for goal in earned(positions))


def _hole_headline(table: Table) -> Headline:
    match = table.match
    if not table.game.moves:
        return Headline(no_first_move(), False, "over", [_("It does not count in your records.")])
    score, par = table.shown(match.hole.score), table.shown(match.rules.layout.par)
    name = words.golf_name(score, par) if table.speaks_golf else None
    if score > par:
        beneath = words.aim(par)
    elif score < 0:
        beneath = _("Score %(score)s") % {"score": words.signed(score)}
    elif name and score == par:
        beneath = _("Par: just enough to win")
    elif name:
        facts = {"name": capfirst(name), "standing": words.against_par(score, par)}
        beneath = _("%(name)s: %(standing)s") % facts
    else:
        beneath = ""
    hole = words.hole_name(match, table.speaks_golf)
    standing = words.dotted(hole, round_total(table)) if match.earlier else ""
    lines = list(filter(None, [beneath, standing]))
    return Headline(words.outcome(score), score <= par, words.par_mark(score, par), lines)


def _round_headline(table: Table) -> Headline:
    match = table.match
    par = match.rules.layout.par * match.kind.holes
    facts = {
        "total": words.signed(match.total),
        "par": words.signed(par),
        "standing": words.against_par(match.total, par),
        "outcome": words.outcome(match.hole.score),
    }
    lines = [_("The last deal: %(outcome)s") % facts]
    if table.speaks_golf:
        lines.insert(0, _("Par is %(par)s, and lower is better. You were %(standing)s.") % facts)
    text = _("You finished the round with %(total)s") % facts
    return Headline(text, match.total <= par, words.par_mark(match.total, par), lines)


def _hole_links(table: Table) -> HoleLinks | None:
    match, game = table.match, table.game
    if not game.moves:
        return None
    friend = match.challenge and match.challenge.holes[len(match.earlier)].game(*game[:2])
    return hole_links(match.key, game, table.cleared_as_zero, friend)


def _about(table: Table) -> Iterator[str]:
    match, hole = table.match, table.match.hole
    if run := table.game.longest_run:
        text = ngettext(
            "Your longest run was %(run)d card.", "Your longest run was %(run)d cards.", run
        )
        yield text % {"run": run}
    if match.ending.assisted and not table.settings.plain:
        yield _("Assisted: you had help, or had seen these cards before.")
    if match.kind.casual and match.counted and match.counted.score < hole.score:
        yield finish_that_counts(table)
    if match.rules.friendly:
        yield _("With house rules, it does not count in your totals.")
    elif not match.kind.counts:
        yield _("Practice, not in the records.")


def _personal_best(table: Table) -> str:
    match = table.match
    if match.hole.news.best_round:
        return _("Your lowest round yet!")
    if not match.hole.news.best_hole:
        return ""
    return _("That last deal was your best yet!") if match.earlier else _("Your lowest score yet!")


def _daily(table: Table, visit: Visit, dailies: Dailies) -> DailyResult:
    match = table.match
    notes = [_("Played late, so it does not add to your streak.")] if match.late else []
    if match.finishes[0].moves != table.game.moves:
        notes.insert(0, finish_that_counts(table))
    seconds = int(days.until_tomorrow(visit.zone).total_seconds())
    wait = {"hours": seconds // 3600, "minutes": seconds // 60 % 60}
    return DailyResult(
        notes,
        dailies.streak,
        match.key.day != visit.today and visit.today not in dailies.firsts,
        seconds,
        _("%(hours)d h %(minutes)d min") % wait,
    )
