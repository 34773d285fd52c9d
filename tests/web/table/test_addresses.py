import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext
from django_htmx.middleware import HtmxMiddleware

from game.engine.history import Game
from game.play import links
from game.views import errors
from tests.support.client import tags
from tests.web.player import DEAL_5, Player, best_line

PAGES = ["/", DEAL_5, "/round/42/", "/daily/", "/daily/2026-01-01/", "/deal/", "/round/"]
PAGES += ["/stats/", "/settings/", "/rules/", "/calendar/", "/transfer/", "/reset/", "/healthz"]
PAGES += [
    "/games/",
    "/guide/",
    "/devices/",
    "/export/",
    "/learn/",
    "/practice/",
    "/clubs/",
    "/deal/?game=tripeaks",
]


@pytest.mark.parametrize(
    ("typed", "deal"),
    [
        *[(five, "5") for five in ("5", " 5 ", "#5", "005", "# 5", "５", "\u200e5\n")],
        *[(big, "1234") for big in ("1,234", "1 234", "1\u202f234", "1\xa0234", "1'234")],
        ("4,294,967,295", "4294967295"),
    ],
)
def test_numbers_as_people_type_them(client, typed, deal):
    response = client.get("/", {"seed": typed}, follow=True)
    assert response.redirect_chain == [(f"/?seed={deal}&rule=standard", 302)]
    assert f'data-deal="{deal}"' in response.text


def test_a_link_from_a_chat_opens_its_deal(player):
    table = player.open("/?seed=5&rule=WRAP&utm_source=chat&fbclid=x").table
    assert (table["data-deal"], table["data-rule"]) == ("5", "wrap")


@pytest.mark.parametrize(("address", "deal"), [("/daily", "20261221"), ("/round/42", "1721215")])
def test_the_last_slash_may_be_missing(player, address, deal):
    assert player.open(address).table["data-deal"] == deal


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("/?seed=0", 400, "too small"),
        ("/?seed=-1", 400, "negative"),
        ("/?seed=4294967296", 400, "too large"),
        ("/?seed=1.234", 400, "could be a decimal"),
        ("/?seed=five", 400, "“five” is not a deal number"),
        ("/?seed=", 400, "missing"),
        pytest.param("/?seed=" + "9" * 5000, 400, "too long", id="5000 digits"),
        ("/?seed=5&rule=kings", 400, "“kings” is not a King rule"),
        ("/?seed=5&jokers=3", 400, "number of jokers"),
        ("/?seed=5&game=spider", 400, "not one of our games"),
        ("/?seed=5&game=tripeaks&rule=queen", 400, "King rule"),
        ("/round/42/?game=blackhole&jokers=1", 400, "house rule"),
        ("/round/0/", 400, "no round 0"),
        ("/daily/2026-02-30/", 404, "not a date"),
        ("/daily/2026-12-23/", 404, "has not begun"),
        ("/daily/1999-12-31/", 404, "begin on 1 January 2000"),
        ("/calendar/2026-13/", 404, "A month is written"),
        ("/nowhere/", 404, "no page at this address"),
    ],
)
def test_a_bad_address_names_its_cause_and_costs_nothing(player, address, status, cause):
    before = player.open(DEAL_5).press("stock").history
    assert player.open(address).status == status
    assert cause in player.text
    assert "Back to the game" in player.text
    assert player.history == before


def test_what_a_player_typed_stays_text(player):
    player.open('/?seed="><i>x')
    assert "<i>" not in player.html
    assert "&lt;i&gt;" in player.html


@pytest.mark.parametrize("has_played", [False, True])
def test_reading_a_page_writes_nothing(player, has_played):
    if has_played:
        player.open(DEAL_5).press("stock")
    carrying = [
        links.deal_carrying(Game(90, moves=best_line(90)), name) for name in ("beat", "resume")
    ]
    with CaptureQueriesContext(connection) as queries:
        statuses = {address: player.open(address).status for address in PAGES + carrying}
    assert statuses == dict.fromkeys(statuses, 200)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert bool(player.row.pk) == has_played


def test_blocked_cookies_get_a_message_that_htmx_shows(quick):
    form = quick.open(DEAL_5).form()
    quick.client.cookies.clear()
    quick.press("stock", form)
    assert (quick.status, quick.response["HX-Retarget"]) == (403, "#overlay")
    assert "cookies are blocked" in quick.dialog


def test_a_browser_that_has_lost_its_session_cookie_is_shown_where_it_stands(quick):
    quick.open(DEAL_5).press("stock")
    del quick.client.cookies["golf_session"]
    assert "out of date" in quick.press("stock").notice
    assert quick.counts == (35, 16)


def test_a_form_left_open_for_months_still_works(player, clock):
    form = player.open(DEAL_5).press("stock").form()
    clock("2027-12-21T12:00")
    assert player.press("7", form).counts == (34, 15)


def test_a_form_whose_token_has_gone_recovers_with_the_game(player):
    form = player.open(DEAL_5).press("stock").form()
    del player.client.cookies["golf_csrf"]
    assert "Reload" in player.press("7", form).text
    assert player.open(DEAL_5).press("7").counts == (34, 15)


@pytest.mark.parametrize("address", [DEAL_5, "/settings/", "/transfer/", "/reset/"])
def test_every_change_needs_the_csrf_token(address):
    assert Client(enforce_csrf_checks=True).post(address, {"confirm": 1}).status_code == 403


def test_the_server_error_page_leads_back_to_the_game():
    response = HtmxMiddleware(errors.server_error)(RequestFactory().get("/"))
    assert response.status_code == 500
    assert "Back to the game" in response.text


def test_the_manifest_names_icons_that_exist(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {client.head(icon["src"]).status_code for icon in icons} == {200}


def test_a_shared_link_has_a_title_and_a_description():
    page = Player().open("/round/42/?rule=wrap").html
    assert '<meta property="og:title" content="Golf Solitaire: Round 42">' in page
    assert "as your friends. King rule: Ace–King wrap." in page


@pytest.mark.parametrize("stuck", [".", ")", "%20", ").", ",", "!", "%E2%80%9D", "%3E"])
@pytest.mark.parametrize(
    "address",
    [
        "/round/42/?rule=queen",
        "/daily/2026-12-20/",
        "/daily/",
        "/?seed=5&rule=wrap&jokers=2",
        "/?seed=5&game=tripeaks",
        "/round/42/?rule=queen&again=1",
        "/rules/",
    ],
)
def test_punctuation_stuck_to_a_link_does_no_harm(player, address, stuck):
    clean = player.open(address).text
    assert (player.open(address + stuck).status, player.text) == (200, clean)


def test_punctuation_never_leads_to_another_site(client):
    assert client.get("/%2Felsewhere.example/x)")["Location"].startswith("/%2F")


@pytest.mark.parametrize(
    ("address", "deal"), [("/deal/?seed=5", "5"), ("/round/?seed=42", "1721215")]
)
def test_a_number_is_heeded_wherever_it_is_given(player, address, deal):
    assert (
        player.open(DEAL_5.replace("5", "7")).press("stock").open(address).table["data-deal"]
        == deal
    )


def test_house_rules_outlast_a_change_of_king_rule_and_a_mistyped_number(player):
    player.open(f"{DEAL_5}&jokers=2").press(rule="queen")
    assert player.form()[0].endswith("&rule=queen&jokers=2")
    player.open("/?seed=five&rule=queen&jokers=2")
    assert 'name="jokers" value="2"' in player.html
    assert player.open(player.response.context["back"]).form()[0].endswith("&jokers=2")


@pytest.mark.parametrize(
    ("referer", "back"),
    [
        (f"http://testserver{DEAL_5}&start=empty", f"{DEAL_5}&start=empty"),
        (f"http://elsewhere.example{DEAL_5}", "/"),
        ("http://testserver/stats/", "/"),
        ("http://[", "/"),
    ],
)
def test_an_error_leads_back_to_the_table_that_the_player_came_from(client, referer, back):
    headers = {"Referer": referer, "Host": "testserver"}
    assert client.get("/?seed=five", headers=headers).context["back"] == back


def test_a_challenges_preview_has_its_score_and_an_image_and_no_card(player):
    page = player.open(links.deal_carrying(Game(90, moves=best_line(90)), "beat")).html
    assert tags(page, "og:description")[0]["content"] == "Can you beat −6 with the same cards?"
    assert tags(page, "og:image")[0]["content"] == "http://testserver/static/game/preview.png"
