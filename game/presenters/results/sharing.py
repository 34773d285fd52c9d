"""The one text that shares a result: a score, a picture that gives no card away, and a link."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.history import Game
from ...play import links
from ...play.kinds import SINGLE
from ...play.matches import Key, Match
from ...play.table import Table
from ...records.finishes import Finish
from .. import words
from ..visit import Visit

# They differ in shape and lightness, for those who cannot tell colours apart.
_PAR_MARKS = {"under": "🔵", "level": "⬜", "over": "🔺"}
_EMPTIED, _KEYCAP = "✅", "\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"
_MOST_SQUARES = 10


def share_text(table: Table, visit: Visit) -> str:
    """Of a finished round, or else of the hole on the table: always the finish that counts."""
    match = table.match
    if match.kind.has_card and match.complete:
        key, holes = match.key, match.finishes
        standing = _round_standing(key, holes)
    else:
        finish, game = match.finishes[-1], table.game
        key = match.key if match.kind.dated else Key(SINGLE, game.number, game.rules)
        holes = (finish,)
        standing = words.outcome(table.shown(finish.score))
    code = links.challenge_code(key, holes, table.cleared_as_zero)
    link = visit.origin + links.adding(links.address(key), {"beat": code} if code else {})
    marks = [standing, *_marks(table, visit, holes)]
    lines = [_title(key), " · ".join(marks), _picture(table.match), _("Can you beat it?"), link]
    return "\n".join(filter(None, lines))


def _picture(match: Match) -> str:
    if match.kind.has_card and match.complete:
        return _round_picture(match.key, match.finishes)
    counted = match.finishes[-1].game(match.hole.game.number, match.rules)
    return _hole_picture(counted) if counted else ""


def _title(key: Key) -> str:
    if key.rules.relative:
        return words.name_of(key)
    name = words.day_name(key.day) if key.kind.dated else words.name_of(key)
    return _("Golf Solitaire, %(game)s") % {"game": name}


def _round_standing(key: Key, holes: Sequence[Finish]) -> str:
    total = sum(hole.score for hole in holes)
    standing = words.against_par(total, key.rules.layout.par * len(holes))
    if key.rules.relative:
        return _("Total %(total)s") % {"total": words.signed(total)}
    return _("%(total)s in nine holes, %(standing)s") % {
        "total": words.signed(total),
        "standing": standing,
    }


def _marks(table: Table, visit: Visit, holes: Sequence[Finish]) -> list[str]:
    marks = [_("assisted")] if any(hole.assisted for hole in holes) else []
    if table.match.late:
        marks.append(_("played late"))
    elif table.match.kind.dated and (days := visit.streak(table.player.standing.dailies)) > 1:
        text = ngettext("%(days)s day in a row", "%(days)s days in a row", days)
        marks.append(text % {"days": days})
    return marks


def _round_picture(key: Key, holes: Sequence[Finish]) -> str:
    return "".join(_PAR_MARKS[words.par_mark(hole.score, key.rules.layout.par)] for hole in holes)


def _hole_picture(game: Game) -> str:
    """Each column's final height, or where there are too many, how much of the table has gone."""
    position, size = game.position, game.rules.layout.size
    flag = "" if position.left else "⛳"
    if len(position.columns) <= _MOST_SQUARES:
        heights = (f"{len(column)}{_KEYCAP}" if column else _EMPTIED for column in position.columns)
        return "".join(heights) + flag
    gone = (size - position.left) * _MOST_SQUARES // size
    return "🟦" * gone + "⬜" * (_MOST_SQUARES - gone) + flag
