"""The addresses at which a finished hole or round is looked back on, and what each is called."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...engine.deals import FIRST_DAILY
from ...engine.history import Game
from ...engine.rules import Rules
from ...play import links
from ...play.kinds import DAILY, ROUND, SINGLE
from ...play.matches import Key
from .. import words


class HoleLinks(NamedTuple):
    review: str
    best: str
    coach: str
    """Empty where nothing is hidden, and so there is no luck to tell from skill."""


class RoundLinks(NamedTuple):
    bests: str
    coach: str
    review: str
    """Empty until all nine holes are finished."""


class ReviewHeading(NamedTuple):
    """Which hole a review is of, and the way back to where it was played."""

    title: str
    back: str
    back_label: str


def hole_links(
    key: Key, game: Game, as_zero: bool = False, friend: Game | None = None
) -> HoleLinks | None:
    """For a hole of this match. None for a game that is too large to search."""
    if not game.rules.layout.solvable:
        return None
    coach = links.deal_carrying(game, "line", "coach") if game.rules.hides_cards else ""
    review = review_address(game, as_zero, friend, key)
    return HoleLinks(review, _address(game, "best", as_zero), coach)


def review_address(
    game: Game, as_zero: bool = False, friend: Game | None = None, key: Key | None = None
) -> str:
    """Without the key of its match, the hole is taken for a single deal."""
    address = _address(game, "review", as_zero)
    if key and key.kind.has_card:
        address = links.adding(address, {"round": str(key.number)})
    elif key and key.kind.dated:
        address = links.adding(address, {"daily": "1"})
    return links.carrying(address, "beat", [friend]) if friend else address


def played_in(game: Game, rounds: Iterable[int], daily: bool) -> Key:
    """The first of these rounds that has the hole; or its daily, if it may be one; or its deal."""
    for number in rounds:
        if game.number in (key := Key(ROUND, number, game.rules)).deals:
            return key
    with suppress(ValueError):
        key = Key(DAILY, game.number, Rules())
        if daily and game.rules == key.rules and key.day >= FIRST_DAILY:
            return key
    return Key(SINGLE, game.number, game.rules)


def review_heading(key: Key, game: Game, own: bool = True) -> ReviewHeading:
    back = links.address(key)
    if key.kind.has_card:
        hole = {"hole": key.deals.index(game.number) + 1}
        title = _("Hole %(hole)d of your round") % hole
        if not own:
            title = words.dotted(words.name_of(key), _("Hole %(hole)s") % hole)
        return ReviewHeading(title, back, _("Back to the round"))
    if key.kind.dated:
        title = _("The daily of %(day)s") % {"day": words.short_day_name(key.day)}
        return ReviewHeading(title, back, _("Back to the daily"))
    return ReviewHeading(words.name_of(key), back, _("Back to the game"))


def which_attempt(first: bool | None) -> str:
    if first is None:
        return _("Not in your records")
    return _("Your first finish") if first else _("A later finish of yours")


def round_links(key: Key, games: Sequence[Game]) -> RoundLinks | None:
    """For the holes finished so far."""
    if not (games and key.rules.layout.solvable):
        return None
    bests, coach, review = (
        links.carrying(links.round_address(key.number, key.rules, name), "line", games)
        for name in ("round-best", "round-coach", "round-review")
    )
    if not key.rules.hides_cards:
        return RoundLinks(bests, "", "")
    return RoundLinks(bests, coach, review if len(games) == key.kind.holes else "")


def _address(game: Game, page: str, as_zero: bool) -> str:
    return links.adding(links.deal_carrying(game, "line", page), {"zero": "1"} if as_zero else {})
