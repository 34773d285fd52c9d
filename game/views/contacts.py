"""A browser's last contact with the server. No press that follows it can be older."""

from datetime import UTC, datetime
from typing import NamedTuple

from django.core import signing
from django.utils import timezone

from ..players.models import Player, PlayerKey
from ..players.sessions import Session, digest_of
from ..upgrade.waiting_moves import dealt_at

_SALT = "contact"
_DIGEST_LENGTH = 12


class Contact(NamedTuple):
    at: datetime | None = None
    """None if the page has no word of it from this server."""
    key_digest: str = ""


def signed_contact(session: Session) -> str:
    milliseconds = int(timezone.now().timestamp() * 1000) + 1
    digest = digest_of(session.key)[:_DIGEST_LENGTH]
    return signing.Signer(salt=_SALT).sign(f"{milliseconds}.{digest}")


def contact_in(signed: str, deal: int) -> Contact:
    try:
        milliseconds, digest = signing.Signer(salt=_SALT).unsign(signed).split(".")
    except signing.BadSignature:
        return Contact(dealt_at(signed, deal))
    return Contact(datetime.fromtimestamp(int(milliseconds) / 1000, UTC), digest)


def predates_these_games(contact: Contact, session: Session, player: Player) -> bool:
    """Whether the player's games have been erased since, or the browser cut off from them."""
    if player.erased_at and not (contact.at and contact.at >= player.erased_at):
        return True
    if digest_of(session.key).startswith(contact.key_digest):
        return False
    replaced = PlayerKey.objects.filter(digest__startswith=contact.key_digest, replaced=True)
    return replaced.exclude(player=player).exists()
