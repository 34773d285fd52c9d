"""The addresses of games."""

from collections.abc import Mapping, Sequence

from django.urls import reverse

from ..encoding.link_moves import LinkedHole, LinkMoves, pack_link, pack_moves
from ..encoding.parsing import rules_query
from ..engine.history import Game
from ..engine.rules import Rules
from .matches import Finish, Key, Match


def path(name: str, *args: object) -> str:
    return reverse(name, args=args)


def deal_address(number: int, rules: Rules, page: str = "home") -> str:
    return f"{path(page)}?seed={number}&{rules_query(rules)}"


def round_address(number: int, rules: Rules, page: str = "round") -> str:
    return f"{path(page, number)}?{rules_query(rules)}"


def address(key: Key) -> str:
    if key.kind.dated:
        return path("day", key.day.isoformat())
    where = (round_address if key.kind.has_card else deal_address)(key.number, key.rules)
    return where if key.kind.counts else f"{where}&replay=1"


def same_game(rules: Rules) -> str:
    """The query that keeps the header's tabs in this game."""
    return f"?{rules_query(rules)}" if rules.relative else ""


def adding(base: str, parameters: Mapping[str, str]) -> str:
    """The values must need no escaping."""
    for name, value in parameters.items():
        base += f"{'&' if '?' in base else '?'}{name}={value}"
    return base


def carrying(base: str, name: str, games: Sequence[Game]) -> str:
    """An address with these games' moves added."""
    return adding(base, {name: pack_moves(games)})


def deal_carrying(game: Game, name: str, page: str = "home") -> str:
    return carrying(deal_address(game.number, game.rules, page), name, [game])


def challenge_code(key: Key, holes: Sequence[Finish], cleared_as_zero: bool) -> str | None:
    """None if the moves are no longer known."""
    linked = _linked(key, holes)
    return pack_link(LinkMoves(linked, cleared_as_zero)) if len(linked) == len(holes) else None


def bookmark(match: Match) -> str:
    """An address that shows the match as it stands, in any browser."""
    hole, challenge = match.hole, match.challenge
    holes = [
        *_linked(match.key, match.earlier),
        LinkedHole(hole.game, hole.assisted, hole.mulligan),
    ]
    beat = challenge and challenge_code(match.key, *challenge)
    to_beat = [finish.score for finish in challenge.holes] if challenge and not beat else []
    resume = {"resume": pack_link(LinkMoves(holes, to_beat=to_beat))}
    return adding(address(match.key), resume | {"beat": beat} if beat else resume)


def _linked(key: Key, holes: Sequence[Finish]) -> list[LinkedHole]:
    return [
        LinkedHole(game, finish.assisted, finish.mulligan)
        for finish, deal in zip(holes, key.deals, strict=False)
        if (game := finish.game(deal, key.rules))
    ]
