"""Release 3's waiting moves, which the script turns into presses: see js/upgrade.js."""

from datetime import UTC, datetime

from django.core import signing


def dealt_at(signed: str, deal: int) -> datetime | None:
    """When that release gave a page this deal, if this is its word."""
    try:
        return datetime.fromtimestamp(int(signing.Signer(salt=f"dealt {deal}").unsign(signed)), UTC)
    except signing.BadSignature:
        return None
