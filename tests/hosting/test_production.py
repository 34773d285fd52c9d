"""The server with the ready settings and the strictest options, here under a sub-path as well."""

import re

import pytest

from golfsite.environment import Environment
from tests.hosting.support import (
    DEAL,
    READY_SETTINGS,
    cookies_of_a_first_move,
    python,
    static_files,
    stock,
    turn_the_stock,
)
from tests.support.client import Browser
from tests.support.servers import ROOT, Server, free_port

MANUAL = (ROOT / "docs" / "hosting.md").read_text()
PRODUCTION = {name: value for name, value in READY_SETTINGS.items() if name != "GOLF_DATA_DIR"} | {
    "GOLF_ALLOWED_HOSTS": "golf.example.com",
    "GOLF_HSTS_SUBDOMAINS": "1",
}
PROXY = {
    "Host": "golf.example.com",
    "Origin": "https://golf.example.com",
    "X-Forwarded-Proto": "https",
}


@pytest.fixture(scope="module")
def production():
    extras = {"GOLF_PATH_PREFIX": "/golf", "GOLF_TRUSTED_ORIGINS": "https://www.example.com"}
    with Server(**PRODUCTION, **extras) as server:
        yield server


@pytest.fixture
def browser(production):
    with Browser(production.port, PROXY) as browser:
        yield browser


def test_the_manual_lists_every_variable():
    listed = set(re.findall(r"^\| `GOLF_(\w+)`", MANUAL, re.MULTILINE))
    assert listed == {field.upper() for field in Environment.__annotations__}


def test_the_deployment_check_is_clean(tmp_path):
    url = f"postgres://golf@127.0.0.1:{free_port()}/golf"
    variables = {"GOLF_DATA_DIR": tmp_path, "GOLF_DATABASE_URL": url, **PRODUCTION}
    check = python("-m", "golfsite", "check", "--deploy", **variables)
    assert check.stdout == "System check identified no issues (0 silenced).\n"


@pytest.mark.parametrize("prefix", ["/golf", ""], ids=["passed on", "stripped"])
def test_a_move_works_whatever_the_proxy_does_with_the_prefix(browser, prefix):
    assert stock(turn_the_stock(browser, prefix + DEAL)) == 15


def test_every_address_on_a_page_is_under_the_prefix(browser):
    page = browser.get("/golf" + DEAL)
    addresses = re.findall(r'(?:src|href|action)="(/[^"]*)', page.text)
    assert [address for address in addresses if not address.startswith("/golf/")] == []
    assert {browser.get(address).status for address in static_files(page)} == {200}


@pytest.mark.parametrize(
    ("address", "location"), [("/golf?seed=5", "/golf/?seed=5"), ("/golf/rules", "/golf/rules/")]
)
def test_a_missing_slash_is_added(browser, address, location):
    assert browser.get(address).headers["Location"] == location


def test_cookies_are_secure_and_keep_to_the_prefix(browser):
    for morsel in cookies_of_a_first_move(browser, "/golf" + DEAL):
        assert not morsel.key.startswith(("golf_", "golf."))
        assert (morsel["secure"], morsel["path"]) == (True, "/golf/")


def test_plain_http_leads_to_https(browser):
    browser.headers["X-Forwarded-Proto"] = "http"
    assert browser.get("/golf/").headers["Location"] == "https://golf.example.com/golf/"


def test_a_trusted_origins_form_is_accepted(browser):
    browser.headers["Origin"] = "https://www.example.com"
    assert stock(turn_the_stock(browser, "/golf" + DEAL)) == 15


def test_shared_links_carry_the_trusted_origin_when_the_proxy_changes_the_host(browser):
    browser.headers["Origin"] = "https://www.example.com"
    browser.get("/golf/round/5/?rule=standard")
    bookmark = browser.submit({"show": "bookmark"}).text
    assert "https://www.example.com/golf/round/5/" in bookmark
    assert "golf.example.com" not in bookmark


def test_another_host_name_is_refused(browser):
    browser.headers["Host"] = "elsewhere.example"
    assert browser.get("/golf/").status == 400


def test_a_probe_needs_neither_the_host_name_nor_https(production):
    with Browser(production.port) as probe:
        assert probe.get("/healthz").status == 200
        assert not probe.cookies
