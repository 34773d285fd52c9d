import re
from dataclasses import replace

import pytest

from game.encoding.bits import LARGEST_COUNT
from game.engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from game.save.catalogue import PARTS
from game.save.model import Save
from game.save.room import MOST_BYTES, size_of
from game.save.transfer import export_code, import_code
from tests.support.fullest import LONGEST_RULES, WIDEST_GOLF, fullest_save, largest_parts
from tests.support.servers import ROOT
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line


def spoil(player, part):
    player.client.cookies[f"golf.{part}"] = player.cookie[f"golf.{part}"][:-3]
    return player.cookie[f"golf.{part}"]


def test_no_part_expires_while_the_player_keeps_playing(player, clock):
    player.choose(left_handed="on").open(DEAL_5).press("stock")
    assert player.client.cookies["golf.g.s5.0"]["max-age"] == 400 * 24 * 3600
    clock("2028-01-24T12:00")
    sealed = player.cookie["golf.settings"]
    assert player.open("/").press("7").cookie["golf.settings"] != sealed
    clock("2029-02-26T12:00")
    assert player.open("/").counts == (34, 15)


def test_a_request_writes_only_the_parts_that_it_changed(quick):
    quick.give(fullest_save()).open(DEAL_90).press("stock")
    assert quick.written == {"g.s90.0", "g.r4294967287.36"}
    assert quick.press("undo").written == {"g.s90.0"}
    assert quick.press(highlights="off").written == {"settings"}
    assert quick.press("hint").written == {"known"}
    assert quick.press("hint").written == quick.press("7").written == set()


@pytest.mark.parametrize("rules", [TRIPEAKS, BLACK_HOLE, WIDEST_GOLF, LONGEST_RULES])
def test_the_fullest_save_keeps_all_our_cookies_under_7000_bytes(player, rules):
    parts = fullest_save(rules)
    assert MOST_BYTES - 1000 < size_of(parts) <= MOST_BYTES
    player.client.cookies["golf_zone"] = "America%2FArgentina%2FComodRivadavia"
    address, hidden = player.give(parts).open(DEAL_5).press("stock").form()
    player.client.post(address, hidden | {"move": "1"})
    cookies = [f"{name}={cookie.value}" for name, cookie in player.client.cookies.items()]
    assert "golf_note" in player.client.cookies
    assert len("; ".join(cookies)) < 7000
    assert max(len(cookie.OutputString()) for cookie in player.client.cookies.values()) < 4096
    assert import_code(export_code(Save.of(parts))).texts() == parts


@pytest.mark.parametrize("rules", [TRIPEAKS, BLACK_HOLE, WIDEST_GOLF, LONGEST_RULES])
def test_no_part_passes_the_worst_case_that_the_manual_gives(rules):
    manual = (ROOT / "docs" / "save.md").read_text()
    rows = re.findall(r"^\| `(\w+)\S*` \|.* ([\d,]+) \|$", manual, re.MULTILINE)
    limits = {name: int(size.replace(",", "")) for name, size in rows}
    sizes = [(name.partition(".")[0], len(text)) for name, text in largest_parts(rules).items()]
    assert {name for name, _ in sizes} == set(limits) == {"g", *(part.name for part in PARTS)}
    assert [(name, size) for name, size in sizes if size > limits[name]] == []


def test_a_full_save_forgets_the_oldest_moves_and_no_score():
    save = Save.of(fullest_save(WIDEST_GOLF))
    assert save.rounds[0].holes[0].route is None
    assert [len(played.holes) for played in save.rounds] == [9] * 10
    assert all(match.challenge.total == match.total for match in save.shelf)
    assert (len(save.recent), len(save.dailies.days)) == (40, 366)


def test_an_everyday_veteran_keeps_the_moves_of_all_ten_rounds(quick):
    full = Save.of(fullest_save())
    save = Save.of({})
    save.records.dailies.days = dict.fromkeys(sorted(full.dailies.days)[:180], (5, False, False))
    quick.give(save.texts())
    for number in range(1, 11):
        quick.open(f"/round/{number}/")
        for _hole in range(9):
            quick.batch(best_line(int(quick.table["data-deal"]))).press("next")
    assert [hole.route is not None for r in quick.save.rounds for hole in r.holes] == [True] * 90


@pytest.mark.parametrize("address", ["/", "/games/", "/calendar/", "/transfer/", "/reset/"])
def test_the_fullest_save_opens_every_page(player, address):
    assert player.give(fullest_save()).open(address).status == 200
    assert "could not be read" not in player.text


def test_a_value_too_large_for_its_field_stays_at_the_largest(quick):
    save = Save.of({})
    tally = save.records.tallies[Rules()]
    tally.given_up = tally.scores[-6] = tally.rounds = LARGEST_COUNT
    save.keep(replace(quick.open(DEAL_5).press("stock").save.shelf[0], revision=2**44 - 1))
    quick.give(save.texts()).open(DEAL_5).press("new", confirm=1).open(DEAL_90).batch(best_line(90))
    assert quick.press("new").status == 200
    assert quick.records.golf.given_up == LARGEST_COUNT


@pytest.mark.parametrize("part", ["records", "recent", "settings", "g.s90.0"])
@pytest.mark.parametrize("damage", ["signature", "content"])
def test_a_part_that_cannot_be_read_is_reported_and_left_alone(quick, part, damage):
    quick.choose(left_handed="on").open(DEAL_90).batch(best_line(90)).open(DEAL_5).press("stock")
    if damage == "content":
        quick.give({part: "2_"})
    spoilt = spoil(quick, part) if damage == "signature" else quick.cookie[f"golf.{part}"]
    assert "could not be read" in quick.open("/games/").text
    assert quick.open(DEAL_5).press("7").counts == (34, 15)
    quick.finish()
    assert quick.cookie[f"golf.{part}"] == spoilt
    assert "could not be read" not in quick.post("/discard/", replace=1).text
    assert "data-score" in quick.open(DEAL_5).table


def test_results_reach_the_records_once_those_can_be_read_again(quick):
    whole = quick.open(DEAL_90).batch(best_line(90)).cookie["golf.records"]
    spoil(quick, "records")
    quick.open(DEAL_5).finish()
    quick.client.cookies["golf.records"] = whole
    assert quick.stat("played") == 2


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.open(DEAL_5).press("stock"),
        lambda player: player.open(ROUND_42).press("stock"),
        lambda player: player.open(DEAL_5).press(highlights="off"),
        lambda player: player.choose(rule="wrap"),
    ],
    ids=["the same game", "another game", "highlights", "settings"],
)
def test_under_a_wrong_key_nothing_is_replaced_without_a_question(
    either_store, settings, change, htmx
):
    player, right = Player(htmx).open(DEAL_5).play("s7"), settings.SECRET_KEY
    settings.SECRET_KEY = "wrong"
    assert "could not be read" in player.open("/").notice
    assert "Replace what cannot be read?" in change(player).text
    settings.SECRET_KEY = right
    assert player.open("/").counts == (34, 15)


@pytest.mark.parametrize("old", ["version 1", "version 2"])
def test_a_yes_replaces_what_cannot_be_read_and_makes_the_move(player, old):
    if old == "version 1":
        player.give_version_1("nonsense")
    else:
        spoil(player.open(DEAL_90).press("stock"), "g.s90.0")
    player.open(DEAL_5).press("stock")
    player.post(player.view.address, **dict(player.view.pending), replace=1)
    assert (player.counts, list(player.cookie)) == ((35, 15), ["golf.g.s5.0"])


def test_a_save_from_a_newer_release_is_left_untouched(player):
    form = player.open(DEAL_5).form()
    newer = player.give({"records": "4anything"}).cookie
    assert "newer release" in player.open("/").text
    assert "newer release" in player.press("stock", form).text
    assert "newer release" in player.post("/reset/", confirm=1).text
    assert player.open("/rules/").status == 200
    assert player.cookie == newer
