"""One player on several devices. Each test with a laptop runs on both kinds of site."""

import re
from urllib.parse import quote

import pytest
from django.core import serializers
from django.db import OperationalError
from django.db.models import QuerySet

from game.clubs import rates
from golfsite.stores import rows
from golfsite.stores.models import SaveKey, SaveRow
from tests.support.fullest import fullest_save
from tests.web.clubs.members import Member
from tests.web.player import DEAL_5, DEAL_90, Player

from .support import join, keep, link_of, reply_lost, stock

DEAL_7 = "/?seed=7&rule=standard"


def database():
    return serializers.serialize("json", [*SaveRow.objects.all(), *SaveKey.objects.all()])


def test_one_tap_moves_the_save_to_the_server_which_has_only_the_keys_hash(laptop):
    (key,) = re.fullmatch("/me/([0-9a-f]{32})/", link_of(laptop)).groups()
    assert "<svg" in laptop.html.partition('class="qr"')[2]
    assert (laptop.cookie, SaveRow.objects.count()) == (None, 1)
    assert key not in database()
    assert stock(laptop, DEAL_5) == 15


def test_keeping_twice_keeps_the_link(laptop):
    assert link_of(laptop) == keep(laptop)


def test_opening_a_link_says_what_it_holds_and_changes_nothing(laptop):
    link, before, phone = link_of(laptop), database(), Player()
    assert "Started: deal 5" in phone.open(link).text
    assert (link_of(phone), database()) == (None, before)


def test_a_move_on_either_device_is_there_on_the_other(laptop):
    phone = join(link_of(laptop))
    assert phone.open(DEAL_5).press("stock").counts[1] == stock(laptop, DEAL_5) == 14
    assert laptop.press("stock").counts[1] == stock(phone, DEAL_5) == 13
    assert "already has these games" in phone.open(link_of(laptop)).text


def test_two_devices_in_one_game_cannot_both_make_its_next_move(laptop):
    phone = join(link_of(laptop)).open(DEAL_5)
    laptop.open(DEAL_5).press("stock")
    assert phone.press("stock").counts[1] == 14
    assert "out of date" in phone.notice


def test_a_browser_that_joins_brings_its_games_and_records_once(laptop):
    phone = Player().open(DEAL_90).press("stock")
    phone.open(DEAL_7).finish()
    link = link_of(laptop)
    assert "own games are added" in phone.open(link).text
    join(link, join(link, phone))
    assert (stock(laptop, DEAL_90), stock(phone, DEAL_5)) == (15, 15)
    assert (laptop.stat("played"), phone.cookie, SaveRow.objects.count()) == (1, None, 1)


def test_when_both_were_kept_both_links_go_on_working(laptop):
    phone = Player().open(DEAL_90).press("stock")
    links = [keep(phone), link_of(laptop)]
    tablet = join(links[0])
    join(links[1], phone)
    laptop.open(DEAL_7).press("stock")
    for device in (tablet, *map(join, links)):
        assert [stock(device, deal) for deal in (DEAL_5, DEAL_90, DEAL_7)] == [15, 15, 15]
    laptop.post("/devices/", replace=1, confirm=1)
    assert {Player().open(link).status for link in links} == {404}


def test_the_kept_saves_settings_and_language_win(laptop):
    laptop.choose(language="de")
    phone = Player().choose(left_handed="on")
    assert '<html lang="de"' in join(link_of(laptop), phone).html
    assert not phone.save.settings.left_handed


@pytest.mark.parametrize(
    "typed",
    [
        "{}",
        "Mine: <{}>.\nLove, Ann",
        "{0:.30}\r\n{1}",
        " {2} ",
        "> {0:.30}\n> {1}",
        "{0:.30}\u200b{1}",
        "https://mail.example/?to={3}&x=1",
    ],
    ids=[
        "bare",
        "in a message",
        "broken by mail",
        "the key alone",
        "quoted",
        "with an invisible break",
        "in a redirect",
    ],
)
def test_the_transfer_box_takes_a_private_link(laptop, typed):
    link = link_of(laptop)
    whole = f"http://testserver{link}"
    code = typed.format(whole, whole[30:], link[4:-1].upper(), quote(whole, safe=""))
    phone = Player().open("/transfer/").post("/transfer/", code=code)
    assert phone.response.redirect_chain == [(link, 302)]


@pytest.mark.parametrize("mangled", ["{0:.36}", "{0}.", "{0})%20", "{0}?fbclid=x", "{1}"])
def test_a_link_works_as_people_paste_it(laptop, mangled):
    link = link_of(laptop)
    assert "Play them here" in Player().open(mangled.format(link, f"/me/{link[4:].upper()}")).text


def test_a_wrong_or_cut_key_gets_one_404_and_changes_nothing(laptop):
    link, phone = link_of(laptop), Player().open(DEAL_90).press("stock")
    before = database(), phone.cookie
    wrong = ["/me/", f"{link[:20]}/", f"/me/{'0' * 32}/", f"{link[:-1]}0/", "/me/é%00/"]
    answers = {(phone.open(address).status, phone.text) for address in wrong}
    answers |= {(phone.post(address).status, phone.text) for address in wrong}
    ((status, text),) = answers
    assert (status, "private link does not work" in text) == (404, True)
    assert (database(), phone.cookie) == before


def test_a_links_page_gives_its_key_to_nobody(laptop):
    page = Player().open(link := link_of(laptop))
    assert link[4:-1] not in page.html
    assert page.response["Referrer-Policy"] == "strict-origin"
    assert "noindex" in page.response["X-Robots-Tag"]
    assert page.response["Cache-Control"] == "no-store"


@pytest.mark.parametrize("action", ["replace", "stop"])
def test_cutting_off_asks_first_and_the_other_device_is_told(laptop, action):
    link = link_of(laptop)
    phone, tablet = join(link), join(link, Player(htmx=True)).open(DEAL_5)
    assert "cut off" in laptop.post("/devices/", **{action: 1}).text
    assert link_of(laptop) == link
    laptop.post("/devices/", confirm=1, **{action: 1})
    assert Player().open(link).status == 404
    assert "was cut off" in phone.open(DEAL_5).text
    assert "was cut off" in phone.press("stock").text
    assert "was cut off" not in phone.post("/devices/", noted=1).text
    assert tablet.press("stock").response["HX-Redirect"] == "/devices/"
    assert "was cut off" in tablet.open("/devices/").text
    assert stock(laptop, DEAL_5) == 15


def test_a_device_that_was_cut_off_is_not_told_that_its_cookies_are_blocked(laptop):
    phone = join(link_of(laptop))
    form = phone.open(DEAL_5).form()
    laptop.post("/devices/", replace=1, confirm=1)
    assert "moved on somewhere else" in phone.open("/devices/").batch("s", form).notice


def test_a_device_that_was_cut_off_joins_again_with_what_it_played_meanwhile(laptop):
    phone = join(link_of(laptop))
    laptop.post("/devices/", replace=1, confirm=1)
    phone.open(DEAL_90).press("stock")
    assert "was cut off" not in join(link_of(laptop), phone).open("/").text
    assert (stock(laptop, DEAL_90), stock(phone, DEAL_5)) == (15, 15)


def test_stopping_brings_every_devices_moves_into_cookies_and_empties_the_server(laptop):
    join(link_of(laptop)).open(DEAL_90).press("stock")
    laptop.post("/devices/", stop=1, confirm=1)
    assert (database(), link_of(laptop)) == ("[]", None)
    assert (stock(laptop, DEAL_5), stock(laptop, DEAL_90)) == (15, 15)


def test_the_fullest_save_comes_back_as_it_went(db):
    veteran = Player().give(fullest_save())
    before = veteran.save.texts()
    keep(veteran)
    assert veteran.post("/devices/", stop=1, confirm=1).save.texts() == before


@pytest.mark.parametrize("action", ["replace", "stop"])
@pytest.mark.parametrize("times", [1, 2])
def test_a_lost_answer_does_not_cut_off_the_browser_that_asked(laptop, action, times):
    link = link_of(laptop)
    for _ in range(times):
        with reply_lost(laptop) as post:
            post("/devices/", confirm=1, **{action: 1})
    assert Player().open(link).status == 404
    assert stock(laptop, DEAL_5) == stock(join(link_of(laptop)), DEAL_5) == 15


def test_a_lost_answer_to_keeping_or_joining_loses_and_doubles_nothing(laptop):
    phone, link = Player(), link_of(laptop)
    phone.open(DEAL_7).finish()
    for address, fields in [("/devices/", {"keep": 1}), (link, {})]:
        with reply_lost(phone) as post:
            post(address, **fields)
        assert phone.stat("played") == 1
    assert join(link, phone).stat("played") == 1


@pytest.mark.parametrize("action", ["keep", "join", "replace", "stop"])
def test_a_database_that_fails_half_way_changes_nothing(laptop, monkeypatch, action):
    link, phone = link_of(laptop), Player().open(DEAL_90).press("stock")
    if action != "keep":
        keep(phone)
    before = database(), phone.cookie

    def fail(*args, **kwargs):
        raise OperationalError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(SaveKey, "save", fail)
        patch.setattr(QuerySet, "delete", fail)
        phone.post(link if action == "join" else "/devices/", confirm=1, **{action: 1})
    assert (phone.status, database(), phone.cookie) == (503, *before)
    assert stock(phone, DEAL_90) == 15


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_move_made_during_a_merge_is_not_lost(laptop, monkeypatch, when):
    link, take_in = link_of(laptop), rows.take_in

    def overtaken(*args):
        monkeypatch.setattr(rows, "take_in", take_in)
        written = when == "after" and take_in(*args)
        laptop.open(DEAL_5).press("stock")
        return written or take_in(*args)

    monkeypatch.setattr(rows, "take_in", overtaken)
    phone = join(link, Player().open(DEAL_90).press("stock"))
    assert (stock(phone, DEAL_5), stock(phone, DEAL_90)) == (14, 15)


def test_a_save_that_cannot_be_read_is_neither_moved_nor_merged_over(laptop, settings):
    link, right = link_of(laptop), settings.SECRET_KEY
    settings.SECRET_KEY = "wrong"
    assert join(link, Player().open(DEAL_90).press("stock")).status == 409
    phone = join(link)
    assert phone.post("/devices/", stop=1, confirm=1).response.redirect_chain[0][0] == "/discard/"
    phone.post("/devices/", replace=1, confirm=1)
    settings.SECRET_KEY = right
    assert stock(phone, DEAL_5) == 15


def test_a_kept_save_expires_400_days_after_its_last_change(laptop, clock):
    link = link_of(laptop)
    clock("2027-01-01T12:00")
    laptop.open(DEAL_5).press("stock")
    clock("2028-02-05T11:00")
    assert Player().open(link).status == 200
    clock("2028-02-05T13:00")
    assert Player().open(link).status == 404


def test_keeping_is_limited_for_each_network(laptop, monkeypatch):
    monkeypatch.setattr(rates, "KEEPINGS_AN_HOUR", 1)
    phone = Player().open(DEAL_90).press("stock").post("/devices/", keep=1)
    assert (phone.status, "Retry-After" in phone.response) == (429, True)
    assert (link_of(phone), stock(phone, DEAL_90)) == (None, 15)


def test_a_player_in_cookies_never_needs_the_database(db, player, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert player.open(DEAL_5).press("stock").open("/devices/").status == 200


def test_a_site_that_stores_nothing_offers_a_transfer_code(player, settings):
    settings.KEEPING = False
    assert "transfer code" in player.open(DEAL_5).post("/devices/", keep=1).text
    assert 'name="keep"' not in player.html
    assert player.open(f"/me/{'0' * 32}/").status == 404


@pytest.mark.parametrize("page", ["reset", "import"])
def test_erasing_or_replacing_a_kept_save_says_that_it_reaches_every_device(laptop, page):
    code = Player().open("/transfer/").html.partition("</textarea>")[0].rpartition(">")[2]
    asked = laptop.open("/reset/") if page == "reset" else laptop.post("/transfer/", code=code)
    assert "on all your devices" in asked.text


def test_a_member_in_a_chat_apps_browser_and_the_usual_one_become_one_player(transactional_db):
    in_chat, usual = Member(), Member().open(DEAL_7)
    club = in_chat.found()
    usual.finish()
    link = keep(in_chat)
    assert "Club membership" in usual.open(link).text
    assert join(link, usual).scores(club) == {"Ann": None}
    assert in_chat.stat("played") == 1
