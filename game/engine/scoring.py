"""Scores and golf's names for them."""

_NAMES = {-3: "albatross", -2: "eagle", -1: "birdie", 0: "par", 1: "bogey"}
_NAMES |= {2: "double bogey", 3: "triple bogey"}


def final_score(left: int, stock: int) -> int:
    return left or -stock


def is_cleared(score: int) -> bool:
    return score <= 0


def golf_name(score: int, par: int) -> str | None:
    """Golf's name for a score, while the names last."""
    return _NAMES.get(score - par)
