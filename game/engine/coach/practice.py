"""The positions of practice and of the lessons. Each has its answer, so none needs a search."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..hint.runs import after, longest_runs
from ..history import Game
from ..notation import TURN, Move
from .explain import Explanation, compare
from .facts import Fork
from .lessons import Lesson

PRACTICE_FILE = Path(__file__).with_name("practice.csv")
"""Links name its rows by number, so it only ever grows at its end."""
LESSONS_FILE = Path(__file__).with_name("lessons.csv")
LEVELS = (1, 2, 3)


class Puzzle(NamedTuple):
    deal: int
    moves: str
    lesson: Lesson
    level: int
    run: str
    """The best plays."""
    rival: str
    """The tempting plays, against which the lesson shows."""
    lead: float
    """The strokes by which any other first move is worse, at least."""

    @property
    def game(self) -> Game:
        return Game(self.deal, moves=self.moves)

    @property
    def answer(self) -> Explanation:
        return self.against(self.rival[:1] or TURN)

    def against(self, move: Move, played: int = 0) -> Explanation:
        """Why the run beats another move, made after this many of its cards were played."""
        sight, run = after(self.game.position.sight, self.run[:played]), self.run[played:]
        usual = not played and self.rival.startswith(move)
        fork = Fork(sight, run, self.rival if usual else longest_runs(sight).get(move, ""))
        if len(run) <= len(fork.rival) and (fact := fork.fact(self.lesson)):
            return Explanation(run, fork.rival, fact, self.lesson)
        return compare(fork, self.lead)


def practice_positions() -> tuple[Puzzle, ...]:
    """Number 1 comes first."""
    return _read(PRACTICE_FILE)


def lesson_positions(lesson: Lesson) -> list[Puzzle]:
    """One of each level, the easiest first."""
    return [puzzle for puzzle in _read(LESSONS_FILE) if puzzle.lesson is lesson]


@cache
def _read(path: Path) -> tuple[Puzzle, ...]:
    _headings, *rows = csv.reader(path.read_text().splitlines())
    return tuple(
        Puzzle(int(deal), moves, Lesson(int(lesson)), int(level), run, rival, float(lead))
        for deal, moves, lesson, level, run, rival, lead in rows
    )
