"""A measured figure beside its limit."""

from typing import NamedTuple

KB, MB = 1000, 1000**2


class Measurement(NamedTuple):
    name: str
    value: float
    limit: float
    unit: str
    detail: str = ""

    @property
    def missed(self) -> bool:
        return self.value > self.limit

    def __str__(self) -> str:
        return (
            f"{self.name:<45}{self.value:7.2f} {self.unit:<3} at most {self.limit:<5g}"
            f"{'MISSED' if self.missed else 'ok':<8}{self.detail}"
        )


def ratio(name: str, seconds: float, against: float, limit: float, note: str = "") -> Measurement:
    detail = f"{seconds * 1000:.3f} ms against {against * 1000:.3f} ms{note}"
    return Measurement(name, seconds / against, limit, "×", detail)
