"""An old save's club secret claims its memberships, once."""

from hashlib import sha256

from ..clubs.merging import move_memberships
from ..players.models import Player
from .models import ClubSecret


def claim(player: Player, club_secret: int) -> bool:
    """Call it in a transaction. Returns False if another player has claimed the secret."""
    if not club_secret:
        return True
    secret = ClubSecret.objects.filter(pk=sha256(club_secret.to_bytes(16)).hexdigest())
    unclaimed = Player.objects.filter(pk__in=secret.filter(claimed=False).values("player"))
    for placeholder in unclaimed.select_for_update(no_key=True):
        move_memberships(placeholder, player)
        ClubSecret.objects.filter(player=placeholder).update(player=player, claimed=True)
        placeholder.delete()
    return not secret.exclude(player=player).exists()
