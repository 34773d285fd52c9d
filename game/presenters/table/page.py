"""The table. Of the position it uses only what the player can see."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from ...play.settings import Settings
from ...play.table import Table
from ...save.model import Save
from .. import words
from ..frame import Preview
from ..visit import Visit
from . import places
from .notice import Notice, notice
from .reply import Reply
from .status import Status, status, to_beat


class Controls(NamedTuple):
    can_undo: bool
    can_redo: bool
    over: bool
    hint_assists: bool
    """A hint would make the result assisted, as it is not yet."""
    has_card: bool
    king_rule: str
    offers_king_rules: bool
    others_waiting: int


class TableView(NamedTuple):
    name: str
    address: str
    revision: int
    settings: Settings
    stale: bool
    status: Status
    facts: dict[str, str]
    """The data attributes of #table that tools rely on."""
    places: list[SafeString]
    piles: places.Piles
    unseen: list[places.UnseenRank]
    notice: Notice
    controls: Controls
    spoken: str


def table_view(table: Table, save: Save, visit: Visit, reply: Reply) -> TableView:
    game, settings = table.game, save.settings
    sight, lit = game.position.sight, settings.highlights
    return TableView(
        name=words.name_of(table.match.key),
        address=table.address,
        revision=table.revision,
        settings=settings,
        stale=reply.stale,
        status=status(table, visit),
        facts=_facts(table),
        places=places.places(sight, lit, reply.hint, reply.plan),
        piles=places.piles(sight, lit, reply.hint, game.run),
        unseen=places.unseen_ranks(sight)
        if settings.counting_aid and sight.rules.hides_cards
        else [],
        notice=notice(table, save, visit, reply),
        controls=_controls(table),
        spoken=reply.spoken or reply.notice,
    )


def preview(table: Table) -> Preview:
    match, rules = table.match, table.match.rules
    title = _("Golf Solitaire: %(game)s") % {"game": words.name_of(match.key)}
    if match.challenge:
        facts = {"score": to_beat(table)}
        return Preview(title, _("Can you beat %(score)s with the same cards?") % facts)
    sentences = [
        _("Play nine holes with the same cards as your friends.")
        if match.kind.has_card
        else _("Play one hole with the same cards as your friends."),
        _("Par %(par)s.") % {"par": words.signed(rules.layout.par * match.kind.holes)},
    ]
    if king_rule := words.king_rule_of(rules):
        sentences.append(_("King rule: %(rule)s.") % {"rule": king_rule})
    return Preview(title, " ".join(sentences))


def _controls(table: Table) -> Controls:
    match = table.match
    return Controls(
        can_undo=table.can_undo,
        can_redo=bool(table.game.undone),
        over=match.hole.over,
        hint_assists=table.hint_assists,
        has_card=match.kind.has_card,
        king_rule=words.king_rule_of(match.rules),
        offers_king_rules=table.offers_king_rules,
        others_waiting=table.others_waiting,
    )


def _facts(table: Table) -> dict[str, str]:
    match, game = table.match, table.game
    position = game.position
    facts: dict[str, object] = {
        "deal": game.number,
        "rule": game.rules.king,
        "left": position.left,
        "stock": len(position.stock),
        "layout": places.layout_name(game.rules.layout),
    }
    facts |= {"moves": game.moves, "redo": game.undone}
    if table.undo_reveals:
        facts["peek"] = ""
    if match.hole.recalled:
        facts["closed"] = ""
    if match.hole.over:
        facts["score"] = table.shown(match.hole.score)
    if match.kind.has_card:
        facts |= {"hole": match.hole_number, "total": match.total}
    return {name: str(value) for name, value in facts.items()}
