"""Erasing, and replacing with a file."""

import pytest

from tests.support.client import tags
from tests.web.clubs.members import club_of_two
from tests.web.player import DEAL_5, DEAL_90, Player

from .support import download, finish, join, link_of, row_of, stock, upload


def seen(player):
    return tags(player.html, 'name="seen"')[0]["value"]


def test_erasing_asks_first_and_leaves_the_settings_and_the_link(laptop):
    link = link_of(finish(laptop.choose(left_handed="on"), 7))
    phone = join(link)
    assert "You would lose" in laptop.post("/reset/").text
    assert "on all your devices" in laptop.text
    assert laptop.stat("played") == 1
    laptop.post("/reset/", confirm=1)
    assert (phone.stat("played"), stock(phone, DEAL_5), link_of(phone)) == (0, 16, link)
    assert row_of(laptop).settings.left_handed


def test_a_second_tap_on_erase_reports_no_failure(laptop):
    listed = seen(laptop.open("/reset/"))
    for _tap in range(2):
        assert "have been erased" in laptop.post("/reset/", confirm=1, seen=listed).text


@pytest.mark.parametrize("page", ["/reset/", "/transfer/"])
def test_a_yes_covers_only_what_the_question_listed(laptop, page):
    def agree(listed):
        if page == "/reset/":
            return laptop.post(page, confirm=1, seen=listed)
        return upload(laptop, download(Player()), confirm=1, seen=listed)

    assert "Started: deal 5" in laptop.open(page).text
    listed = seen(laptop)
    finish(laptop, 7)
    assert "nothing was changed" in agree(listed).text
    assert "Golf: 1 game played" in laptop.text
    listed = seen(laptop)
    assert laptop.stat("played") == 1
    assert (agree(listed).stat("played"), stock(laptop, DEAL_5)) == (0, 16)


def test_the_question_lists_games_with_house_rules(player):
    player.open("/?seed=5&rule=standard&jokers=1").finish()
    assert "1 game with house rules" in player.open("/reset/").text


@pytest.mark.parametrize(("answer", "left"), [({}, ["Ann", "Bob"]), ({"clubs": "leave"}, ["Ann"])])
def test_clubs_stay_unless_the_player_asks(answer, left):
    club, ann, bob = club_of_two()
    assert "And your clubs?" in bob.open("/reset/").text
    bob.post("/reset/", confirm=1, **answer)
    assert sorted(ann.scores(club)) == left


def test_replacing_takes_the_files_games_and_settings(laptop, quick):
    file = download(quick.choose(left_handed="on").open(DEAL_90).press("stock"))
    upload(laptop.choose(four_colours="on"), file, confirm=1)
    chosen = row_of(laptop).settings
    assert (chosen.left_handed, chosen.four_colours) == (True, False)
    assert (stock(laptop, DEAL_90), stock(laptop, DEAL_5)) == (15, 16)


def test_a_file_with_no_answer_says_what_it_has_and_changes_nothing(laptop):
    upload(laptop, download(finish(Player(), 7)), code="")
    assert "would come in: Golf: 1 game played" in laptop.text
    assert (laptop.stat("played"), stock(laptop, DEAL_5)) == (0, 15)
