"""The grades of the recent holes, and the player's progress at practice."""

from ...encoding.bits import Reader, Writer
from ...records.grades import Grade
from ...records.practice import Progress
from ..parts import Part


def _pack_grades(grades: dict[int, Grade]) -> str:
    out = Writer()
    out.bits(len(grades), 6)
    for fingerprint, grade in grades.items():
        out.bits(fingerprint, 18)
        out.score(grade.worth, 10)
        out.bits(grade.cost, 9)
        out.bits(0 if grade.worst is None else grade.worst + 1, 6)
        for strokes in grade.habits:
            out.bits(strokes, 3)
    return out.to_text()


def _read_grade(data: Reader) -> Grade:
    worth, cost, worst = data.score(10), data.bits(9), data.bits(6)
    return Grade(worth, cost, worst - 1 if worst else None, tuple(data.bits(3) for _ in range(5)))


def _unpack_grades(text: str) -> dict[int, Grade]:
    data = Reader.from_text(text)
    return {data.bits(18): _read_grade(data) for _ in range(data.within(6, 0, 40))}


def _pack_progress(progress: Progress) -> str:
    out = Writer()
    for count in (progress.tried, progress.solved):
        out.bits(count, 17)
    for count in (progress.streak, progress.upcoming):
        out.bits(count, 13)
    for numbers, width in ((progress.numbers, 13), (progress.mistakes, 12)):
        out.bits(len(numbers), 4)
        for number in numbers:
            out.bits(number, width)
    return out.to_text()


def _unpack_progress(text: str) -> Progress:
    data = Reader.from_text(text)
    tried, solved, streak, upcoming = (data.bits(width) for width in (17, 17, 13, 13))
    numbers = tuple(data.bits(13) for _ in range(data.within(4, 0, 3)))
    mistakes = tuple(data.bits(12) for _ in range(data.within(4, 0, 10)))
    return Progress(tried, solved, streak, upcoming, numbers, mistakes)


GRADES = Part[dict[int, Grade]]("grades", dict, _pack_grades, _unpack_grades, aside=True)
PRACTICE = Part[Progress]("practice", Progress, _pack_progress, _unpack_progress, aside=True)
