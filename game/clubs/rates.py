"""How often one network may found and join clubs, and have saves kept."""

from datetime import datetime, timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from .models import NetworkTally
from .refusals import TooOften

# A whole office or school shares one address.
FOUNDINGS_AN_HOUR = 60
JOININGS_AN_HOUR = 600
KEEPINGS_AN_HOUR = 120


def network_of(request: HttpRequest) -> str:
    address = request.META.get("REMOTE_ADDR", "")
    if settings.SECURE_PROXY_SSL_HEADER:
        # Only the last entry is our own proxy's word.
        address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2]
    try:
        parsed = ip_address(_without_port(address.strip()))
    except ValueError:
        return ""  # A Unix socket has no address.
    if isinstance(parsed, IPv6Address):
        # One subscriber has a whole /64.
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return str(parsed)


def this_hour() -> datetime:
    return timezone.now().replace(minute=0, second=0, microsecond=0)


def forget_past_hours() -> None:
    NetworkTally.objects.filter(hour__lt=this_hour()).delete()


def held_tally(network: str) -> NetworkTally:
    """Held to the end of the transaction, so that one network's requests take turns."""
    hour = this_hour()
    source = salted_hmac(f"clubs {hour}", network, algorithm="sha256").hexdigest()
    return NetworkTally.objects.select_for_update().get_or_create(hour=hour, source=source)[0]


def count_founding(tally: NetworkTally) -> None:
    if tally.founded >= FOUNDINGS_AN_HOUR:
        refusal = _("One network can found %(most)d clubs in an hour. Please try again later.")
        raise TooOften(refusal % {"most": FOUNDINGS_AN_HOUR}, _seconds_left(tally))
    tally.founded += 1
    tally.save()


def count_joining(tally: NetworkTally) -> None:
    if tally.joined >= JOININGS_AN_HOUR:
        refusal = _("One network can join %(most)d times in an hour. Please try again later.")
        raise TooOften(refusal % {"most": JOININGS_AN_HOUR}, _seconds_left(tally))
    tally.joined += 1
    tally.save()


@transaction.atomic
def count_keeping(request: HttpRequest) -> None:
    forget_past_hours()  # A site where nobody founds a club has no other occasion.
    tally = held_tally(network_of(request))
    if tally.kept >= KEEPINGS_AN_HOUR:
        refusal = _(
            "On one network, %(most)d players an hour can have their games kept. "
            "Please try again later."
        )
        raise TooOften(refusal % {"most": KEEPINGS_AN_HOUR}, _seconds_left(tally))
    tally.kept += 1
    tally.save()


def _seconds_left(tally: NetworkTally) -> int:
    return max(int((tally.hour + timedelta(hours=1) - timezone.now()).total_seconds()), 0) + 1


def _without_port(address: str) -> str:
    """Some proxies write 192.0.2.1:4711 or [2001:db8::1]:4711."""
    if address.startswith("["):
        return address[1:].partition("]")[0]
    return address.partition(":")[0] if address.count(":") == 1 else address
