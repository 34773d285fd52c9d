"""The line under the cards."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.coach.lessons import Lesson
from ...play.table import Table
from .. import words
from ..coach.lesson_names import LessonCard, lesson_card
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
    if match.decided and not match.hole.over and match.challenge:
        return Notice(verdict(table))
    if table.link_carries_on:
        return Notice(_("This link carries on a game."), offers_link=True)
    if table.is_own_challenge:
        return Notice(_("This challenge has your own moves, so there is nothing to beat."))
    if match.challenge and table.to_share and not (match.kind.has_card or match.decided):
        return Notice(verdict(table))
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
    return Notice(guide, guides=bool(guide))


def no_first_move() -> str:
    return _("This deal has no first move.")


def ending(table: Table) -> str:
    if not table.game.moves:
        return no_first_move()
    score = table.match.hole.score
    if score > 0:
        text = _("No moves left. You scored %(score)s.")
    else:
        text = _("Table cleared. You scored %(score)s.")
    return text % {"score": words.signed(table.shown(score))}


def finish_that_counts(table: Table) -> str:
    match = table.match
    if match.kind.first_finish_counts:
        text = _("Your first finish, %(score)s, is the one that counts.")
    else:
        text = _("Your lowest finish, %(score)s, is the one that counts.")
    return text % {"score": words.signed(table.shown(match.finishes[-1].score))}


def verdict(table: Table) -> str:
    """Of a challenge. It takes what the player would share, so both sides get the same one."""
    match = table.match
    finishes = match.finishes if match.decided else ()
    if table.to_share and not match.kind.has_card:
        finishes = (table.to_share,)
    if not (match.challenge and finishes):
        return ""
    own = table.shown(sum(finish.score for finish in finishes))
    theirs = table.shown(match.challenge.total)
    if own == theirs:
        text = _("You tied the challenge at %(own)s.")
    elif own < theirs:
        text = _("You won the challenge: %(own)s against %(theirs)s.")
    else:
        text = _("You lost the challenge: %(own)s against %(theirs)s.")
    help_taken = _("Your friend was assisted.") if match.challenge.assisted else ""
    scores = {"own": words.signed(own), "theirs": words.signed(theirs)}
    return f"{text % scores} {help_taken}".rstrip()


def _greeting(table: Table, assisted: bool) -> str:
    """For whoever has just opened a challenge."""
    if assisted:
        text = _("A friend scored %(score)s on these cards, assisted. Go lower to win.")
    else:
        text = _("A friend scored %(score)s on these cards. Go lower to win.")
    how = first_step(table.game) if table.wants_guide else ""
    return f"{text % {'score': to_beat(table)}} {how}".rstrip()
