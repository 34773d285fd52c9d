from urllib.robotparser import RobotFileParser

import pytest

pytestmark = pytest.mark.django_db

ENDLESS = ["/?seed=5", "/daily/2026-01-01/", "/review/?seed=5", "/calendar/2026-01/"]


@pytest.fixture
def may_fetch(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    return robots.can_fetch


@pytest.mark.parametrize("address", [*ENDLESS, "/clubs/key/"])
def test_search_engines_are_kept_out_of_the_endless_pages(client, may_fetch, address):
    assert not may_fetch("Googlebot", address)
    assert "noindex" in client.get(address)["X-Robots-Tag"]


def test_the_rules_can_be_indexed(client, may_fetch):
    assert may_fetch("Googlebot", "/rules/")
    assert "X-Robots-Tag" not in client.get("/rules/")


def test_the_round_that_the_front_page_leads_to_is_indexed_as_the_front_page(client, may_fetch):
    front = client.get("/", headers={"User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1)"})
    game = client.get(front.url)
    assert all(may_fetch("Googlebot", address) for address in ("/", front.url))
    assert (front.status_code, game.status_code) == (302, 200)
    assert game["Link"] == '<http://testserver/>; rel="canonical"'
    assert not any("X-Robots-Tag" in reply for reply in (front, game))


def test_any_other_round_is_not_indexed(client):
    assert "noindex" in client.get("/round/42/?game=tripeaks")["X-Robots-Tag"]


def test_a_chat_may_preview_any_link_but_a_secret_one(may_fetch):
    assert all(may_fetch("Twitterbot", address) for address in ENDLESS)
    assert may_fetch("Twitterbot", "/clubs/key/")
    assert not may_fetch("Twitterbot", "/clubs/back/secret/")
