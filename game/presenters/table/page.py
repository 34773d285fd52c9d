"""The table. Of the position it uses only what the player can see."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from ...engine.rules import Rules
from ...play import links
from ...play.kinds import SINGLE, Kind
from ...play.matches import Key, Match
from ...play.settings import Settings
from ...play.table import Table
from .. import words
from ..frame import Preview
from ..visit import Visit
from . import places
from .for_script import for_script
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
    kind: Kind
    king_rule: str
    offers_king_rules: bool
    game: str
    """Its name in links."""
    about: str


class TableView(NamedTuple):
    name: str
    address: str
    revision: int
    settings: Settings
    stale: bool
    parted: bool
    for_script: str
    status: Status
    facts: dict[str, str]
    """The data attributes of #table that tools rely on."""
    places: list[SafeString]
    piles: places.Piles
    unseen: list[places.UnseenRank]
    notice: Notice
    controls: Controls
    spoken: str


def table_view(
    table: Table, visit: Visit, reply: Reply, offers_today: bool = False, in_a_club: bool = False
) -> TableView:
    game, settings = table.game, table.settings
    sight, lit = game.position.sight, settings.highlights
    return TableView(
        name=words.name_of(table.match.key),
        address=table.address,
        revision=table.revision,
        settings=settings,
        stale=reply.stale,
        parted=table.parted,
        for_script=for_script(table, reply),
        status=status(table, visit),
        facts=_facts(table),
        places=places.places(sight, lit, reply.hint, reply.plan),
        piles=places.piles(sight, lit, reply.hint, game.run),
        unseen=places.unseen_ranks(sight)
        if settings.counting_aid and sight.rules.hides_cards
        else [],
        notice=notice(table, reply, offers_today),
        controls=_controls(table, in_a_club),
        spoken=reply.spoken or reply.notice,
    )


def blank_table() -> TableView:
    """One with no game on it, on which the script can lay out any."""
    match = Match.fresh(Key(SINGLE, 1, Rules()))
    view = table_view(Table(Settings(), match, match), Visit(), Reply())
    piles = view.piles._replace(waste=SafeString(), stock=None)
    return view._replace(address="", for_script="", facts={}, places=[], piles=piles)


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


def _controls(table: Table, in_a_club: bool) -> Controls:
    match = table.match
    costs_rank = in_a_club and table.hint_assists and not match.late
    return Controls(
        can_undo=table.can_undo,
        can_redo=bool(table.game.undone),
        over=match.hole.over,
        hint_question=links.adding(table.address, {"ask": "1"}) if costs_rank else "",
        has_scores=match.kind.has_card and bool(match.card),
        kind=match.kind,
        king_rule=words.king_rule_of(match.rules),
        offers_king_rules=table.offers_king_rules,
        game=match.rules.layout.name,
        about=_about(table),
    )


def _about(table: Table) -> str:
    key = table.match.key
    text = _("Deal %(deal)s, in round %(round)s.") if key.kind.has_card else _("Deal %(deal)s.")
    return text % {"deal": table.game.number, "round": key.number}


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
    if match.hole.over:
        facts["score"] = table.shown(match.hole.score)
    if match.kind.has_card:
        facts |= {"hole": match.hole_number, "total": match.total}
    return {name: str(value) for name, value in facts.items()}
