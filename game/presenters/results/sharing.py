"""The one text that shares a result: a score, a picture that gives no card away, and a link."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.history import Game
from ...play import links
from ...play.kinds import SINGLE
from ...play.matches import Finish, Key
from ...play.table import Table
from ...records.dailies import Dailies
from ...records.facts import Card
from .. import words
from ..visit import Visit

# They differ in shape and lightness, for those who cannot tell colours apart.
_PAR_MARKS = {"under": "🔵", "level": "⬜", "over": "🔺"}
_EMPTIED, _KEYCAP = "✅", "\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"
_MOST_SQUARES = 10


def share_text(table: Table, visit: Visit, dailies: Dailies | None) -> str:
    """Of a finished round, or else of the hole on the table: always the finish that counts."""
    match, game = table.match, table.game
    if match.kind.has_card and match.complete:
        return _round_text(match.key, match.finishes, visit)
    finish = match.finishes[-1]
    key = match.key if match.kind.dated else Key(SINGLE, game.number, game.rules)
    marks = [words.outcome(table.shown(finish.score)), _("assisted") if finish.assisted else ""]
    if match.late:
        marks.append(_("played late"))
    elif dailies and (days := dailies.streak) > 1:
        text = ngettext("%(days)s day in a row", "%(days)s days in a row", days)
        marks.append(text % {"days": days})
    counted = finish.game(game.number, game.rules)
    picture = _hole_picture(counted) if counted else ""
    code = links.challenge_code(key, [finish], table.cleared_as_zero)
    return _text(key, marks, picture, code, visit)


def card_text(card: Card, visit: Visit) -> str:
    return _round_text(card.key, card.holes, visit)


def _round_text(key: Key, holes: Sequence[Finish], visit: Visit) -> str:
    assisted = any(hole.assisted for hole in holes)
    marks = [_round_total(key, holes), _("assisted") if assisted else ""]
    code = links.challenge_code(key, holes, cleared_as_zero=False)
    return _text(key, marks, _round_picture(key, holes), code, visit)


def _text(key: Key, marks: list[str], picture: str, code: str | None, visit: Visit) -> str:
    link = visit.origin + links.adding(links.address(key), {"beat": code} if code else {})
    lines = [_title(key), words.dotted(*marks), picture, _("Can you beat it?"), link]
    return "\n".join(filter(None, lines))


def _title(key: Key) -> str:
    if key.rules.relative:
        return words.name_of(key)
    name = words.day_name(key.day) if key.kind.dated else words.name_of(key)
    return _("Golf Solitaire, %(game)s") % {"game": name}


def _round_total(key: Key, holes: Sequence[Finish]) -> str:
    total = sum(hole.score for hole in holes)
    standing = words.against_par(total, key.rules.layout.par * len(holes))
    if key.rules.relative:
        return _("Total %(total)s") % {"total": words.signed(total)}
    return _("%(total)s in nine holes, %(standing)s") % {
        "total": words.signed(total),
        "standing": standing,
    }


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
