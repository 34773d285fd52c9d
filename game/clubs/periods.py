"""The days, weeks and months that a club ranks."""

from datetime import date, timedelta
from typing import NamedTuple


class Period(NamedTuple):
    first: date
    last: date

    @classmethod
    def week_of(cls, day: date) -> "Period":
        monday = day - timedelta(day.weekday())
        return cls(monday, monday + timedelta(6))

    @classmethod
    def month_of(cls, day: date) -> "Period":
        first = day.replace(day=1)
        return cls(first, (first + timedelta(31)).replace(day=1) - timedelta(1))

    @property
    def eve(self) -> date:
        return self.first - timedelta(1)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(ahead) for ahead in range(self.days_from(self.first))]

    @property
    def is_week(self) -> bool:
        return self == self.week_of(self.first)

    def days_from(self, start: date, until: date = date.max) -> int:
        """How many of its days there are from one day up to, but not with, another."""
        return max((min(self.last + timedelta(1), until) - max(self.first, start)).days, 0)
