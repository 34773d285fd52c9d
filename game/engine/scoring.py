"""Scores."""


def final_score(left: int, stock: int) -> int:
    return left or -stock


def is_cleared(score: int) -> bool:
    return score <= 0


def shown(score: int, cleared_as_zero: bool) -> int:
    """A score or a par, for a player who may count every cleared table as 0."""
    return max(score, 0) if cleared_as_zero else score
