"""Two players' shelves as one."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from .comparing import Relation, relation
from .matches import Match
from .player import Player
from .shelf import ROOM, room_for


class ShelvedMatch(NamedTuple):
    match: Match
    arrives: bool
    """It is the other save's."""

    @property
    def name(self) -> str:
        """What a form calls it."""
        return f"{'there' if self.arrives else 'here'}-{self.match.serial}"


class MustChoose(Exception):
    """Nothing has changed. The player must first let one of these go."""

    def __init__(self, choices: list[ShelvedMatch], same_game: bool) -> None:
        self.choices, self.same_game = choices, same_game


def merged_shelf(own: Player, other: Player, let_go: Collection[str]) -> list[Match]:
    """Every game of both, but for those that are let go. The latest first. Raises MustChoose."""
    ours = [ShelvedMatch(m, False) for m in own.shelf if not _is_done_with(m, other)]
    theirs = [
        ShelvedMatch(match, True)
        for match in other.shelf
        if not (match.given_up or match.untouched or _is_done_with(match, own))
    ]
    by_key = {one.match.key: one for one in ours if one.name not in let_go}
    for arriving in theirs:
        if arriving.name not in let_go:
            twin = by_key.get(arriving.match.key)
            by_key[arriving.match.key] = _one_of(twin, arriving) if twin else arriving
    latest_first = sorted(by_key.values(), key=lambda one: -one.match.revision)
    waiting = [one for one in latest_first if one.match.under_way]
    spare = ROOM - sum(room_for(one.match) for one in waiting)
    if spare < 0:
        raise MustChoose(waiting, same_game=False)
    kept = []
    for match, _arrives in latest_first:
        spare -= 0 if match.under_way else room_for(match)
        if match.under_way or spare >= 0:
            kept.append(match)
    return kept


def _is_done_with(match: Match, player: Player) -> bool:
    """Whether the player has since finished, or given up, the game that this is a copy of."""
    if not match.under_way:
        return False
    if match.kind.dated and player.standing.dailies.result(match.key.day):
        return True
    identity, twin = (match.serial, match.key.number), player.find(match.key)
    if twin and twin.serial == match.serial:
        return twin.given_up and twin.revision > match.revision
    finished = player.rounds if match.kind.has_card else player.recent
    return not match.decided and any(one.identity == identity for one in finished)


def _one_of(ours: ShelvedMatch, theirs: ShelvedMatch) -> ShelvedMatch:
    own, other = ours.match, theirs.match
    found = Relation.AHEAD if own.given_up or own.untouched else relation(other, own)
    if found is Relation.PARTED and own.under_way and other.under_way:
        raise MustChoose([ours, theirs], same_game=True)
    if found is Relation.BEHIND or (found is Relation.PARTED and not other.under_way):
        return ours
    helped = own.hole.assisted and own.hole_number == other.hole_number
    match = replace(
        other,
        hole=other.hole._replace(assisted=other.hole.assisted or helped),
        challenge=other.challenge or own.challenge,
        revision=max(other.revision, own.revision + 1),
    )
    return ShelvedMatch(match, arrives=True)
