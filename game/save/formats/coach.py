"""The grades of the recent holes, and the player's progress in lessons and practice."""

from ...encoding.bits import Reader, Writer
from ...engine.coach.lessons import Lesson
from ...records.grades import Grade
from ...records.practice import BEST_FORM, Progress
from ..parts import Part

_NUMBER_BITS = 11


def _pack_grades(grades: dict[int, Grade]) -> str:
    out = Writer()
    out.bits(len(grades), 6)
    for fingerprint, grade in grades.items():
        out.bits(fingerprint, 18)
        out.score(grade.worth, 10)
        out.bits(grade.cost, 9)
        out.bits(0 if grade.worst is None else grade.worst + 1, 6)
        for strokes in grade.lessons:
            out.bits(strokes, 3)
    return out.to_text()


def _read_grade(data: Reader, costs: int) -> Grade:
    worth, cost, worst = data.score(10), data.bits(9), data.bits(6)
    strokes = tuple(data.bits(3) for _ in range(costs))
    return Grade(worth, cost, worst - 1 if worst else None, strokes)


def _unpack_grades(text: str, costs: int = len(Lesson)) -> dict[int, Grade]:
    data = Reader.from_text(text)
    return {data.bits(18): _read_grade(data, costs) for _ in range(data.within(6, 0, 40))}


def _unpack_grades_2(text: str) -> dict[int, Grade]:
    """It had the costs of five habits, which say nothing of any lesson."""
    grades = _unpack_grades(text, costs=5)
    return {mark: Grade(grade.worth, grade.cost, grade.worst) for mark, grade in grades.items()}


def _write_numbers(out: Writer, numbers: frozenset[int]) -> None:
    """As a list while that is shorter, and then as a bit for each number."""
    listed = len(numbers) * _NUMBER_BITS <= max(numbers, default=0)
    out.flags(listed)
    if listed:
        out.count(len(numbers))
        for number in sorted(numbers):
            out.bits(number, _NUMBER_BITS)
    else:
        out.number(sum(1 << number for number in numbers), _NUMBER_BITS)


def _read_numbers(data: Reader) -> frozenset[int]:
    if data.flag():
        return frozenset(data.bits(_NUMBER_BITS) for _ in range(data.count()))
    bits = data.number(_NUMBER_BITS)
    return frozenset(number for number in range(bits.bit_length()) if bits >> number & 1)


def _pack_progress(progress: Progress) -> str:
    out = Writer()
    for count in (progress.tried, progress.solved, progress.streak):
        out.count(count)
    _write_numbers(out, progress.answered)
    out.bits(len(progress.mistakes), 4)
    for mistake in progress.mistakes:
        out.bits(mistake, 12)
    out.bits(progress.form, 4)
    for played in progress.lessons:
        out.bits(played, 2)
    return out.to_text()


def _read_mistakes(data: Reader) -> tuple[int, ...]:
    return tuple(data.bits(12) for _ in range(data.within(4, 0, 10)))


def _unpack_progress(text: str) -> Progress:
    data = Reader.from_text(text)
    tried, solved, streak = (data.count() for _ in range(3))
    answered, mistakes = _read_numbers(data), _read_mistakes(data)
    form, lessons = data.within(4, 0, BEST_FORM), tuple(data.bits(2) for _ in Lesson)
    return Progress(tried, solved, streak, answered, mistakes, form, lessons)


def _unpack_progress_2(text: str) -> Progress:
    """It kept the first position not yet answered, and the last three answered beyond that."""
    data = Reader.from_text(text)
    tried, solved, streak = (data.bits(width) for width in (17, 17, 13))
    upcoming = data.within(13, 0, 1000)
    later = [data.within(13, 1, 1000) for _ in range(data.within(4, 0, 3))]
    answered = frozenset((*range(1, upcoming), *later))
    return Progress(tried, solved, streak, answered, _read_mistakes(data))


GRADES = Part[dict[int, Grade]](
    "grades", dict, _pack_grades, _unpack_grades, aside=True, unpack_2=_unpack_grades_2
)
PRACTICE = Part[Progress](
    "practice", Progress, _pack_progress, _unpack_progress, aside=True, unpack_2=_unpack_progress_2
)
