"""The result of a hole or a round."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.scoring import is_cleared
from ...play import days
from ...play.table import Table
from ...records.achievements import ACHIEVEMENTS
from .. import words
from ..coach.review_links import HoleLinks, hole_links
from ..table.notice import first_finish_counts, verdict
from ..table.reply import Reply
from ..visit import Visit
from .scorecard import Scorecard, scorecard
from .sharing import picture, share_text


class Earned(NamedTuple):
    name: str
    task: str


class DailyResult(NamedTuple):
    notes: list[str]
    streak: str
    today_is_open: bool
    """This is another day's deal, and today's is still to be played."""
    seconds: int
    wait: str


class ResultDialog(NamedTuple):
    headline: str
    score: str
    mark: str
    about: str
    standing: str
    personal_best: str
    verdict: str
    cleared: bool
    celebrate: bool
    links: HoleLinks | None
    earned: list[Earned]
    card: Scorecard | None
    daily: DailyResult | None
    can_undo: bool
    next_hole: bool
    new: str
    share: str
    picture: str
    template: str = "game/results/result.html"


def result(table: Table, visit: Visit, reply: Reply) -> ResultDialog:
    match, game = table.match, table.game
    score, par = table.shown(match.hole.score), table.shown(game.rules.layout.par)
    card = scorecard(match) if match.kind.has_card else None
    whole_round = card if match.complete else None
    cleared, personal_best = is_cleared(score), _personal_best(table)
    under_par = bool(whole_round and whole_round.mark == "under")
    friend = match.challenge and match.challenge.holes[len(match.earlier)].game(*game[:2])
    return ResultDialog(
        headline=_("You went round in %(total)s") % {"total": whole_round.total}
        if whole_round
        else words.headline(score, par),
        score=whole_round.total if whole_round else words.signed(score),
        mark=whole_round.mark if whole_round else words.par_mark(score, par),
        about=" ".join(_about(table)),
        standing=_standing(table, card) if card else "",
        personal_best=personal_best,
        verdict=verdict(table),
        cleared=cleared,
        celebrate=reply.news and (cleared or under_par or bool(personal_best)),
        links=hole_links(match.key, game, table.cleared_as_zero, friend)
        if game.position.over
        else None,
        earned=earned(match.hole.news.achievements) if reply.news else [],
        card=card,
        daily=_daily(table, visit) if match.kind.dated else None,
        can_undo=table.can_undo,
        next_hole=not match.complete,
        new=_(words.KINDS[match.kind].new),
        share=share_text(table, visit),
        picture=picture(match),
    )


def earned(positions: Iterable[int]) -> list[Earned]:
    goals = (goal for index, goal in enumerate(ACHIEVEMENTS) if index in positions)
    return [Earned(_(goal.name), _(goal.task)) for goal in goals]


def earned_notice(positions: Iterable[int]) -> str:
    text = _("Achievement earned: %(name)s.")
    return " ".join(text % {"name": goal.name} for goal in earned(positions))


def _about(table: Table) -> Iterator[str]:
    match, game = table.match, table.game
    position = game.position
    yield _("No moves left.") if position.left else _("Table cleared.")
    if (spare := -table.shown(position.score)) > 0:
        text = ngettext("%(count)d card to spare.", "%(count)d cards to spare.", spare)
        yield text % {"count": spare}
    yield _("Longest run %(run)d.") % {"run": game.longest_run}
    if match.hole.ending.assisted:
        yield _("Assisted.")
    if match.rules.friendly:
        yield _("With house rules, it does not count in your totals.")
    elif not match.kind.counts:
        yield _("Practice, not in the records.")


def _standing(table: Table, card: Scorecard) -> str:
    facts = {"hole": words.hole_name(table.match), "standing": card.standing}
    if table.match.complete:
        last = {"score": words.signed(table.game.position.score)}
        return _("You finished %(standing)s, with %(score)s on the last hole.") % (facts | last)
    return _("%(hole)s. You are %(standing)s.") % facts


def _personal_best(table: Table) -> str:
    news = table.match.hole.news
    if news.best_round:
        return _("Your lowest round yet!")
    return _("Your lowest score yet!") if news.best_hole else ""


def _daily(table: Table, visit: Visit) -> DailyResult:
    match, dailies = table.match, table.player.standing.dailies
    notes = [_("Played late, so it does not add to your streak.")] if match.late else []
    first = match.finishes[0]
    if first.route != match.hole.ending.route:
        notes.insert(0, first_finish_counts(first.score))
    streak, seconds = visit.streak(dailies), int(days.until_tomorrow(visit.zone).total_seconds())
    wait = {"hours": seconds // 3600, "minutes": seconds // 60 % 60}
    return DailyResult(
        notes,
        ngettext("%(days)d day", "%(days)d days", streak) % {"days": streak},
        match.key.day != visit.today and not dailies.result(visit.today),
        seconds,
        _("%(hours)d h %(minutes)d min") % wait,
    )
