"""What each of the table's dialogs shows."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.rules import KingRule
from ...play import links
from ...play.table import Table
from .. import words
from ..records.games import GameRow, game_row
from ..results.known import Known
from ..results.result import ResultDialog, result
from ..results.scorecard import Scorecard, scorecard
from ..results.sharing import share_text
from ..visit import Visit
from .keys import Keys, keys
from .reply import Reply
from .status import hole_name


class TextToCopy(NamedTuple):
    title: str
    about: str
    label: str
    text: str
    over: bool
    failed: bool = False
    """The script has tried to share and to copy the text."""
    template: str = "game/table/dialogs/share.html"


class ScorecardDialog(NamedTuple):
    hole: str
    card: Scorecard
    template: str = "game/table/dialogs/card.html"


class Stake(NamedTuple):
    """The started game that a new one would replace."""

    progress: str
    counts_as_lost: bool


class NewGame(NamedTuple):
    question: str
    stake: Stake | None
    offers_relaxed: bool
    template: str = "game/table/dialogs/new.html"


class Restart(NamedTuple):
    mulligan: bool
    assists: bool
    template: str = "game/table/dialogs/restart.html"


class KingRuleChoice(NamedTuple):
    value: str
    name: str
    meaning: str
    current: bool


class KingRules(NamedTuple):
    choices: list[KingRuleChoice]
    stake: Stake | None
    jokers: str
    template: str = "game/table/dialogs/rule.html"


class WhichMoves(NamedTuple):
    own: GameRow
    linked: GameRow
    template: str = "game/table/dialogs/parted.html"


class HintQuestion(NamedTuple):
    template: str = "game/table/dialogs/hint.html"


Question = HintQuestion | WhichMoves | NewGame | Restart | KingRules
Dialog = Question | ResultDialog | TextToCopy | ScorecardDialog | Keys


def dialog(table: Table, visit: Visit, reply: Reply, known: Known) -> Dialog | None:
    """The one that the reply names, or else the result. None for one that this table lacks."""
    match = table.match
    offered: dict[str, tuple[object, Callable[[], Dialog]]] = {
        "result": (match.hole.over, lambda: result(table, visit, reply, known)),
        "share": (match.hole.over, lambda: _share(table, visit, known)),
        "bookmark": (match.kind.has_card, lambda: _bookmark(table, visit)),
        "card": (match.kind.has_card, lambda: ScorecardDialog(hole_name(table), scorecard(table))),
        "new": (True, lambda: _new(table)),
        "restart": (True, lambda: _restart(table)),
        "rule": (table.offers_king_rules, lambda: _king_rules(table)),
        "parted": (table.parted, lambda: _which_moves(table)),
        "hint": (table.hint_assists, HintQuestion),
        "keys": (True, lambda: keys(match.rules)),
    }
    applies, present = offered.get(
        reply.dialog or ("parted" if table.parted else "result"), (False, None)
    )
    return present() if applies and present else None


def _share(table: Table, visit: Visit, known: Known) -> TextToCopy:
    about = _("The link deals your friend the same cards. They see your moves once they finish.")
    text = share_text(table, visit, known)
    return TextToCopy(_("Share"), about, _("Your result"), text, over=True, failed=True)


def _bookmark(table: Table, visit: Visit) -> TextToCopy:
    about = words.joined(
        _("Open this link in any browser to carry on from here."),
        "" if table.settings.plain else _("In another browser the hole counts as assisted."),
    )
    link = visit.origin + links.bookmark(table.match)
    return TextToCopy(_("Bookmark this round"), about, _("The link"), link, table.match.hole.over)


def _which_moves(table: Table) -> WhichMoves:
    plain = table.settings.plain
    return WhichMoves(game_row(table.own, plain), game_row(table.match, plain))


def _stake(table: Table) -> Stake | None:
    match = table.at_stake
    return Stake(words.progress(match), match.unsettled) if match else None


def _new(table: Table) -> NewGame:
    kind = words.KINDS[table.match.kind]
    return NewGame(_(kind.new_question), _stake(table), not table.settings.before_relaxed)


def _restart(table: Table) -> Restart:
    marks = not table.settings.plain
    return Restart(marks and table.match.kind.mulligans, marks and table.game.has_revealed)


def _king_rules(table: Table) -> KingRules:
    choices = [
        KingRuleChoice(
            king.value,
            words.king_rule_name(king),
            words.king_rule_meaning(king),
            king is table.match.rules.king,
        )
        for king in KingRule
    ]
    return KingRules(choices, _stake(table), words.joker_exception(table.match.rules))
