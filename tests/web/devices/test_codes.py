"""The transfer codes of earlier releases, pasted into the box."""

import json
import textwrap
from pathlib import Path

import pytest

from game.players.models import OutcomeRow
from tests.web.player import DEAL_5, Player

from .support import add, database, finish, records, stock

SAMPLES = Path(__file__).parents[2] / "upgrade" / "samples"
RELEASED = {
    (release, name): browser
    for release in (1, 2, 3)
    for name, browser in json.loads((SAMPLES / f"release_{release}_default.json").read_text())[
        "browsers"
    ].items()
    if "transfer code" in browser
}
CODE = RELEASED[2, "laptop"]["transfer code"]


def paste(player, code, **fields):
    return player.open("/devices/").post("/transfer/", code=code, **fields)


def test_a_code_is_added_from_inside_a_message(player):
    message = f"Hi Sam, my code:\r\n{textwrap.fill(CODE, 60)}\r\nLove, Jo"
    assert paste(finish(player, 7), message, merge=1).stat("played") == 5


def test_a_code_with_no_answer_shows_both_sides_and_asks(player):
    before = player.open(DEAL_5).press("stock") and database()
    arriving, here = paste(player, CODE).text.split("Or replace")
    assert "4 games played, 1 won" in arriving
    assert "deal 5 (35 left)" in here
    assert database() == before
    assert "no-store" not in player.response["Cache-Control"]
    assert "Cookie" not in player.response["Vary"]


def test_a_code_replaces_what_is_here(player):
    paste(finish(player.open(DEAL_5).press("stock"), 7), CODE, confirm=1)
    assert (player.stat("played"), stock(player, DEAL_5)) == (4, 16)
    assert not OutcomeRow.objects.filter(imported=False).exists()


@pytest.mark.parametrize(
    ("code", "cause"),
    [(CODE[:-9], "cut short"), ("</textarea>hello", "not a transfer code")],
    ids=["cut", "markup"],
)
def test_a_bad_code_is_refused_with_its_cause(player, code, cause):
    before = player.open(DEAL_5).press("stock") and database()
    paste(player, code, confirm=1)
    assert (player.status, database()) == (400, before)
    assert cause in player.text
    assert "</textarea>hello" not in player.html


@pytest.mark.parametrize("release", [1, 2])
def test_an_older_code_does_not_bring_back_a_broken_streak(player, release):
    for name in ("four wins and a loss", "four wins"):
        paste(player, RELEASED[release, name]["transfer code"], merge=1)
    assert (player.stat("played"), records(player).golf.streak) == (5, (0, 4))


@pytest.mark.parametrize("sample", RELEASED, ids=str)
def test_what_a_code_brought_goes_on_in_a_file(player, sample):
    paste(player, RELEASED[sample]["transfer code"], merge=1)
    elsewhere = add(Player(), player)
    assert elsewhere.stat("played") == RELEASED[sample]["shown"]["played"]
    assert records(elsewhere) == records(player)


def test_one_player_adds_only_so_many_old_codes(player, monkeypatch):
    monkeypatch.setattr("game.views.devices.transfer.MOST_CARRIED", 1)
    assert paste(paste(player, CODE, merge=1), CODE, merge=1).status == 200
    paste(player, RELEASED[2, "phone"]["transfer code"], merge=1)
    assert "up to 1 different old codes" in player.text
    assert player.stat("played") == 4
