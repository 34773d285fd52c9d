"""The store of a kept save, and of every save behind GOLF_DATABASE_URL: the parts are one row."""

import json
from collections.abc import Mapping

from django.conf import settings

from game.save.store import FIRST_RELEASE, Stale, Stored
from golfsite.stores import first_release, rows, seals
from golfsite.stores.jar import Jar
from golfsite.stores.reading import stored
from golfsite.stores.rows import SeenRow


class DatabaseStore:
    """A save from before the site had a database stays in the jar until it changes.

    A kept save is given no jar: once its row has gone, a write does not make it again.
    """

    def __init__(self, key: str, jar: Jar | None = None) -> None:
        self.key = key
        self.row = rows.fetch(key)
        self._jar = jar
        self._stored = self._open(self.row)

    def read(self) -> Stored:
        return self._stored

    def write(self, changes: Mapping[str, str | None], *, quick: bool = True) -> None:
        """A merge undoes nothing, so here a slow request may renew old parts too."""

        def with_changes(row: SeenRow | None) -> str:
            now = self._open(row)
            overtaken = any(_state(now, name) != _state(self._stored, name) for name in changes)
            if overtaken or not (row or self._jar):
                raise Stale
            return self._revised(row, changes)

        self.row = rows.revise(self.key, self.row, with_changes)
        self._stored = _after(self._stored, changes)
        if self._jar:
            self._jar.put_parts({}, self._jar.parts)
            if FIRST_RELEASE in changes:
                self._jar.drop_first_release()

    def take_in(self, other: SeenRow | None, changes: Mapping[str, str | None]) -> None:
        """Write, or make the row, in one step with deleting another and taking over its keys."""
        self.row = rows.take_in(self.key, self.row, self._revised(self.row, changes), other)
        self._stored = _after(self._stored, changes)

    def _revised(self, row: SeenRow | None, changes: Mapping[str, str | None]) -> str:
        sealed = self._sealed(row)
        parts = seals.changed(sealed, {**seals.open_all(sealed).ageing, **changes})
        fields = _fields(row) | {settings.COOKIE_PREFIX: parts}
        if FIRST_RELEASE in changes:
            fields.pop(FIRST_RELEASE, None)
        return json.dumps(fields)

    def _sealed(self, row: SeenRow | None) -> dict[str, str]:
        return _fields(row).get(settings.COOKIE_PREFIX, self._jar.parts if self._jar else {})

    def _open(self, row: SeenRow | None) -> Stored:
        opened = seals.open_all(self._sealed(row))
        session = _fields(row).get(FIRST_RELEASE, {}).get("session", "")
        if session or not self._jar or (row and self._jar.first_release == self.key):
            return stored(opened, session, first_release.ROW_SALT)
        return stored(opened, self._jar.first_release, first_release.COOKIE_SALT)


def _fields(row: SeenRow | None) -> dict[str, dict[str, str]]:
    if row is None:
        return {}
    try:
        return dict(json.loads(row.data))
    except ValueError:
        return {FIRST_RELEASE: {"session": row.data}}


def _state(save: Stored, name: str) -> tuple[object, bool]:
    value = save.first_release if name == FIRST_RELEASE else save.parts.get(name)
    return value, name in save.unreadable


def _after(save: Stored, changes: Mapping[str, str | None]) -> Stored:
    """Other requests' changes stay unseen, so that a second write still notices them."""
    parts = {name: text for name, text in {**save.parts, **changes}.items() if text is not None}
    released = None if FIRST_RELEASE in changes else save.first_release
    return Stored(parts, save.unreadable.difference(changes), released)
