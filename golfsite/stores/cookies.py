"""The default store: each part is a signed cookie, and the server keeps nothing."""

from collections.abc import Mapping

from game.save.store import FIRST_RELEASE, Stored
from golfsite.stores import first_release, seals
from golfsite.stores.jar import Jar
from golfsite.stores.reading import stored


class CookieStore:
    row = None

    def __init__(self, jar: Jar) -> None:
        self._jar = jar
        self._opened = seals.open_all(jar.parts)

    def read(self) -> Stored:
        return stored(self._opened, self._jar.first_release, first_release.COOKIE_SALT)

    def write(self, changes: Mapping[str, str | None], *, quick: bool = True) -> None:
        parts = {**self._opened.ageing, **changes} if quick else dict(changes)
        if FIRST_RELEASE in parts:
            del parts[FIRST_RELEASE]
            self._jar.drop_first_release()
        self._jar.put_parts(seals.changed(self._jar.parts, parts), parts)
        self._opened = seals.open_all(self._jar.parts)
