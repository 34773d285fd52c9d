"""The cookies that belong to a save."""

from collections.abc import Iterable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.save.store import KEY
from golfsite.stores import first_release


class Jar:
    """Those that came with a request, and those that its reply will set."""

    def __init__(self, request: HttpRequest) -> None:
        self._prefix = f"{settings.COOKIE_PREFIX}."
        self._incoming = request.COOKIES
        self._outgoing: dict[str, str | None] = {}
        self.first_release = first_release.cookie(request)
        self.parts = {
            name.removeprefix(self._prefix): value
            for name, value in request.COOKIES.items()
            if name.startswith(self._prefix) and _is_plain(name)
        }

    def key_name(self, role: str) -> str:
        return f"{settings.COOKIE_PREFIX}_{role}"

    def key(self, role: str) -> str:
        """The key in one of the cookies that hold one, as it will be after the reply."""
        name = self.key_name(role)
        key = self._outgoing.get(name, self._incoming.get(name)) or ""
        return key if KEY.fullmatch(key) else ""

    def put_key(self, role: str, key: str) -> None:
        self._outgoing[self.key_name(role)] = key or None

    def put_parts(self, parts: dict[str, str], names: Iterable[str]) -> None:
        """These are the parts from now on. Only the ones named are sent."""
        self.parts = parts
        for name in names:
            self._outgoing[self._prefix + name] = parts.get(name)

    def drop_first_release(self) -> None:
        # Under a sub-path the cookie may be an outer site's, which an empty one of ours hides.
        if self.first_release:
            self._outgoing[first_release.COOKIE] = "" if settings.FORCE_SCRIPT_NAME else None
        self.first_release = ""

    def send(self, response: HttpResponse) -> None:
        for name, value in self._outgoing.items():
            response.set_cookie(
                name,
                value or "",
                max_age=0 if value is None else settings.SESSION_COOKIE_AGE,
                path=settings.SESSION_COOKIE_PATH,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )


def _is_plain(name: str) -> bool:
    """Any other name is not one of ours, and a reply could not delete it."""
    return name.isascii() and name.replace(".", "").replace("-", "").isalnum()
