"""Moves as text: a column's number for a play, `s` for a stock turn."""

Move = str
TURN: Move = "s"
PLAYS: tuple[Move, ...] = tuple("123456789")


class UnreadableMove(ValueError):
    """The text is not a move in any game."""


def column_of(move: Move) -> int:
    """The index, from 0, of the column that a play takes its card from."""
    if move not in PLAYS:
        raise UnreadableMove(f"{move!r} is not a move")
    return int(move) - 1
