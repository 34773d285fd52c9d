"""The table. Of the position it uses only what the player can see."""

from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from ...engine.sight import Sight
from ...play import links
from ...play.matches import Key
from ...play.table import Table
from ...save.formats.games import name_of
from ...save.model import Save
from .. import words
from ..coach.reasons import with_offer
from ..frame import Preview, unreadable_notice
from ..stencil import stencilled
from ..visit import Visit
from . import cards, places
from .guide import guide_line
from .reply import Reply


class Titles(NamedTuple):
    """The words that stay the same through a hole."""

    name: str
    heading: str
    subheading: str
    house_rules: str
    king_rule: str


class Status(NamedTuple):
    heading: str
    subheading: str
    house_rules: str
    record: str
    """The player's lowest unaided score."""
    assisted_record: str
    """Their lowest assisted one, if that is lower."""
    total: str
    to_par: str
    to_beat: str
    left: int


class Controls(NamedTuple):
    can_undo: bool
    can_redo: bool
    over: bool
    hint_assists: bool
    """A hint would make the result assisted, as it is not yet."""
    has_card: bool
    king_rule: str
    offers_king_rules: bool
    highlights: bool
    sound: bool
    others_waiting: int


class TableView(NamedTuple):
    name: str
    key: str
    address: str
    highlight: str
    sound: bool
    stale: bool
    status: SafeString
    facts: SafeString
    places: SafeString
    piles: SafeString
    unseen: str
    notice: str
    controls: SafeString
    spoken: str


def table_view(table: Table, save: Save, visit: Visit, reply: Reply) -> TableView:
    game, settings = table.game, save.settings
    sight, lit = game.position.sight, settings.highlights
    titles = _titles(table, visit)
    counting = settings.counting_aid and sight.rules.hides_cards
    return TableView(
        name=titles.name,
        key=name_of(table.match.key),
        address=table.address,
        highlight=settings.highlight,
        sound=settings.sound,
        stale=reply.stale,
        status=stencilled("game/table/status.html", _status(table, titles), "left"),
        facts=_facts(table) + places.lookahead(sight, game, table.undo_reveals),
        places=places.places(sight, lit, reply.hint, reply.plan),
        piles=places.piles(sight, lit, reply.hint, game.run),
        unseen=cards.unseen_ranks(sight) if counting else "",
        notice=with_offer(reply.notice, reply.undo) or _standing_notice(table, save, visit, sight),
        controls=stencilled("game/table/controls.html", _controls(table, titles)),
        spoken=reply.spoken or reply.notice,
    )


def preview(table: Table) -> Preview:
    match, rules = table.match, table.match.rules
    title = _("Golf Solitaire: %(game)s") % {"game": words.name_of(match.key)}
    if match.challenge:
        facts = {"score": _to_beat(table)}
        return Preview(title, _("Can you beat %(score)s with the same cards?") % facts)
    sentences = [
        _("Play nine holes with the same cards as your friends.")
        if match.kind.has_card
        else _("Play one hole with the same cards as your friends."),
        _("Par %(par)s.") % {"par": words.signed(rules.layout.par * match.kind.holes)},
    ]
    if not rules.relative:
        sentences.append(_("King rule: %(rule)s.") % {"rule": words.king_rule_name(rules.king)})
    return Preview(title, " ".join(sentences))


def hole_name(table: Table) -> str:
    return _hole_name(table.match.key, table.match.hole_number)


def _hole_name(key: Key, hole: int) -> str:
    return _("Hole %(hole)d of %(holes)d") % {"hole": hole, "holes": key.kind.holes}


def ending(table: Table) -> str:
    position = table.game.position
    if position.left:
        text = _("No moves left. You scored %(score)s.")
    else:
        text = _("Table cleared. You scored %(score)s.")
    return text % {"score": words.signed(table.shown(position.score))}


def without_a_dialog(view: TableView, hidden: SafeString) -> SafeString:
    """The fragments that answer a move in mid-hole."""
    gaps = [name for name, value in view._asdict().items() if isinstance(value, str)]
    return stencilled("game/table/game.html", view, *gaps, hidden=hidden, swapped="yes")


def _titles(table: Table, visit: Visit) -> Titles:
    match = table.match
    today = match.kind.dated and match.key.day == visit.today
    par = table.shown(match.rules.layout.par)
    return _worded_titles(match.key, match.hole_number, par, today, get_language())


@lru_cache(maxsize=1024)
def _worded_titles(key: Key, hole: int, par: int, today: bool, _language: str) -> Titles:
    name, deal = words.name_of(key), _("deal %(number)s") % {"number": key.deals[hole - 1]}
    heading, subheading = name, _("Par %(par)s") % {"par": words.signed(par)}
    if key.kind.has_card:
        heading, subheading = _hole_name(key, hole), f"{name} · {deal}"
    elif key.kind.dated:
        heading = _("Today’s deal") if today else words.day_name(key.day)
        subheading = " · ".join([_("Daily"), deal])
    elif not key.kind.counts:
        subheading = _("Practice: it does not count")
    king_rule = "" if key.rules.relative else words.king_rule_name(key.rules.king)
    return Titles(name, heading, subheading, words.house_rules(key.rules), king_rule)


def _status(table: Table, titles: Titles) -> Status:
    match = table.match
    key, par = match.key, match.rules.layout.par
    return Status(
        titles.heading,
        titles.subheading,
        titles.house_rules,
        *_records(table),
        total=words.signed(match.total) if key.kind.has_card else "",
        to_par=words.to_par(match.total, par * len(match.card)) if key.kind.has_card else "",
        to_beat=_to_beat(table),
        left=table.game.position.left,
    )


def _records(table: Table) -> tuple[str, str]:
    bests, rules = table.player.standing.best_deals, table.match.rules
    unaided, assisted = (
        table.shown(bests[rules, marked]) if (rules, marked) in bests else None
        for marked in (False, True)
    )
    lower = assisted is not None and (unaided is None or assisted < unaided)
    return (
        "–" if unaided is None else words.signed(unaided),
        words.signed(assisted) if lower and assisted is not None else "",
    )


def _to_beat(table: Table) -> str:
    challenge = table.match.challenge
    return words.signed(table.shown(challenge.total)) if challenge else ""


def _controls(table: Table, titles: Titles) -> Controls:
    match, settings = table.match, table.player.settings
    return Controls(
        can_undo=table.can_undo,
        can_redo=bool(table.game.undone),
        over=match.hole.over,
        hint_assists=table.hint_assists,
        has_card=match.kind.has_card,
        king_rule=titles.king_rule,
        offers_king_rules=table.offers_king_rules,
        highlights=settings.highlights,
        sound=settings.sound,
        others_waiting=table.others_waiting,
    )


def _facts(table: Table) -> SafeString:
    """The attributes of #table that tools rely on."""
    match, game = table.match, table.game
    position = game.position
    facts: dict[str, object] = {
        "deal": game.number,
        "rule": game.rules.king,
        "left": position.left,
        "stock": len(position.stock),
        "layout": places.layout_name(game.rules.layout),
    }
    if not game.moves:
        facts["fresh"] = ""
    if match.hole.over:
        facts["score"] = table.shown(position.score)
    if match.kind.has_card:
        facts |= {"hole": match.hole_number, "total": match.total}
    return SafeString("".join(starmap(_fact, facts.items())))


@lru_cache(maxsize=1024)
def _fact(name: str, value: object) -> SafeString:
    return format_html('data-{}="{}" ', name, value)


def _standing_notice(table: Table, save: Save, visit: Visit, sight: Sight) -> str:
    """What the line under the cards says when the request itself called for nothing."""
    match = table.match
    if save.unreadable:
        return unreadable_notice()
    if match.kind.dated and match.key.day < visit.today and not save.dailies.result(visit.today):
        text, link = _("This is an earlier day’s deal."), _("Play today’s deal")
        offer = format_html('{} <a href="{}">{}</a>', text, links.path("daily"), link)
        return _greeting(table) or offer
    if match.hole.over:
        return ending(table)
    if match.kind.first_finish_counts and match.hole.finish and not table.game.moves:
        return first_finish_counts(match.hole.finish.score)
    return _greeting(table) or _guide(table, sight)


def first_finish_counts(score: int) -> str:
    text = _("Your first finish, %(score)s, is the one that counts.")
    return text % {"score": words.signed(score)}


def _greeting(table: Table) -> str:
    """For whoever has just opened a challenge."""
    challenge = table.match.challenge
    if not (challenge and table.match.untouched):
        return ""
    if challenge.assisted:
        text = _("A friend scored %(score)s on these cards, assisted. Go lower to win.")
    else:
        text = _("A friend scored %(score)s on these cards. Go lower to win.")
    how = _("Play cards one rank above or below the face-up pile.") if table.wants_guide else ""
    return f"{text % {'score': _to_beat(table)}} {how}".rstrip()


def _guide(table: Table, sight: Sight) -> str:
    line = guide_line(table, sight)
    skip = '{} <button id="skip-guide" class="link" name="guide" value="off">{}</button>'
    return line and format_html(skip, line, _("Skip the guide"))
