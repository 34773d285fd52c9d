"""The shelf of started games. One leaves only when it costs nothing, or when the player says so."""

from dataclasses import replace
from secrets import choice

from ..records.achievements import award
from .assistance import note_known
from .counting import catch_up, count_shelf
from .days import moment_after
from .matches import Match
from .player import Player

ROOM = 8
SERIALS = range(1, 2**16)


class NoRoom(Exception):
    """Nothing has changed. The player must first give up a match that is in the way."""


def room_for(match: Match) -> int:
    """A round of Double Golf has so many moves that it takes the room of two."""
    return match.rules.layout.decks if match.kind.has_card else 1


def under_way(player: Player) -> list[Match]:
    return [match for match in player.shelf if match.under_way]


def store(player: Player, match: Match) -> Match:
    """Keep a change to a match that has its place.

    Revisions come from the clock, so that tabs agree on the latest game without sharing a counter.
    """
    latest = max(
        [match.revision, player.settings.kind_chosen_at, *(m.revision for m in player.shelf)]
    )
    match = replace(match, revision=moment_after(latest))
    player.keep(match)
    return match


def in_the_way(player: Player, match: Match) -> list[Match]:
    """The matches of which one must go before a new one can be played, if any must."""
    waiting = under_way(player)
    return waiting if sum(map(room_for, [match, *waiting])) > ROOM else []


def admit(player: Player, match: Match) -> Match:
    """Give a new match a place and a serial. Raises NoRoom."""
    if in_the_way(player, match):
        raise NoRoom
    twin = player.find(match.key)
    spare = ROOM - sum(map(room_for, [match, *under_way(player)]))
    leaving = [twin] if twin else []
    for other in player.shelf:
        if not other.under_way and other is not twin:
            spare -= 0 if other.untouched else room_for(other)
            if other.untouched or spare < 0:
                leaving.append(other)
    records = player.records
    taken = {
        *(other.serial for other in player.shelf),
        *records.open_results,
        *records.holes_closed,
    }
    _retire(player, leaving)
    while (serial := choice(SERIALS)) in taken:
        pass
    return replace(match, serial=serial, revision=twin.revision if twin else 0)


def give_up(player: Player, match: Match) -> frozenset[int]:
    """Returns the achievements that this earned. The match stays, unseen, until room is needed."""
    if match.hole.game.has_revealed and not match.hole.first:
        note_known(player, match.hole.game)
    store(player, replace(match, given_up=True))
    return award(catch_up(player))


def forget_untouched(player: Player) -> None:
    _retire(player, [match for match in player.shelf if match.untouched])


def _retire(player: Player, matches: list[Match]) -> None:
    """Their results are closed at the next finish, which spares a first move the large cookie."""
    count_shelf(player)
    for match in matches:
        player.drop(match.key)
