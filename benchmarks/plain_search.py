"""The slow, obvious solver that the real one is tested and timed against."""

from game.engine.position import Position


def plain_best_score(position: Position) -> int:
    """Try every legal move, remembering the positions already seen."""
    known: dict[tuple[int | None, ...], int] = {}

    def best(position: Position) -> int:
        top = position.waste[-1].rank if position.waste else None
        key = (top, len(position.stock), *map(len, position.columns))
        if key not in known:
            scores = [best(position.after(move)) for move in position.sight.legal_moves]
            known[key] = min(scores, default=position.score)
        return known[key]

    return best(position)
