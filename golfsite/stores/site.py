"""Which store holds this browser's save, and moving the save between them.

Any reply may be lost, so nothing is deleted that only the reply would have replaced.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from game.save.store import KEY, CutOff, Stale, Stored, Unavailable
from golfsite.middleware import Handler
from golfsite.stores import rows
from golfsite.stores.cookies import CookieStore
from golfsite.stores.database import DatabaseStore
from golfsite.stores.jar import Jar

# The cookies that hold a key.
_OWN = "key"  # to this browser's row, on a site that stores every save
_KEPT = "kept"  # to a kept save
_LOST = "lost"  # that has stopped working, until the player has taken note
_LEFT = "left"  # to a row that can go, now that its parts have arrived as cookies


class SiteStore:
    """Opens nothing until it is first read, so a reply that needs no save needs no database."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._jar = Jar(request)
        self._opened: CookieStore | DatabaseStore | None = None
        self._linked: DatabaseStore | None = None

    @property
    def private_key(self) -> str:
        return self._jar.key(_KEPT) if settings.KEEPING else ""

    @property
    def lost_key(self) -> str:
        return self._jar.key(_LOST) if settings.KEEPING else ""

    @property
    def in_trouble(self) -> bool:
        return bool(self.private_key or settings.SAVES_IN_DATABASE) and rows.unreachable()

    def read(self) -> Stored:
        return self._store().read()

    def write(self, changes: Mapping[str, str | None], *, quick: bool = True) -> None:
        store = self._store()
        try:
            store.write(changes, quick=quick)
        except Stale:
            self._opened = None
            raise
        if isinstance(store, DatabaseStore):
            self._jar.put_key(_KEPT if self.private_key else _OWN, store.key)

    def keep(self, texts: Mapping[str, str]) -> None:
        self._move_to(DatabaseStore(secrets.token_hex(16)), texts)

    def read_linked(self, key: str) -> Stored | None:
        self._linked = DatabaseStore(key)
        return self._linked.read() if self._linked.row else None

    def is_linked(self) -> bool:
        own, linked = self._store().row, self._linked and self._linked.row
        return bool(own and linked and own.id == linked.id)

    def join_linked(self, changes: Mapping[str, str | None]) -> None:
        assert self._linked
        self._move_to(self._linked, changes)

    def replace_key(self) -> None:
        while not self._has_changed_locks():
            pass
        self._jar.put_key(_KEPT, self._next_key())

    def stop_keeping(self, texts: Mapping[str, str]) -> None:
        if not self._has_changed_locks():
            raise Stale
        self._jar.put_key(_KEPT, "")
        self._jar.put_key(_LEFT, self._next_key())
        CookieStore(self._jar).write(dict.fromkeys(self._jar.parts) | dict(texts))

    def forget_lost_key(self) -> None:
        if self.lost_key:
            self._jar.put_key(_LOST, "")

    def delete_what_was_left(self) -> None:
        if settings.KEEPING and (left := self._jar.key(_LEFT)):
            with suppress(Unavailable):
                # Another tab's late reply may have put the key back in use.
                if not self.private_key:
                    rows.delete(left)
                self._jar.put_key(_LEFT, "")

    def finish(self, response: HttpResponse) -> None:
        self._jar.send(response)

    def _store(self) -> CookieStore | DatabaseStore:
        if self._opened is None:
            self._opened = (self.private_key and self._kept_store()) or self._own_store()
        return self._opened

    def _kept_store(self) -> DatabaseStore | None:
        if (kept := DatabaseStore(self.private_key)).row:
            return kept
        if (kept := DatabaseStore(self._next_key())).row:
            self._jar.put_key(_KEPT, kept.key)
            return kept
        self._jar.put_key(_LOST, self.private_key)
        self._jar.put_key(_KEPT, "")
        # The page that sent this still shows the kept save.
        if self._request.method == "POST" or HtmxDetails(self._request):
            raise CutOff
        return None

    def _own_store(self) -> CookieStore | DatabaseStore:
        if not settings.SAVES_IN_DATABASE:
            return CookieStore(self._jar)
        if not (key := self._jar.key(_OWN)):
            released = self._jar.first_release
            key = released if KEY.fullmatch(released) else secrets.token_hex(16)
            # With a player's first page, so that all their tabs write one row. Another site's
            # form comes without our cookies, and must not cost a player their key.
            if self._request.method == "GET":
                self._jar.put_key(_OWN, key)
        return DatabaseStore(key, self._jar)

    def _next_key(self) -> str:
        """The same for as long as this browser has not received it, and no other can ask for it."""
        sent = self._request.COOKIES
        browser = (sent.get(self._jar.key_name(_KEPT)), sent.get(settings.CSRF_COOKIE_NAME))
        return salted_hmac("next key", str(browser), algorithm="sha256").hexdigest()[:32]

    def _has_changed_locks(self) -> bool:
        row, self._opened = self._store().row, None
        assert row
        try:
            rows.change_locks(row, self._next_key())
        except Stale:
            return False
        return True

    def _move_to(self, kept: DatabaseStore, changes: Mapping[str, str | None]) -> None:
        own, self._opened = self._store().row, None
        kept.take_in(own, changes)
        self._opened = kept
        if not self.private_key:
            self._jar.put_parts({}, self._jar.parts)
            self._jar.drop_first_release()
        self._jar.put_key(_KEPT, kept.key)
        self.forget_lost_key()


class StoreMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        store = request.store = SiteStore(request)  # type: ignore[attr-defined]
        store.delete_what_was_left()
        response = self.get_response(request)
        # A change that broke its own page might break every later one.
        if response.status_code != 500:
            store.finish(response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, CutOff):
            return None
        lead_to = HttpResponseClientRedirect if HtmxDetails(request) else HttpResponseRedirect
        return lead_to(reverse("devices"))
