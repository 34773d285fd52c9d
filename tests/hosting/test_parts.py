"""What the two stores promise about a save's parts."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest
import time_machine
from django.contrib.sessions.backends import db, signed_cookies
from django.contrib.sessions.models import Session
from django.http import HttpResponse
from django.test import RequestFactory

from game.save.store import FIRST_RELEASE, Stale, Stored, room
from golfsite import environment
from golfsite.stores import reading, rows
from golfsite.stores.models import SaveKey, SaveRow
from golfsite.stores.site import SiteStore
from tests.support.sessions import upgrade

RELEASED = [1, "settings", 0]
EMPTY = Stored({}, frozenset(), None)


class CookieHolder:
    """A browser's cookies, and requests whose replies may come late or never."""

    def __init__(self, **cookies):
        self.cookies = cookies
        self.read()

    @property
    def header(self):
        return "".join(f"{name}={value}; " for name, value in self.cookies.items())

    def ask(self, outer_cookies=""):
        request = RequestFactory().get("/", HTTP_COOKIE=self.header + outer_cookies)
        store = SiteStore(request)
        store.read()
        return store

    def receive(self, store):
        store.finish(response := HttpResponse())
        for name, morsel in response.cookies.items():
            self.cookies[name] = morsel.value
            if not morsel["max-age"]:
                del self.cookies[name]
        return set(response.cookies)

    def read(self):
        self.receive(store := self.ask())
        return store.read()

    def write(self, changes, **options):
        store = self.ask()
        store.write(changes, **options)
        return self.receive(store)


def released(backend=signed_cookies):
    session = backend.SessionStore()
    session["save"] = RELEASED
    session.save()
    if backend is db:
        upgrade()
    return session.session_key


def move_under(settings, prefix):
    settings.FORCE_SCRIPT_NAME = prefix
    settings.COOKIE_PREFIX = environment.read({"GOLF_PATH_PREFIX": prefix}).cookie_prefix


def test_parts_are_set_and_deleted_one_by_one(either_store):
    visitor = CookieHolder()
    assert visitor.read() == EMPTY
    visitor.write({"records": "A-_z", "g.r42.0": "B", "empty": ""})
    visitor.write({"g.r42.0": None})
    assert visitor.read().parts == {"records": "A-_z", "empty": ""}


def test_a_request_reads_its_own_writes(either_store):
    store = CookieHolder().ask()
    store.write({"a": "1", "b": "2"})
    store.write({"a": None, "b": "3"})
    assert store.read().parts == {"b": "3"}


def test_two_tabs_first_moves_are_both_kept(either_store):
    visitor = CookieHolder()
    slow = visitor.ask()
    visitor.write({"daily": "1"})
    slow.write({"round": "2"}, quick=False)
    visitor.receive(slow)
    assert visitor.read().parts == {"daily": "1", "round": "2"}
    assert SaveRow.objects.count() == (either_store == "database")


def test_a_wrong_key_costs_only_the_parts_that_are_named(either_store, settings):
    visitor, right = CookieHolder(), settings.SECRET_KEY
    visitor.write({"a": "1", "b": "2"})
    settings.SECRET_KEY = "wrong"
    assert visitor.read() == Stored({}, {"a", "b"}, None)
    visitor.write({"b": None, "c": "3"})
    settings.SECRET_KEY = right
    assert visitor.read() == Stored({"a": "1"}, {"c"}, None)


def test_one_write_brings_every_part_under_a_new_key(either_store, settings):
    visitor = CookieHolder()
    visitor.write({"a": "1"})
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "new", [settings.SECRET_KEY]
    visitor.write({"b": "2"})
    settings.SECRET_KEY_FALLBACKS = []
    assert visitor.read().parts == {"a": "1", "b": "2"}


@pytest.mark.parametrize(
    ("days", "quick", "sent"),
    [(30, True, {"golf.b"}), (31, True, {"golf.a", "golf.b"}), (31, False, {"golf.b"})],
)
def test_only_a_quick_reply_renews_a_month_old_cookie(days, quick, sent):
    visitor = CookieHolder()
    with time_machine.travel(datetime(2027, 1, 1, 12, tzinfo=UTC)) as clock:
        visitor.write({"a": "1"})
        clock.shift(timedelta(days))
        assert visitor.write({"b": "2"}, quick=quick) == sent


def test_a_cookie_is_bound_to_its_name():
    visitor = CookieHolder()
    visitor.write({"a": "1"})
    visitor.cookies |= {"golf.b": visitor.cookies["golf.a"], "golf.c": "é", "golf.(": "x"}
    assert visitor.read() == Stored({"a": "1"}, {"b", "c"}, None)


def test_room_is_what_a_part_takes_under_a_sub_path(settings):
    move_under(settings, "/games/golf")
    visitor = CookieHolder()
    visitor.write({"records": "text"})
    assert len(visitor.header) == room("records", "text")


def test_sites_on_one_host_name_keep_separate_saves(either_store, settings):
    visitor = CookieHolder()
    visitor.write({"a": "outer"})
    move_under(settings, "/golf")
    assert visitor.read() == EMPTY
    visitor.write({"a": "inner"})
    move_under(settings, "/")
    assert visitor.read().parts == {"a": "outer"}


def test_a_released_cookie_opens_until_it_is_removed(either_store):
    visitor = CookieHolder(golf_save=released())
    visitor.write({"a": "1"})
    assert visitor.read() == Stored({"a": "1"}, set(), RELEASED)
    visitor.write({FIRST_RELEASE: None})
    assert visitor.read() == Stored({"a": "1"}, set(), None)
    assert "golf_save" not in visitor.cookies


def test_a_released_cookie_is_told_from_an_outer_sites(either_store, settings):
    move_under(settings, "/golf")
    visitor, outer = CookieHolder(golf_save=released()), "golf_save=not:signed:by-us"
    assert visitor.ask(outer).read().first_release == RELEASED
    visitor.write({FIRST_RELEASE: None})
    assert visitor.ask(outer).read() == EMPTY


@pytest.mark.parametrize("value", ["junk", "not:signed:by-us", "nosuchrow" + "0" * 23])
def test_a_released_cookie_that_cannot_be_read_is_left_alone(either_store, value):
    visitor = CookieHolder(golf_save=value)
    assert visitor.read().unreadable == {FIRST_RELEASE}
    visitor.write({"a": "1"})
    assert visitor.cookies["golf_save"] == value


def test_a_released_row_outlives_a_wrong_key(database_store, settings):
    visitor, right = CookieHolder(golf_save=released(db)), settings.SECRET_KEY
    settings.SECRET_KEY = "wrong"
    visitor.write({"a": None})
    assert visitor.read().unreadable == {FIRST_RELEASE}
    settings.SECRET_KEY = right
    assert visitor.read().first_release == RELEASED


def test_a_released_row_is_converted_even_if_no_reply_arrives(database_store):
    visitor = CookieHolder()
    visitor.cookies = {"golf_save": released(db)}
    visitor.ask().write({"a": "1", FIRST_RELEASE: None})
    assert visitor.read() == Stored({"a": "1"}, set(), None)


def test_an_upgrade_hashes_the_keys_of_saves_and_spares_another_projects_sessions(
    database_store, settings
):
    settings.SECRET_KEY, key, foreign = "key", "0123456789abcdef" * 2, db.SessionStore()
    foreign["basket"] = ["tees"] * 50
    foreign.save()
    data = '{"golf":{"records":"5Phtext:cJo1jTYYmKoGZcrM"}}'
    Session.objects.create(pk=key, session_data=data, expire_date=foreign.get_expiry_date())
    upgrade()
    assert CookieHolder(golf_key=key).read().parts == {"records": "text"}
    assert [session.pk for session in Session.objects.all()] == [foreign.session_key]
    assert SaveKey.objects.get().digest == sha256(key.encode()).hexdigest()


def test_cookie_parts_move_into_the_database(db, request):
    visitor = CookieHolder()
    visitor.write({"a": "1", "b": "2"})
    request.getfixturevalue("database_store")
    assert visitor.read().parts == {"a": "1", "b": "2"}
    visitor.write({"b": "3"})
    assert list(visitor.cookies) == ["golf_key"]
    assert visitor.read().parts == {"a": "1", "b": "3"}


def test_a_tab_that_keeps_playing_cannot_keep_another_from_saving(database_store, monkeypatch):
    visitor, moves, take_a_turn = CookieHolder(), iter("123456789"), rows._writing.passage

    def behind_the_other_tab():
        with monkeypatch.context() as other_tab:
            other_tab.setattr(rows._writing, "passage", take_a_turn)
            visitor.write({"busy": next(moves, "9")})
        return take_a_turn()

    monkeypatch.setattr(rows._writing, "passage", behind_the_other_tab)
    visitor.write({"patient": "1"})
    assert visitor.read().parts == {"busy": "1", "patient": "1"}


def test_a_write_over_a_changed_part_is_stale_and_writes_nothing(database_store):
    visitor = CookieHolder()
    late = visitor.ask()
    visitor.write({"a": "1"})
    late.write({"b": "2"})
    with pytest.raises(Stale):
        late.write({"a": "late", "c": "late"})
    assert late.read().parts == {"a": "1", "b": "2"}
    late.write({"a": "again"})
    assert visitor.read().parts == {"a": "again", "b": "2"}


def test_a_new_player_clears_out_expired_rows(database_store):
    with time_machine.travel(datetime(2027, 1, 1, tzinfo=UTC)) as clock:
        visitors = [CookieHolder() for _ in range(3)]
        for visitor in visitors:
            visitor.write({"a": "1"})
            clock.shift(timedelta(201))
        assert [bool(visitor.read().parts) for visitor in visitors] == [False, False, True]
    assert SaveRow.objects.count() == SaveKey.objects.count() == 2


def test_unreadable_saves_are_logged_once_a_minute(caplog, monkeypatch):
    monkeypatch.setattr(reading, "_warned_at", -60)
    CookieHolder(golf_save="junk").read()
    (line,) = caplog.messages
    assert "GOLF_OLD_SECRET_KEYS" in line


def test_a_form_sent_without_cookies_does_not_replace_the_key(database_store):
    store = SiteStore(RequestFactory().post("/"))
    store.read()
    assert CookieHolder().receive(store) == set()


def test_a_reply_that_depends_on_the_save_says_so_to_caches(client):
    assert "Cookie" in client.get("/rules/")["Vary"]


def test_a_cookie_signed_by_this_release_stays_readable(settings):
    settings.SECRET_KEY = "key"
    assert CookieHolder(**{"golf.records": "5Phtext:cJo1jTYYmKoGZcrM"}).read().parts == {
        "records": "text"
    }
