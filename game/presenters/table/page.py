"""The table. Of the position it uses only what the player can see."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from ...clubs.sending import is_member
from ...play import links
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
    hint_question: str
    """Where Hint posts instead, if it would cost the player their rank in a club's day."""
    has_scores: bool
    can_bookmark: bool
    dated: bool
    king_rule: str
    offers_king_rules: bool
    others_waiting: int
    game: str
    """Its name in links."""
    about: list[str]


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
        controls=_controls(table, save),
        spoken=reply.spoken or reply.notice,
    )


def preview(table: Table) -> Preview:
    match, rules = table.match, table.match.rules
    title = _("Golf Solitaire: %(game)s") % {"game": words.name_of(match.key)}
    if match.challenge:
        facts = {"score": to_beat(table)}
        return Preview(title, _("Can you beat %(score)s with the same cards?") % facts)
    sentences = [
        _("Play nine deals with the same cards as your friends.")
        if match.kind.has_card
        else _("Play one deal with the same cards as your friends."),
        "" if match.kind.has_card else words.aim(rules.layout.par),
    ]
    if king_rule := words.king_rule_of(rules):
        sentences.append(_("King rule: %(rule)s.") % {"rule": king_rule})
    return Preview(title, " ".join(filter(None, sentences)))


def _controls(table: Table, save: Save) -> Controls:
    match = table.match
    costs_rank = match.kind.dated and table.hint_assists and not match.late and is_member(save)
    return Controls(
        can_undo=table.can_undo,
        can_redo=bool(table.game.undone),
        over=match.hole.over,
        hint_question=links.adding(table.address, {"ask": "1"}) if costs_rank else "",
        has_scores=match.kind.has_card and bool(match.card),
        can_bookmark=match.kind.has_card and not match.hole.recalled,
        dated=match.kind.dated,
        king_rule=words.king_rule_of(match.rules),
        offers_king_rules=table.offers_king_rules,
        others_waiting=table.others_waiting,
        game=match.rules.layout.name,
        about=list(_about(table)),
    )


def _about(table: Table) -> Iterator[str]:
    key, bests = table.match.key, table.player.standing.best_deals
    numbers = {"deal": table.game.number, "round": key.number}
    text = _("Deal %(deal)s, in round %(round)s.") if key.kind.has_card else _("Deal %(deal)s.")
    yield text % numbers
    unaided, assisted = bests.get((key.rules, False)), bests.get((key.rules, True))
    lower = assisted is not None and (unaided is None or assisted < unaided)
    if table.player.settings.plain:
        unaided, lower = assisted if lower else unaided, False
    if unaided is not None:
        yield _("Your lowest score is %(score)s.") % {"score": words.signed(table.shown(unaided))}
    if lower and assisted is not None:
        yield _("With help you have scored %(score)s.") % {
            "score": words.signed(table.shown(assisted))
        }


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
