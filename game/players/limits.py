"""How often one network may do what makes rows. A whole office or school shares one address."""

from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from .models import NetworkCount


class TooOften(Exception):
    """Nothing was changed. Its text is for the player."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class Limit(NamedTuple):
    name: str
    an_hour: int
    refusal: str
    """Untranslated. It names the limit as `most`."""


NEW_PLAYERS = Limit(
    "new players",
    5000,
    gettext_noop("One network can bring %(most)d new players in an hour. Please try again later."),
)
IMPORTS = Limit(
    "imports",
    600,
    gettext_noop("One network can add %(most)d files or codes in an hour. Please try again later."),
)


def count(limit: Limit, network: str) -> None:
    """Call it in a transaction, to whose end one network's requests take turns. Raises TooOften."""
    now = timezone.now()
    hour = now.replace(minute=0, second=0, microsecond=0)
    source = salted_hmac(f"{limit.name} {hour}", network, algorithm="sha256").hexdigest()
    row, is_new = NetworkCount.objects.select_for_update().get_or_create(hour=hour, source=source)
    if is_new:
        NetworkCount.objects.filter(hour__lt=hour).delete()
    if row.count >= limit.an_hour:
        seconds = int((hour + timedelta(hours=1) - now).total_seconds()) + 1
        raise TooOften(_(limit.refusal) % {"most": limit.an_hour}, seconds)
    row.count += 1
    row.save()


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


def _without_port(address: str) -> str:
    """Some proxies write 192.0.2.1:4711 or [2001:db8::1]:4711."""
    if address.startswith("["):
        return address[1:].partition("]")[0]
    return address.partition(":")[0] if address.count(":") == 1 else address
