"""Black Hole's best score: a beam search, widened until it clears the fans or has proved enough."""

from collections.abc import Iterator

from ...position import Position
from ..solution import Bounds, Solution
from .fans import LOST, Fans, Packed

WIDTHS = (32, 256, 2048, 16384)
"""The positions kept after each play. The last bounds both the work and the memory."""


def narrowing(position: Position) -> Iterator[Bounds]:
    """What is known after each wider search, until the best score is."""
    fans, found, floor = Fans(position.sight), None, 0
    for width in WIDTHS:
        bounds = _search(fans, position.left, width)
        found, floor = min(found or bounds.found, bounds.found), max(floor, bounds.floor)
        yield Bounds(found, floor)
        if found.score == floor:
            return


def _search(fans: Fans, left: int, width: int) -> Bounds:
    layers, floor = [fans.start], left
    while len(positions := fans.after_any_play(layers[-1])):
        if len(positions) > width:
            trouble = fans.trouble(positions)
            # Stable, so that every host keeps the same positions.
            order = trouble.argsort(kind="stable")
            floor = min(floor, int(trouble[order[width]] >= LOST))
            positions = positions[order[:width]]
        layers.append(positions)
    score = left - (len(layers) - 1)
    return Bounds(Solution(score, _line(fans, layers)), min(floor, score))


def _line(fans: Fans, layers: list[Packed]) -> str:
    """Found backwards, from the first position of the last layer."""
    position, line = int(layers[-1][0]), ""
    for layer in reversed(layers[:-1]):
        position, move = fans.play_to(position, layer)
        line = move + line
    return line
