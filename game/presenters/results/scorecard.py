"""A round's scorecard."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from ...engine.history import Game
from ...engine.scoring import shown
from ...play.matches import Challenge, Finish, Hole, Key
from ...play.table import Table
from ...records.facts import Card
from .. import words
from ..coach.review_links import RoundLinks, hole_links, round_links


class Footnote(NamedTuple):
    letter: str
    meaning: str


class CardRow(NamedTuple):
    number: int
    current: bool = False
    notes: tuple[Footnote, ...] = ()
    to_beat: str = ""
    score: str = ""
    mark: str = ""
    name: str = ""
    review: str = ""


class Scorecard(NamedTuple):
    name: str
    caption: str
    rows: list[CardRow]
    par: str
    total: str
    against_par: str
    to_beat: str
    solvable: bool
    links: RoundLinks | None
    legend: list[Footnote]
    plain: bool = False


def scorecard(table: Table) -> Scorecard:
    match = table.match
    card = _scorecard(match.key, match.card, match.hole, match.challenge)
    return _plain(card, match.card, table.counts_cards_only) if table.settings.plain else card


def past_scorecard(card: Card, plain: bool) -> Scorecard:
    whole = _scorecard(card.key, card.holes, None, None)
    return _plain(whole, card.holes, as_zero=True) if plain else whole


def _plain(card: Scorecard, holes: Sequence[Finish], as_zero: bool) -> Scorecard:
    """The scores alone, without golf's words or the coach."""
    scores = [shown(hole.score, as_zero) for hole in holes]
    rows = [
        row._replace(score=score or "", name="", notes=())
        for row, score in zip_longest(card.rows, map(words.signed, scores))
    ]
    bare = card._replace(against_par="", solvable=False, links=None, legend=[], plain=True)
    return bare._replace(rows=rows, total=words.signed(sum(scores)))


def _scorecard(
    key: Key, card: Sequence[Finish], hole: Hole | None, challenge: Challenge | None
) -> Scorecard:
    par, games = key.rules.layout.par, _games(key, card)
    rows = [CardRow(number) for number in range(1, key.kind.holes + 1)]
    friends = _games(key, challenge.holes) if challenge else [None] * len(rows)
    for index, finish in enumerate(card):
        game = games[index]
        found = game and hole_links(key, game, friend=friends[index])
        rows[index] = rows[index]._replace(
            notes=_notes(finish),
            score=words.signed(finish.score),
            mark=words.par_mark(finish.score, par),
            name=words.golf_name(finish.score, par) or words.against_par(finish.score, par),
            review=found.review if found else "",
        )
    if hole:
        index = len(card) - hole.over
        rows[index] = rows[index]._replace(current=True, notes=_notes(hole))
    for index, theirs in enumerate(challenge.holes if challenge else ()):
        rows[index] = rows[index]._replace(to_beat=words.signed(theirs.score))
    total, known = sum(finish.score for finish in card), [game for game in games if game]
    return Scorecard(
        name=words.name_of(key),
        caption=words.dotted(words.name_of(key), words.rules_line(key.rules)),
        rows=rows,
        par=words.signed(par),
        total=words.signed(total),
        against_par=words.against_par(total, par * len(card)) if card else "",
        to_beat=words.signed(challenge.total) if challenge else "",
        solvable=key.rules.layout.solvable,
        links=round_links(key, known) if len(known) == len(card) else None,
        legend=list(dict.fromkeys(note for row in rows for note in row.notes)),
    )


def _games(key: Key, finishes: Sequence[Finish]) -> list[Game | None]:
    return [finish.game(deal, key.rules) for finish, deal in zip(finishes, key.deals, strict=False)]


def _notes(hole: Finish | Hole) -> tuple[Footnote, ...]:
    notes = (
        (hole.mulligan, pgettext("mulligan, on a scorecard", "M"), _("restarted (a mulligan)")),
        (hole.assisted, pgettext("assisted, on a scorecard", "A"), _("assisted")),
        (
            hole.linked,
            pgettext("from a link, on a scorecard", "L"),
            _("from a link, and not in your totals"),
        ),
    )
    return tuple(Footnote(letter, meaning) for applies, letter, meaning in notes if applies)
