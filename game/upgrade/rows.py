"""The saves that earlier releases had in the database. Each becomes a player when it is opened."""

import json

from django.conf import settings

from ..players.models import Player, PlayerKey
from ..players.sessions import Session, digest_of
from ..players.transactions import writing
from .models import SaveKey, SaveRow, rows_opened_by
from .saves import OldSave, add_once, open_signed

_SALT = "django.contrib.sessions.SessionStore"


def take_in_row(key: str) -> None:
    """Make a player of the row that a private link opens, if there is one."""
    if rows_opened_by(key).exists() and (own := player_key(key)) and not own.replaced:
        Player.objects.filter(pk=own.player_id).update(link_shown=True)
        read_row(Session(key, has_row=True), key)


def player_key(key: str) -> PlayerKey | None:
    """All the keys of an old row become one player's, whether or not the row can be read."""
    own = PlayerKey.objects.filter(pk=digest_of(key))
    if rows_opened_by(key).exists() and not own.exists():
        with writing():
            for row in rows_opened_by(key).select_for_update(of=("self",)):
                digests = list(SaveKey.objects.filter(row=row).values_list("digest", flat=True))
                player = Player.objects.filter(keys__in=digests).first() or Player.objects.create()
                keys = (PlayerKey(digest=digest, player=player) for digest in digests)
                PlayerKey.objects.bulk_create(keys, ignore_conflicts=True)
    return own.first()


def read_row(session: Session, key: str) -> bool:
    """Add the row to its player, and delete it if it was whole. Returns as `add_once` does."""
    row = rows_opened_by(key).first()
    if row is None:
        return True
    saves = _saves_in(row)
    claims = [add_once(session, digest_of(site + row.data), saves[site]) for site in saves]
    if not any(save.unread for save in saves.values()):
        with writing():
            SaveRow.objects.filter(pk=row.pk).delete()
    return all(claims)


def _saves_in(row: SaveRow) -> dict[str, OldSave]:
    """A site that has moved to another sub-path has parts under each of its prefixes."""
    try:
        sites = dict(json.loads(row.data))
    except ValueError:
        sites = {"save": {"session": row.data}}
    version_1 = sites.pop("save", {}).get("session", "")
    sites = sites or {settings.COOKIE_PREFIX: {}}
    return {site: open_signed(site, parts, version_1, _SALT) for site, parts in sites.items()}
