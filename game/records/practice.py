"""How a player is getting on with the lessons and at practice, and which position comes next."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from ..encoding.parsing import rules_query
from ..engine.coach.lessons import Lesson
from ..engine.coach.practice import LEVELS, practice_positions
from ..engine.history import Game
from .carried import Carried, groups
from .facts import Answer, Outcome
from .grades import LATELY

SET_SIZE = 5
OWN_ONE_IN = 3
OTHER_LESSON_ONE_IN = 4
ANSWERS_A_LEVEL = 3
BEST_FORM = ANSWERS_A_LEVEL * len(LEVELS) - 1


def position_question(number: int) -> str:
    return f"position {number}"


def lesson_question(lesson: Lesson, level: int) -> str:
    return f"lesson {lesson.value} {level}"


class OwnMistake(NamedTuple):
    game: Game
    """The finished hole."""
    step: int

    @property
    def question(self) -> str:
        number, rules, moves, _undone = self.game
        return f"mistake {crc32(f'{number} {rules_query(rules)} {moves}'.encode())}"


class Progress(NamedTuple):
    tried: int = 0
    solved: int = 0
    streak: int = 0
    form: int = 0
    """Up by one for a right answer, and down for a wrong one."""
    answered: frozenset[str] = frozenset()
    """With the practice positions that were only shown, which count for nothing else."""
    last_set: tuple[Answer, ...] = ()
    """The answers of the latest set, finished or not."""

    @classmethod
    def of(cls, answers: Sequence[Answer], saves: Sequence[Carried]) -> "Progress":
        """The answers come earliest first."""
        carried = [max(save.practice for save in group) for group in groups(saves)]
        streak = max((one.streak for one in carried), default=0)
        form = min(max((one.form for one in carried), default=0), BEST_FORM)
        marked = [answer for answer in answers if answer.right is not None]
        marks = [bool(answer.right) for answer in marked]
        for right in marks:
            streak = streak + 1 if right else 0
            form = min(form + 1, BEST_FORM) if right else max(form - 1, 0)
        return cls(
            tried=len(marks) + sum(one.tried for one in carried),
            solved=sum(marks) + sum(one.solved for one in carried),
            streak=streak,
            form=form,
            answered=frozenset(answer.question for answer in answers),
            last_set=tuple(marked[-(len(marked) % SET_SIZE or SET_SIZE) :]),
        )

    @property
    def level(self) -> int:
        return LEVELS[self.form // ANSWERS_A_LEVEL]

    @property
    def lessons_taken(self) -> int:
        return sum(map(self.has_taken, Lesson))

    def set_with(self, question: str) -> tuple[Answer, ...]:
        """The answers so far of the set that this question belongs to, or would begin."""
        goes_on = len(self.last_set) < SET_SIZE or self.last_set[-1].question == question
        return self.last_set if goes_on else ()

    def levels_left(self, lesson: Lesson) -> list[int]:
        """Those of the lesson's positions that the player has yet to play."""
        return [level for level in LEVELS if lesson_question(lesson, level) not in self.answered]

    def has_taken(self, lesson: Lesson) -> bool:
        return not self.levels_left(lesson)

    def first_not_taken(self) -> Lesson | None:
        return next((lesson for lesson in Lesson if not self.has_taken(lesson)), None)


def own_mistakes(recent: Sequence[Outcome]) -> list[OwnMistake]:
    """The costliest of each of the last ten holes, oldest first. It starts no search."""
    worst = ((hole.game, hole.grade.worst) for hole in recent[-LATELY:] if hole.grade)
    return [
        OwnMistake(game, step)
        for game, step in worst
        if game and step is not None and step < len(game.moves)
    ]


def mistake_due(progress: Progress, mistakes: Sequence[OwnMistake]) -> OwnMistake | None:
    """Every third position is one of the player's own, while there are any."""
    waiting = (mistake for mistake in mistakes if mistake.question not in progress.answered)
    return next(waiting, None) if progress.tried % OWN_ONE_IN == OWN_ONE_IN - 1 else None


def lesson_due(progress: Progress, costliest: Lesson | None) -> Lesson:
    """Mostly the costliest. Otherwise each has its turn."""
    turn, beat = divmod(progress.tried, OTHER_LESSON_ONE_IN if costliest else 1)
    if costliest and beat < OTHER_LESSON_ONE_IN - 1:
        return costliest
    return Lesson(turn % len(Lesson) + 1)


def next_number(progress: Progress, lesson: Lesson) -> int:
    """The lesson's first new position at the nearest level. With none left, they come round."""
    levels = {
        number: puzzle.level
        for number, puzzle in enumerate(practice_positions(), 1)
        if puzzle.lesson is lesson
    }
    new = (number for number in levels if position_question(number) not in progress.answered)
    again = list(levels)[progress.tried % len(levels)]
    return min(new, key=lambda number: abs(levels[number] - progress.level), default=again)
