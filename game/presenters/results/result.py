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
from ..table.notice import finish_that_counts, no_first_move
from ..table.reply import Reply
from ..table.status import hole_name, round_total
from ..visit import Visit
from .everyone import Everyone, everyone
from .known import Known
from .scorecard import Scorecard, scorecard
from .sharing import share_text
from .verdict import verdict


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
    aim: str = ""
    """What would have won. The best possible score joins it, or says that nothing would have."""


class ResultDialog(NamedTuple):
    headline: Headline
    went_well: str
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
    offers_sound: bool
    can_undo: bool
    can_restart: bool
    card: Scorecard | None
    template: str = "game/results/result.html"


def result(table: Table, visit: Visit, reply: Reply, known: Known) -> ResultDialog:
    match, plain = table.match, table.settings.plain
    card = scorecard(table) if match.kind.has_card else None
    ends_round = match.kind.has_card and match.complete
    headline = _with_verdict(table, (_round_headline if ends_round else _hole_headline)(table))
    cleared, personal_best = is_cleared(match.hole.score), _personal_best(table)
    hole, scores = _hole_links(table), known.everyones_scores
    whole = card.links if card and ends_round and card.links and card.links.review else None
    looking_back = None if plain else whole or hole
    under_par = ends_round and headline.mark == "under"
    next_hole = _("Next hole") if table.speaks_golf else _("Next deal")
    return ResultDialog(
        headline=headline,
        went_well=_went_well(table),
        cleared=cleared,
        celebrate=reply.news and (cleared or under_par or bool(personal_best)),
        coach=looking_back.coach if looking_back else "",
        best=hole.best if hole and not ends_round and (headline.aim or not plain) else "",
        review=looking_back.review if looking_back else "",
        personal_best=personal_best,
        earned=earned(match.hole.news.achievements, plain) if reply.news else [],
        daily=_daily(table, visit, known.dailies) if known.dailies else None,
        everyone=everyone(scores, known.shared) if scores and known.shared and not plain else None,
        rival=links.deal_carrying(table.game, "line", "rival")
        if match.kind.dated and not plain
        else "",
        next_hole="" if match.complete else next_hole,
        new=_(words.KINDS[match.kind].new),
        share=share_text(table, visit, known, True) if table.game.moves or ends_round else "",
        about=" ".join(_about(table)),
        offers_sound=known.has_won_only_once and headline.won and not table.settings.sound,
        can_undo=table.can_undo,
        can_restart=bool(table.game.moves),
        card=card,
    )


def earned(positions: Iterable[int], plain: bool = False) -> list[Earned]:
    """Their names are golf's jokes, which plain words leave out."""
    goals = ((index, goal) for index, goal in enumerate(ACHIEVEMENTS) if index in positions)
    return [Earned(index, "" if plain else _(goal.name), _(goal.task)) for index, goal in goals]


def earned_notice(positions: Iterable[int], plain: bool) -> str:
    text = _("Achievement earned: %(name)s.")
    return " ".join(text % {"name": goal.name or goal.task} for goal in earned(positions, plain))


def _with_verdict(table: Table, own: Headline) -> Headline:
    """In a challenge there is only one way to win."""
    if not (found := verdict(table)):
        return own
    return Headline(found.text, False, found.mark, list(filter(None, [own.text, found.help_taken])))


def _went_well(table: Table) -> str:
    match = table.match
    wins = sum(finish.score <= match.rules.layout.par for finish in match.card)
    if match.kind.has_card and match.complete and wins:
        return _("You won %(count)d of the 9 deals.") % {"count": wins}
    run = table.game.longest_run
    text = ngettext(
        "Your longest run was %(run)d card.", "Your longest run was %(run)d cards.", run
    )
    return text % {"run": run} if run else ""


def _hole_headline(table: Table) -> Headline:
    match = table.match
    if not table.game.moves:
        return Headline(no_first_move(), False, "over", [_("It does not count in your records.")])
    score, par = table.shown(match.hole.score), table.shown(match.rules.layout.par)
    name = words.golf_name(score, par) if table.speaks_golf else None
    if score > par or table.settings.plain:
        beneath = ""
    elif score < 0:
        beneath = _("Score %(score)s") % {"score": words.signed(score)}
    elif name and score == par:
        beneath = _("Par: just enough to win")
    elif name:
        facts = {"name": capfirst(name), "standing": words.against_par(score, par)}
        beneath = _("%(name)s: %(standing)s") % facts
    else:
        beneath = ""
    standing = words.dotted(hole_name(table), round_total(table)) if match.earlier else ""
    lines = list(filter(None, [beneath, standing]))
    aim = words.aim(par) if score > par else ""
    return Headline(words.outcome(score), score <= par, words.par_mark(score, par), lines, aim)


def _round_headline(table: Table) -> Headline:
    match = table.match
    par = match.rules.layout.par * match.kind.holes
    facts = {
        "total": words.signed(table.total),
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
    return hole_links(match.key, game, table.cleared_as_zero or table.settings.plain, friend)


def _about(table: Table) -> Iterator[str]:
    match, hole = table.match, table.match.hole
    if match.ending.assisted and not table.settings.plain:
        yield _("Assisted: you had help, or had seen these cards before.")
    if match.kind.casual and match.counted and match.counted.score < hole.score:
        yield finish_that_counts(table)
    if match.rules.friendly:
        yield _("With house rules, it does not count in your totals.")
    elif not match.kind.counts:
        yield _("This was practice, so it is not in your records.")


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
