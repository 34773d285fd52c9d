"""The rows of a player's history, on its page and in a spreadsheet."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from ...encoding.parsing import rules_query
from ...engine.coach.figures import skill
from ...engine.rounds import HOLES
from ...engine.rules import Rules
from ...engine.scoring import shown
from ...play import links
from ...play.kinds import SINGLE
from ...play.matches import Key
from ...play.settings import Settings
from ...players.past import Page, PastHole, PastRound
from ...records.facts import Outcome, in_time
from .. import words
from ..coach.review_links import hole_links
from ..results.sharing import card_text, hole_text, skill_of
from ..visit import Visit

CSV_HEADER = "finished,game,kind,number,hole,deal,rule,score,assisted,skill,moves"


class HistoryRow(NamedTuple):
    name: str
    details: str
    score: int
    shown_score: str
    mark: str
    looking_back: str
    """The address of a hole's review or a round's card, if its moves are known."""
    again: str
    challenge: str
    """The text that sends it."""
    deal: int | None = None
    """None for a round."""
    first_try: str = ""
    """The review of the first finish, where a later one counts."""


def history_rows(
    page: Page, visit: Visit, settings: Settings, is_newcomer: bool = False
) -> list[HistoryRow]:
    """A round stands above its last hole."""
    rounds = [(in_time(one.card.at), round_row(one, visit, settings.plain)) for one in page.rounds]
    holes = [
        (in_time(one.first.at), hole_row(one, visit, settings, is_newcomer)) for one in page.holes
    ]
    return [row for _at, row in sorted([*rounds, *holes], key=lambda pair: pair[0], reverse=True)]


def hole_row(hole: PastHole, visit: Visit, settings: Settings, is_newcomer: bool) -> HistoryRow:
    first, counted, shared = hole
    key, rules, plain = first.key, first.key.rules, settings.plain
    alone = key if key.kind.dated else Key(SINGLE, first.deal, rules)
    name = words.name_in_full(key)
    if key.kind.has_card:
        hole_name = _("hole %(hole)d") % {"hole": first.hole}
        name = words.dotted(name, words.hole_name(key, first.hole, plain) if plain else hole_name)
    first_score = {"score": words.signed(shown(first.score, plain))}
    details = [
        _when(first.at, visit),
        _("Skill %(skill)d") % {"skill": skill(first.grade.cost)}
        if first.grade and not plain
        else "",
        _("first try: %(score)s") % first_score if counted != first else "",
        _("assisted") if counted.assisted and not plain else "",
        _unusual(rules),
    ]
    as_zero = settings.cleared_as_zero and alone.kind.casual
    mark = None if is_newcomer else skill_of(shared)
    challenge = hole_text(alone, shared.finish, visit, mark, plain, as_zero=as_zero)
    return HistoryRow(
        name,
        words.dotted(*details),
        counted.score,
        words.signed(shown(counted.score, plain)),
        words.par_mark(counted.score, rules.layout.par),
        "" if plain else _review(counted),
        links.adding(links.address(alone), {"again": "1"}),
        challenge if shared.game else "",
        first.deal,
        _review(first) if counted != first and not plain else "",
    )


def round_row(played: PastRound, visit: Visit, plain: bool) -> HistoryRow:
    row, card = played
    key = card.key
    details = [_when(card.at, visit), _("assisted") if card.assisted and not plain else ""]
    scores = [hole.score for hole in card.holes] or [card.total]
    return HistoryRow(
        words.name_in_full(key),
        words.dotted(*details, _unusual(key.rules)),
        card.total,
        words.signed(sum(shown(score, plain) for score in scores)),
        words.par_mark(card.total, key.rules.layout.par * HOLES),
        links.path("past-round", card.number, row) if card.holes else "",
        links.adding(links.address(key), {"again": "1"}),
        card_text(card, visit, plain) if card.holes else "",
    )


def csv_row(hole: PastHole, visit: Visit) -> list[object]:
    """It is the same in every language. The time is the player's own, as spreadsheets read one."""
    first, counted, _shared = hole
    rules = first.key.rules
    _game_or_king, *house_rules = rules_query(rules).split("&")
    return [
        f"{timezone.localtime(first.at, visit.zone):%Y-%m-%d %H:%M:%S}" if first.at else "",
        rules.layout.name,
        first.kind,
        first.number or "",
        first.hole or "",
        first.deal,
        " ".join([rules.king.value, *house_rules]),
        counted.score,
        int(counted.assisted),
        skill_of(first),
        counted.moves,
    ]


def _review(finish: Outcome) -> str:
    found = finish.game and hole_links(finish.key, finish.game)
    return found.review if found else ""


def _unusual(rules: Rules) -> str:
    return "" if rules == Rules() else words.rules_line(rules)


def _when(at: datetime | None, visit: Visit) -> str:
    return words.day_name(timezone.localdate(at, visit.zone)) if at else ""
