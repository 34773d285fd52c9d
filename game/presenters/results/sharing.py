"""The one text that shares a result: a score, a picture that gives no card away, and a link."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.coach.figures import skill
from ...engine.scoring import shown
from ...play import links
from ...play.kinds import SINGLE
from ...play.matches import Finish, Key
from ...play.table import Table
from ...records.dailies import Dailies
from ...records.facts import Card, Outcome
from .. import words
from ..visit import Visit
from .known import Known

# They differ in shape and lightness, for those who cannot tell colours apart.
_WON, _PLAYED, _EMPTY = "✅", "🟦", "⬜"
_SQUARES = 10
SKILL_TO_COME = "{skill}"


def share_text(table: Table, visit: Visit, known: Known, awaits_skill: bool = False) -> str:
    """Of a finished round, or else of the hole on the table.

    With `awaits_skill`, the script fills the skill in, or leaves its line out.
    """
    match, game, plain = table.match, table.game, table.settings.plain
    if match.kind.has_card and match.complete:
        return _round_text(match.key, match.finishes, visit, plain)
    key = match.key if match.kind.dated else Key(SINGLE, game.number, game.rules)
    finish = table.to_share or match.finishes[-1]
    mark: int | str | None = skill_of(known.shared) if known.shared else None
    if mark is None and awaits_skill and finish.moves == game.moves:
        mark = SKILL_TO_COME
    mark = None if known.is_newcomer else mark
    return hole_text(key, finish, visit, mark, plain, known.dailies, table.cleared_as_zero)


def hole_text(
    key: Key,
    finish: Finish,
    visit: Visit,
    skill_mark: int | str | None,
    plain: bool,
    dailies: Dailies | None = None,
    as_zero: bool = False,
) -> str:
    marks = [words.outcome(shown(finish.score, as_zero)), _help([finish], plain)]
    if finish.late:
        marks.append(_("played late"))
    elif dailies and (days := dailies.streak):
        text = ngettext("%(days)s day in a row", "%(days)s days in a row", days)
        marks.append(text % {"days": days})
    lines = [
        words.dotted(*marks),
        _hole_picture(key.rules.layout.size, finish.score),
        "" if skill_mark is None or plain else _("Skill %(skill)s of 100") % {"skill": skill_mark},
    ]
    return _text(key, lines, links.challenge_code(key, [finish], as_zero), visit)


def skill_of(finish: Outcome) -> int | None:
    return skill(finish.grade.cost) if finish.grade else None


def card_text(card: Card, visit: Visit, plain: bool) -> str:
    return _round_text(card.key, card.holes, visit, plain)


def _help(holes: Sequence[Finish], plain: bool) -> str:
    """The link tells a friend of it either way."""
    return _("assisted") if any(hole.assisted for hole in holes) and not plain else ""


def _round_text(key: Key, holes: Sequence[Finish], visit: Visit, plain: bool) -> str:
    marks = ["" if plain else _round_total(key, holes), _help(holes, plain)]
    code = links.challenge_code(key, holes, cleared_as_zero=False)
    return _text(key, [words.dotted(*marks), _round_picture(key, holes)], code, visit)


def _text(key: Key, lines: list[str], code: str | None, visit: Visit) -> str:
    link = visit.origin + links.adding(links.address(key), {"beat": code} if code else {})
    return "\n".join(filter(None, [_title(key), *lines, _("Can you beat it?"), link]))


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
    wins = [hole.score <= key.rules.layout.par for hole in holes]
    squares = "".join(_WON if won else _EMPTY for won in wins)
    return _("%(squares)s %(won)d of 9 won") % {"squares": squares, "won": sum(wins)}


def _hole_picture(size: int, score: int) -> str:
    played = size - max(score, 0)
    full = played * _SQUARES // size
    facts = {"squares": _PLAYED * full + _EMPTY * (_SQUARES - full), "played": played, "all": size}
    return _("%(squares)s %(played)d of %(all)d cards played") % facts
