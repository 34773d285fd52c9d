"""The line under the cards."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.lessons import Lesson
from ...engine.scoring import shown
from ...play.kinds import DAILY, ROUND
from ...play.table import Table
from .. import words
from ..coach.lesson_names import LessonCard, lesson_card
from ..results.verdict import verdict
from .guide import first_step, guide_line
from .reply import Reply
from .status import to_beat


class Notice(NamedTuple):
    text: str
    undo: int = 0
    """It offers to take this many moves back, as one batch."""
    offers_today: bool = False
    offers_link: bool = False
    """It offers to store the moves that a link has brought."""
    guides: bool = False
    """It has the guide's room, and its links unless it has one of its own."""
    lesson: LessonCard | None = None

    @property
    def has_link(self) -> bool:
        return bool(self.undo or self.lesson or self.offers_today)

    @property
    def undo_batch(self) -> str:
        return " ".join(["undo"] * self.undo)


def notice(table: Table, reply: Reply, offers_today: bool) -> Notice:
    match, guide = table.match, guide_line(table)
    if reply.notice:
        lesson = lesson_card(Lesson(reply.lesson)) if reply.lesson else None
        return Notice(reply.notice, reply.undo, guides=bool(guide), lesson=lesson)
    if table.parted:
        return Notice(_("These are the link’s moves. Your own game is unchanged."))
    if (decided := verdict(table)) and match.decided and not match.hole.over:
        return Notice(decided.sentences)
    if table.link_carries_on:
        return Notice(_("This link picks up a game part of the way through."), offers_link=True)
    if table.is_own_challenge:
        return Notice(_("This is your own challenge. Send it to a friend!"))
    if decided and not match.decided:
        return Notice(decided.sentences)
    if match.challenge and match.untouched:
        return Notice(_greeting(table, match.challenge.assisted), guides=bool(guide))
    if table.will_be_late or offers_today:
        late = _("This day is over, so it will not add to your streak.")
        text = late if table.will_be_late else _("This is an earlier day’s deal.")
        return Notice(f"{guide} {text}".lstrip(), offers_today=offers_today, guides=bool(guide))
    if match.hole.over:
        return Notice(ending(table))
    if match.counted and not table.game.moves:
        return Notice(finish_that_counts(table))
    if table.settings.before_relaxed and match.untouched:
        return Notice(less_relaxed().get(match.kind.name, guide), guides=bool(guide))
    return Notice(guide, guides=bool(guide))


def less_relaxed() -> dict[str, str]:
    """Where relaxed play cannot hold, by the kind of game."""
    return {
        DAILY.name: _("In the daily nothing goes on a King, and you cannot undo a stock card."),
        ROUND.name: _("A round is nine deals as they come, so one may be impossible to clear."),
    }


def no_first_move() -> str:
    return _("This deal has no first move.")


def ending(table: Table) -> str:
    if not table.game.moves:
        return no_first_move()
    score = table.match.hole.score
    if score > 0:
        text = _("No moves left. You scored %(score)s.")
    elif table.settings.plain:
        text = _("Table cleared: no cards left!")
    else:
        text = _("Table cleared. You scored %(score)s.")
    return text % {"score": words.signed(table.shown(score))}


def finish_that_counts(table: Table) -> str:
    match = table.match
    if match.kind.first_finish_counts:
        text = _("Your first finish, %(score)s, is the one that counts.")
    else:
        text = _("Your lowest finish, %(score)s, is the one that counts.")
    score = shown(match.finishes[-1].score, table.cleared_as_zero or table.settings.plain)
    return text % {"score": words.signed(score)}


def _greeting(table: Table, assisted: bool) -> str:
    """For whoever has just opened a challenge."""
    if table.settings.plain:
        text = _("A friend has played these cards. Can you do better?")
    elif assisted:
        text = _("A friend scored %(score)s on these cards, with help. Can you go lower?")
    else:
        text = _("A friend scored %(score)s on these cards. Can you go lower?")
    how = first_step(table.game) if table.wants_guide else ""
    return words.joined(text % {"score": to_beat(table)}, how)
