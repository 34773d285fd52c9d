"""The addresses at which a finished hole or round is looked back on."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.history import Game
from ...play import links
from ...play.matches import Key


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


def hole_links(game: Game, as_zero: bool = False, friend: Game | None = None) -> HoleLinks | None:
    """None for a game that is too large to search."""
    if not game.rules.layout.solvable:
        return None
    coach = _address(game, "coach", as_zero) if game.rules.hides_cards else ""
    return HoleLinks(review_address(game, as_zero, friend), _address(game, "best", as_zero), coach)


def review_address(game: Game, as_zero: bool = False, friend: Game | None = None) -> str:
    address = _address(game, "review", as_zero)
    return links.carrying(address, "beat", [friend]) if friend else address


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
