"""One player on several devices, by the private link."""

import re
from urllib.parse import quote

import pytest
from django.db import OperationalError

from game.players import joining
from game.players.models import Player as PlayerRow
from game.players.models import PlayerKey
from tests.web.clubs.members import Member
from tests.web.player import DEAL_5, DEAL_90, Player

from .support import DEAL_7, database, finish, join, link_of, reply_lost, show_link, stock


def test_one_tap_shows_the_link_for_good_and_the_server_has_only_its_hash(laptop):
    (key,) = re.fullmatch("/me/([0-9a-f]{32})/", link_of(laptop)).groups()
    assert "<svg" in laptop.html.partition('class="qr"')[2]
    assert key not in database()
    assert show_link(laptop) == f"/me/{key}/"


def test_a_link_that_was_shown_before_any_game_works(player):
    phone = join(show_link(player))
    player.open(DEAL_5).press("stock")
    assert stock(phone, DEAL_5) == 15


def test_stopping_is_no_longer_a_thing_to_ask_for(laptop):
    link = link_of(laptop)
    assert link_of(laptop.post("/devices/", stop=1, confirm=1)) == link


def test_opening_a_link_says_what_it_holds_and_changes_nothing(laptop):
    link, before, phone = link_of(laptop), database(), Player()
    assert "Started: deal 5" in phone.open(link).text
    assert (link_of(phone), database()) == (None, before)


def test_a_move_on_either_device_is_there_on_the_other(laptop):
    phone = join(link_of(laptop))
    assert phone.open(DEAL_5).press("stock").counts[1] == stock(laptop, DEAL_5) == 14
    assert laptop.press("stock").counts[1] == stock(phone, DEAL_5) == 13
    assert "already has these games" in phone.open(link_of(laptop)).text


def test_when_both_had_a_link_both_links_go_on_working(laptop):
    phone = Player().open(DEAL_90).press("stock")
    links = [show_link(phone), link_of(laptop)]
    tablet = join(links[0])
    join(links[1], phone)
    laptop.open(DEAL_7).press("stock")
    for device in (tablet, *map(join, links)):
        assert [stock(device, deal) for deal in (DEAL_5, DEAL_90, DEAL_7)] == [15, 15, 15]
    laptop.post("/devices/", replace=1, confirm=1)
    assert {Player().open(link).status for link in links} == {404}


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
    before = database()
    wrong = ["/me/", f"{link[:20]}/", f"/me/{'0' * 32}/", f"{link[:-1]}0/", "/me/é%00/"]
    answers = {(phone.open(address).status, phone.text) for address in wrong}
    answers |= {(phone.post(address).status, phone.text) for address in wrong}
    ((status, text),) = answers
    assert (status, "private link does not work" in text) == (404, True)
    assert database() == before


def test_a_links_page_gives_its_key_to_nobody(laptop):
    page = Player().open(link := link_of(laptop))
    assert link[4:-1] not in page.html
    assert page.response["Referrer-Policy"] == "strict-origin"
    assert "noindex" in page.response["X-Robots-Tag"]
    assert page.response["Cache-Control"] == "no-store"


def test_a_member_in_a_chat_apps_browser_and_the_usual_one_become_one_player():
    in_chat, usual = Member(), Member().open(DEAL_7)
    club = in_chat.found()
    usual.finish()
    link = show_link(in_chat)
    assert "Club membership" in usual.open(link).text
    assert join(link, usual).scores(club) == {"Ann": None}
    assert in_chat.stat("played") == 1


def test_a_browser_that_joins_brings_its_games_and_records_once(laptop):
    phone, link = finish(Player().open(DEAL_90).press("stock"), 7), link_of(laptop)
    assert "own games are added" in phone.open(link).text
    join(link, join(link, phone))
    assert (stock(laptop, DEAL_90), stock(phone, DEAL_5)) == (15, 15)
    assert (laptop.stat("played"), link_of(phone), PlayerRow.objects.count()) == (1, link, 1)


def test_replacing_the_link_asks_first_and_each_other_device_is_told_once(laptop):
    link = link_of(laptop)
    phone, tablet = join(link), join(link, Player(htmx=True)).open(DEAL_5)
    assert "cut off" in laptop.post("/devices/", replace=1).text
    assert link_of(laptop) == link
    laptop.post("/devices/", replace=1, confirm=1)
    assert Player().open(link).status == 404
    assert "replaced on another device" in phone.open(DEAL_5).text
    assert "replaced on another device" not in phone.open(DEAL_5).text
    assert tablet.press("stock").response["HX-Redirect"] == "/devices/"
    assert "replaced on another device" in tablet.open("/devices/").text
    assert (stock(laptop, DEAL_5), stock(phone, DEAL_5), stock(tablet, DEAL_5)) == (15, 16, 16)


def test_a_device_that_was_cut_off_joins_again_with_what_it_played_meanwhile(laptop):
    phone = join(link_of(laptop))
    laptop.post("/devices/", replace=1, confirm=1)
    join(link_of(laptop), phone.open(DEAL_90).press("stock"))
    assert (stock(laptop, DEAL_90), stock(phone, DEAL_5)) == (15, 15)


@pytest.mark.parametrize("times", [1, 2])
def test_a_lost_reply_does_not_cut_off_the_browser_that_replaced_the_link(laptop, times):
    link = link_of(laptop)
    for _ in range(times):
        with reply_lost(laptop) as post:
            post("/devices/", replace=1, confirm=1)
    assert Player().open(link).status == 404
    assert stock(laptop, DEAL_5) == stock(join(link_of(laptop)), DEAL_5) == 15


@pytest.mark.parametrize("games", [[], [7]])
def test_a_browser_whose_reply_was_lost_has_joined_all_the_same(laptop, games):
    link = link_of(laptop)
    phone = finish(Player().open(link), *games)
    with reply_lost(phone) as post:
        post(link)
    assert (stock(phone, DEAL_5), phone.stat("played")) == (15, len(games))
    assert join(link, phone).stat("played") == len(games)


@pytest.mark.parametrize(("action", "failing"), [("join", "delete"), ("replace", "save")])
def test_a_database_that_fails_half_way_loses_nothing(laptop, monkeypatch, action, failing):
    link, phone = link_of(laptop), Player().open(DEAL_90).press("stock")
    own_link = show_link(phone)

    def fail(*args, **kwargs):
        raise OperationalError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(PlayerRow if action == "join" else PlayerKey, failing, fail)
        phone.post(link if action == "join" else "/devices/", replace=1, confirm=1)
    assert phone.status == 503
    assert (link_of(phone), stock(phone, DEAL_90), stock(phone, DEAL_5)) == (own_link, 15, 16)


@pytest.fixture
def meanwhile(monkeypatch):
    """Do something once a joining browser's games have been copied, or just before."""

    def arrange(act, when="after"):
        add = joining.add

        def overtaken(*args):
            monkeypatch.setattr(joining, "add", add)
            if when == "after":
                add(*args)
            act()
            if when == "before":
                add(*args)

        monkeypatch.setattr(joining, "add", overtaken)

    return arrange


def test_what_either_side_plays_during_a_join_is_not_lost(laptop, meanwhile):
    phone = Player().open(DEAL_90).press("stock")
    tablet = join(show_link(phone))
    meanwhile(lambda: (finish(tablet.open(DEAL_90).play("s"), 7), laptop.open(DEAL_5).play("s")))
    join(link_of(laptop), phone)
    assert (stock(phone, DEAL_5), stock(laptop, DEAL_90), laptop.stat("played")) == (14, 14, 1)


def test_an_erasing_during_a_join_does_not_take_the_joining_games(laptop, meanwhile):
    meanwhile(lambda: laptop.post("/reset/", confirm=1))
    assert join(link_of(laptop), finish(Player(), 7)).stat("played") == 1


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_link_that_is_replaced_during_a_join_lets_nobody_in(laptop, meanwhile, when):
    meanwhile(lambda: laptop.post("/devices/", replace=1, confirm=1), when)
    phone = join(link_of(laptop), finish(Player(), 7))
    assert (phone.status, phone.stat("played"), stock(phone, DEAL_5)) == (404, 1, 16)
