"""The presses that a page made ahead of the server. Sending them again changes nothing."""

from dataclasses import replace
from datetime import timedelta
from typing import Annotated, NamedTuple

from msgspec import Meta

from ..engine.history import Game
from . import actions, days
from .matches import Finish, Hole, Match
from .table import Table

TABS_REMEMBERED = 20

_COMMANDS = {
    "undo": actions.undo,
    "restart": actions.restart,
    "next": actions.next_hole,
    "give up": actions.give_up,
}


class Press(NamedTuple):
    tab: Annotated[str, Meta(pattern=r"^[a-z0-9]{1,16}\Z")]
    number: Annotated[int, Meta(ge=1, le=2**31)]
    """Each tab numbers its own presses."""
    hole: Annotated[int, Meta(ge=1, le=9)]
    before: Annotated[str, Meta(max_length=127)]
    """The hole's moves when it was made."""
    name: Annotated[str, Meta(min_length=1, max_length=10)]
    """A move, a command, or "deal" for a game that is new."""
    waited: Annotated[int, Meta(ge=0, le=2**31)] = 0
    """In seconds."""
    assisted: bool = False
    """The page knew the hole to be assisted."""

    def fits(self, match: Match) -> bool:
        return (self.hole, self.before) == (match.hole_number, match.hole.game.moves)

    def was_made(self, match: Match) -> bool:
        return self.number <= match.made.get(self.tab, 0)


def make(table: Table, presses: list[Press], longest_wait: timedelta) -> bool:
    """Make each press as of its own time. Returns whether the last one found its table.

    Where the game has gone another way, the table stands, but each hole that ended still counts.
    """
    in_step = True
    for press in presses:
        if press.was_made(table.match):
            continue
        table.waited = longest_wait = min(timedelta(seconds=press.waited), longest_wait)
        try:
            in_step = _make(table, press)
        except (actions.Refused, ValueError):
            in_step = False
        others = [pair for pair in table.match.made.items() if pair[0] != press.tab]
        made = dict([*others, (press.tab, press.number)][-TABS_REMEMBERED:])
        table.match = replace(table.match, made=made)
    return in_step


def _make(table: Table, press: Press) -> bool:
    if table.match.given_up and press.name != "give up":
        table.match = table.match.from_the_start()
    if press.name == "deal":
        table.change(table.match)
        return True
    if table.untouched and press.hole == 1:
        # The database lacks the game, as after an erasing or a restore, and the page has it.
        for move in Game(*table.game[:2], press.before).checked().moves:
            actions.move(table, move)
    if table.match.begun_late and not days.too_late_to_begin(table.match.key.day, table.now):
        # This page had the daily in hand on time, before another began it late.
        table.match = replace(table.match, begun_late=False)
    if not press.fits(table.match):
        _count_if_it_ends(table, press)
        return press._replace(before=press.before + press.name).fits(table.match)
    if press.name in _COMMANDS:
        _COMMANDS[press.name](table)
    else:
        _move(table, press)
    return True


def _move(table: Table, press: Press) -> None:
    if press.assisted:
        table.match = replace(table.match, hole=table.match.hole._replace(assisted=True))
    actions.move(table, press.name)


def _count_if_it_ends(table: Table, press: Press) -> None:
    """Make the press at a table of its own, which has the marks of the player's."""
    own = table.match
    if press.name in _COMMANDS or press.hole > own.kind.holes:
        return
    game = Game(own.key.deals[press.hole - 1], own.rules, press.before)
    hole = own.hole._replace(game=game) if press.hole == own.hole_number else Hole(game)
    # The holes before it are not known, so they make no card.
    earlier = (Finish(0, linked=True),) * (press.hole - 1)
    # A stored finish may be later than this one, so those are left to `has_seen_elsewhere`.
    just_made = (one for one in (*table.endings, *table.strays) if one.hole_number == press.hole)
    finishes = {press.hole: tuple(one.ending for one in just_made if one.hole.over)}
    match = replace(own, hole=hole, earlier=earlier, own_finishes=finishes)
    other = replace(table, match=match, endings=[])
    _move(other, press)
    for stray in other.endings:
        table.strays.append(stray)
        attempts = (*own.own_finishes.get(press.hole, ()), stray.ending)
        table.match = replace(own, own_finishes={**own.own_finishes, press.hole: attempts})
