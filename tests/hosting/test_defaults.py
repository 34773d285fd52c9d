"""The server with no settings."""

import socket
from contextlib import ExitStack

import pytest

from tests.hosting.support import (
    DEAL,
    cookies,
    cookies_of_a_first_move,
    static_files,
    stock,
    turn_the_stock,
)
from tests.support.client import Browser
from tests.support.servers import Server


@pytest.fixture
def browser(site):
    with Browser(site.port) as browser:
        yield browser


def test_a_phone_can_play_by_the_laptops_name(site):
    phone = {"Host": "laptop.local:8000", "Origin": "http://laptop.local:8000"}
    with Browser(site.port, phone) as browser:
        assert stock(turn_the_stock(browser)) == 15


def test_another_sites_form_is_refused(browser):
    browser.headers["Origin"] = "http://elsewhere.example"
    reply = turn_the_stock(browser)
    assert (reply.status, cookies(reply)) == (403, {})


def test_cookies_last_400_days_and_are_hidden_from_scripts(browser):
    morsels = cookies_of_a_first_move(browser)
    assert {morsel.key for morsel in morsels} == {"golf_csrf", "golf_session"}
    for morsel in morsels:
        assert int(morsel["max-age"]) == 400 * 24 * 60 * 60
        assert (morsel["httponly"], morsel["samesite"], morsel["secure"]) == (True, "Lax", "")


@pytest.mark.parametrize("address", [DEAL, "/rules/", "/nowhere/"])
def test_every_page_has_a_strict_policy(browser, address):
    policy = browser.get(address).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("address", [DEAL, "/rules/", "/stats/"])
def test_no_cache_may_store_a_players_page(browser, address):
    assert browser.get(address).headers["Cache-Control"] == "no-store"


def test_pages_and_moves_are_compressed(browser):
    for reply in (browser.get(DEAL), browser.move("stock")):
        assert reply.headers["Content-Encoding"] == "gzip"


def test_a_client_that_cannot_unpack_gets_a_plain_move(browser):
    browser.headers["Accept-Encoding"] = "identity"
    browser.get(DEAL)
    assert b'id="table"' in browser.move("stock").content


def test_static_files_are_compressed_and_cached_for_good(browser):
    addresses = static_files(browser.get(DEAL))
    assert any("htmx" in address for address in addresses)
    for address in addresses:
        headers = browser.request("GET", address, None, {"Accept-Encoding": "br, gzip"}).headers
        assert "immutable" in headers["Cache-Control"]
        assert address.endswith(".png") or headers["Content-Encoding"] in {"br", "gzip"}


def test_a_very_long_address_gets_the_games_own_page(browser):
    reply = browser.get("/?seed=" + "9" * 5000)
    assert reply.status == 400
    assert static_files(reply)


@pytest.mark.parametrize(
    "kind", ["application/x-www-form-urlencoded", "multipart/form-data; boundary=edge"]
)
def test_a_large_body_is_refused(site, browser, kind):
    upload = b'--edge\r\nContent-Disposition: form-data; name="f"; filename="f"\r\n\r\n'
    body = upload + b"x" * 40_000 + b"\r\n--edge--\r\n"
    browser.get(DEAL)
    reply = browser.request("POST", DEAL, body, {"Content-Type": kind})
    assert reply.status == 400
    assert static_files(reply)
    assert ("Request body exceeded" in site.log, "Traceback" in site.log) == (True, False)


@pytest.mark.parametrize("value", ["junk", "not:signed:by-us"])
def test_a_cookie_that_cannot_be_read_is_left_alone(browser, value):
    browser.cookies["golf_save"] = value
    browser.get(DEAL)
    assert browser.cookies["golf_save"] == value


@pytest.mark.parametrize(
    ("kind", "part"),
    [
        ("application/x-www-form-urlencoded; charset=base64", ""),
        ("application/x-www-form-urlencoded; charset=utf-16", ""),
        ("application/x-www-form-urlencoded; charset*=nonsense''x", ""),
        ("application/x-www-form-urlencoded; charset*=utf-8''%00", ""),
        ("application/x-www-form-urlencoded; a*=1; a*0=2", ""),
        ("text/plain; charset=hex", ""),
        ("multipart/form-data", ""),
        ("multipart/form-data; boundary=edge; charset=rot13", ""),
        ("multipart/form-data; boundary=edge", "; a*=1; a*0=2"),
    ],
)
def test_an_odd_content_type_is_refused(site, browser, kind, part):
    body = f'--edge\r\nContent-Disposition: form-data; name="f"{part}\r\n\r\nx\r\n--edge--\r\n'
    browser.get(DEAL)
    reply = browser.request("POST", DEAL, body.encode(), {"Content-Type": kind})
    assert reply.status == 400
    assert static_files(reply)
    assert "Traceback" not in site.log


def test_a_client_that_is_slow_to_close_holds_nobody_up(data_dir):
    """Were each given its two seconds in turn, the last would wait beyond its socket's timeout."""
    with Server(GOLF_DATA_DIR=data_dir, GOLF_WORKERS=1) as server, ExitStack() as dawdlers:
        clients = [socket.create_connection(("127.0.0.1", server.port), 30) for _ in range(40)]
        for client in clients:
            dawdlers.enter_context(client).sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        for client in reversed(clients):
            assert client.makefile("rb").read().endswith(b"ok")
