"""Calendar days: the player's own, and those of the whole Earth."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

_EARLIEST_ZONE, _LATEST_ZONE = timedelta(hours=14), timedelta(hours=-12)
_zone_names = cache(available_timezones)


def zone_named(name: str) -> ZoneInfo | None:
    return ZoneInfo(name) if name and name in _zone_names() else None


def today(zone: ZoneInfo | None) -> date:
    """In the host's zone while the player's is unknown."""
    return timezone.now().astimezone(zone or timezone.get_default_timezone()).date()


def until_tomorrow(zone: ZoneInfo | None) -> timedelta:
    tomorrow = today(zone) + timedelta(1)
    midnight = datetime.combine(tomorrow, time(), zone or timezone.get_default_timezone())
    return midnight.astimezone(UTC) - timezone.now()


def latest_day_anywhere() -> date:
    return (timezone.now() + _EARLIEST_ZONE).date()


def earliest_day_anywhere(at: datetime | None = None) -> date:
    return ((at or timezone.now()).astimezone(UTC) + _LATEST_ZONE).date()


def end_everywhere(day: date) -> datetime:
    return datetime.combine(day + timedelta(1), time(), UTC) - _LATEST_ZONE


def too_late_to_begin(day: date, at: datetime | None = None) -> bool:
    return day < earliest_day_anywhere(at)


def too_late_to_finish(day: date, at: datetime | None = None) -> bool:
    """A daily that was begun on time may take another day."""
    return day + timedelta(1) < earliest_day_anywhere(at)
