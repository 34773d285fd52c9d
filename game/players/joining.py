"""A browser opens a private link, and two players become one."""

from collections.abc import Callable
from typing import Any

from ..play.settings import Settings, settings_with
from .history import fingerprint, history_of
from .merging import add
from .models import Player, PlayerKey
from .sessions import CutOff, GamesMissing, Session, digest_of
from .transactions import writing


def player_with(key: str) -> Player | None:
    return Player.objects.filter(keys__digest=digest_of(key), keys__replaced=False).first()


def united_settings(own: Player, arriving: dict[str, Any]) -> Settings:
    """A setting that either side has changed stays changed. Where both have, one's own stands."""
    return settings_with(arriving | own.changed_settings)


def join(session: Session, key: str, move_more: Callable[[Player, Player], None]) -> bool:
    """Returns False if the link has stopped working. The browser then has all that it had.

    `move_more` moves whatever else refers to the player who goes, in the last transaction.
    """
    while target := player_with(key):
        # A browser with no games gets a row too, so that its key can be handed on like any other.
        with session.change() as source:
            seen = fingerprint(source)
        if source == target:
            session.use_key(key)
            return True
        try:
            add(Session(key, has_row=True), history_of(source))
        except (CutOff, GamesMissing):
            return False
        with writing():
            both = Player.objects.filter(pk__in=(source.pk, target.pk)).order_by("pk")
            list(both.select_for_update())
            own, linked = player_with(session.key), player_with(key)
            if not own or not linked or (own, linked) != (source, target):
                continue
            # Otherwise this side has played on, or that one has erased some of the copy.
            if fingerprint(own) == seen and linked.erased_at == target.erased_at:
                move_more(own, linked)
                _hand_over(own, linked)
    return False


def _hand_over(source: Player, target: Player) -> None:
    """The old keys open the joined player, so a browser whose reply is lost has joined as well."""
    PlayerKey.objects.filter(player=source).update(player=target)
    target.earlier_saves = source.earlier_saves | target.earlier_saves
    target.link_shown = True
    target.save(update_fields=["earlier_saves", "link_shown"])
    target.change_settings(united_settings(source, target.changed_settings))
    source.delete()
