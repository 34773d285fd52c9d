import re

import pytest
from django.conf import settings
from django.utils import dates, translation

from game.engine.history import Game
from game.play import links
from tests.support.client import tags
from tests.support.reading import read
from tests.support.simple_players import leftmost, play
from tools.catalogs import catalogs

from .devices.support import add
from .player import DEAL_5, DEAL_90, ROUND_42, Player

TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
NAMES = {"TriPeaks", "Black", "Hole", *(name for _code, name in settings.LANGUAGES)}
LOST = play(Game(5), leftmost)
PAGES = (
    "/games/",
    "/stats/",
    "/calendar/",
    "/rules/",
    "/settings/",
    "/transfer/",
    "/reset/",
    "/clubs/",
    "/offline/",
    "/practice/1/",
    "/learn/",
    "/learn/4/",
    "/relaxed/",
    "/devices/",
    "/?seed=0",
    "/daily/2999-01-01/",
    "/nowhere/",
)


def speaking(language, htmx=False):
    player = Player(htmx)
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return player


def language_of(player):
    return tags(player.html, "<html")[0]["lang"]


def tour(player):
    """The markup of every kind of page and dialog."""
    yield player.open(DEAL_5).html
    for move in ("1", "hint", "stock", "undo", "redo", "new", "restart"):
        yield player.press(move).html
    for dialog in ("keys", "rule"):
        yield player.press(show=dialog).html
    for address in (ROUND_42, "/daily/", "/?game=tripeaks&seed=5", "/?game=blackhole&seed=5"):
        yield player.open(address).html
        player.finish()
        yield player.html
        yield player.press(show="share").html
    for page in ("review", "best", "coach"):
        yield player.open(links.deal_carrying(LOST, "line", page)).html
    for address in PAGES:
        yield player.open(address).html


def vocabulary(language):
    translations = [message.string for message in catalogs()[language] if message.id]
    with translation.override(language):
        calendar = [str(name) for name in (*dates.MONTHS.values(), *dates.WEEKDAYS_ABBR.values())]
    forms = (form for one in translations for form in ([one] if isinstance(one, str) else one))
    text = re.sub(r"%\(\w+\)\w", " ", " ".join((*forms, *calendar)))
    return {word.lower() for word in read(text).words | NAMES}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_changes_every_word_and_nothing_that_programs_read(
    language, transactional_db, monkeypatch
):
    """English goes first at each step, so markup that is cached without its language shows up."""
    # Both must see the records with every hole graded.
    monkeypatch.setattr("game.views.finished.SEARCHES_FOR_A_PLAIN_PAGE", 10)
    known = vocabulary(language)
    for pages in zip(tour(speaking("en")), tour(speaking(language)), strict=True):
        english, translated = map(read, pages)
        assert {word for word in translated.words if word.lower() not in known} == set()
        assert for_programs(translated) == for_programs(english)


def for_programs(reading):
    """Less the language's own code, letters and names, and what chance and the clock decide."""
    return sorted(
        (tag, name, re.sub(r"^/rulebook\.\w+", "/rulebook", value or ""))
        for tag, name, value in reading.attributes
        if tag != "use" and name not in {"lang", "value", "data-countdown", "data-state"}
    )


@pytest.mark.parametrize(
    ("asked", "given"),
    [("de-AT,en;q=0.5", "de"), ("es-419", "es"), ("nl,fr;q=0.8", "fr"), ("ja", "en"), ("", "en")],
)
def test_the_browser_chooses_the_language(asked, given):
    assert language_of(speaking(asked).open("/rules/")) == given


def test_the_setting_overrides_the_browser_until_it_is_taken_back():
    player = speaking("de").choose(language="fr")
    assert (language_of(player), "Réglages enregistrés." in player.text) == ("fr", True)
    assert player.client.get("/manifest.webmanifest").json()["name"] == "Solitaire Golf"
    assert tags(player.html, 'rel="manifest"')[0]["crossorigin"] == "use-credentials"
    player.choose(language="auto")
    assert (language_of(player), "Einstellungen gespeichert." in player.text) == ("de", True)


def test_a_chosen_language_moves_with_a_file():
    player = add(speaking("de"), speaking("de").choose(language="es"))
    assert language_of(player) == "es"


def test_a_shared_link_opens_in_the_friends_language():
    player = speaking("de").choose(language="de").open(DEAL_5)
    player.finish()
    assert "Un ami a fait 5" in speaking("fr").open(player.link("beat=")).notice


@pytest.mark.parametrize(
    "address", [DEAL_5, "/nowhere/", "/?seed=x", "/manifest.webmanifest", "/offline/", "/worker.js"]
)
def test_a_reply_names_its_language_and_what_chose_it(address):
    reply = speaking("de").open(address).response
    assert reply["Content-Language"] == "de"
    assert {"Accept-Language", "Cookie"} <= set(reply["Vary"].split(", "))


def test_a_static_file_is_the_same_in_every_language():
    reply = speaking("de").client.get("/static/game/icon.svg")
    assert (reply.status_code, "Language" in reply.get("Vary", "")) == (200, False)


def test_the_worker_changes_with_the_language_so_that_it_fetches_the_offline_page_again():
    assert speaking("de").open("/worker.js").html != speaking("fr").open("/worker.js").html


def test_a_request_that_is_refused_early_does_not_get_the_last_players_language(settings):
    speaking("de").open("/rules/")
    settings.SECURE_SSL_REDIRECT = True
    reply = speaking("en").client.get("/", headers={"Host": "no such host"})
    assert (reply.status_code, '<html lang="en"' in reply.text) == (400, True)


@pytest.mark.parametrize(
    ("language", "day", "weekday", "mark"),
    [
        ("en-US", "1 March 2024", "Sun", "."),
        ("de", "1. März 2024", "Mo", ","),
        ("es", "1 de marzo de 2024", "lun", ","),
        ("fr", "1er mars 2024", "lun", ","),
    ],
)
def test_dates_weeks_and_decimals_follow_the_language(language, day, weekday, mark):
    player = speaking(language).open("/daily/2024-03-01/")
    assert day in player.text
    score = player.finish()
    assert f" {score}{mark}0 " in player.open("/stats/").text
    assert player.open("/calendar/").view.weekdays[0] == weekday


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_deal_number_is_never_grouped(language):
    player = speaking(language).open("/?seed=4294967295&rule=standard")
    assert re.search(r"\w+ 4294967295\.", player.text)


@pytest.mark.parametrize(
    ("language", "two", "one"),
    [("de", "2 Tagespartien", "1 Tagespartie"), ("fr", "2 donnes du jour", "1 donne du jour")],
)
def test_plurals_follow_the_language(language, two, one):
    player = speaking(language)
    for day, line in ("2026-12-20", one), ("2026-12-21", two):
        player.open(f"/daily/{day}/").finish()
        assert line in player.open("/reset/").text


@pytest.mark.parametrize(
    ("language", "redo"), [("de", "Strg+Umschalt+Z"), ("es", "Ctrl+Mayús+Z"), ("fr", "Ctrl+Maj+Z")]
)
def test_the_list_of_keys_names_them_as_the_keyboard_does(language, redo):
    assert redo in speaking(language, htmx=True).open(DEAL_90).press(show="keys").dialog
