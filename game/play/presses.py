"""The presses that a page made ahead of the server. Sending them again changes nothing."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Annotated, NamedTuple

from msgspec import Meta

from ..engine.history import Game
from . import actions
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

    def fits(self, match: Match) -> bool:
        return (self.hole, self.before) == (match.hole_number, match.hole.game.moves)


def still_to_make(match: Match, presses: list[Press]) -> list[Press]:
    return [press for press in presses if press.number > match.made.get(press.tab, 0)]


def make(table: Table, presses: list[Press], longest_wait: timedelta) -> bool:
    """Make each press as of its own time. Returns whether the last one found its table.

    Where the game has gone another way, the table stands, but each hole that ended still counts.
    """
    in_step = True
    for press in still_to_make(table.match, presses):
        table.waited = longest_wait = min(timedelta(seconds=press.waited), longest_wait)
        try:
            in_step = _make(table, press)
        except (actions.Refused, ValueError):
            in_step = False
    if table.changed:
        made = dict(table.match.made)
        for press in presses:
            made[press.tab] = max(made.pop(press.tab, 0), press.number)
        table.match = replace(table.match, made=dict(list(made.items())[-TABS_REMEMBERED:]))
    return in_step


def _make(table: Table, press: Press) -> bool:
    if table.match.given_up and press.name != "give up":
        table.match = table.match.from_the_start()
    if press.name == "deal":
        table.change(table.match)
        return True
    if table.own.untouched and table.match.untouched and press.hole == 1:
        # The database lacks the game, as after an erasing or a restore, and the page has it.
        for move in Game(*table.game[:2], press.before).checked().moves:
            actions.move(table, move)
    if not press.fits(table.match):
        _count_if_it_ends(table, press)
        return (press.hole, press.before + press.name) == _place_of(table.match)
    if press.name in _COMMANDS:
        _COMMANDS[press.name](table)
    else:
        actions.move(table, press.name)
    return True


def _place_of(match: Match) -> tuple[int, str]:
    return match.hole_number, match.hole.game.moves


def _count_if_it_ends(table: Table, press: Press) -> None:
    own = table.match
    if press.name in _COMMANDS or press.hole > own.kind.holes:
        return
    game = Game(own.key.deals[press.hole - 1], own.rules, press.before)
    marks = own.hole if press.hole == own.hole_number else Hole(game)
    hole = marks._replace(game=game, assisted=marks.assisted or press.assisted)
    # The holes before it are not known, so they make no card.
    earlier = (Finish(0, linked=True),) * (press.hole - 1)
    other = replace(table, match=replace(own, hole=hole, earlier=earlier), endings=[])
    with suppress(ValueError):
        actions.move(other, press.name)
    table.strays += other.endings
    table.match = replace(own, own_finishes=other.match.own_finishes)
