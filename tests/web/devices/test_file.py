"""The file of a player's games: what it has, and what is refused."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from game.engine.rounds import round_deals
from game.players.files import MOST_MEGABYTES, write_file
from game.players.history import History, history_of
from game.players.models import OutcomeRow
from game.records.facts import Card, Grade, Outcome
from tests.web.clubs.members import Member
from tests.web.player import DEAL_5, ROUND_42, Player

from .support import add, database, download, finish, records, row_of, show_link, upload

SAMPLE = (Path(__file__).parent / "games_v1.json").read_bytes()
MEGABYTE = 1024 * 1024


def changed(path, value):
    """The sample, with one value changed. A path is such as "outcomes 0 score"."""
    part = file = json.loads(SAMPLE)
    *steps, last = (int(step) if step.lstrip("-").isdigit() else step for step in path.split())
    for step in steps:
        part = part[step]
    part[last] = value(part[last]) if callable(value) else value
    return json.dumps(file).encode()


def single(number, **fields):
    hole = {"kind": "single", "rules": "rule=standard", "hole": 1, "score": 5}
    return hole | {"number": number, "deal": number} | fields


def refusal(laptop, file):
    before = database()
    upload(laptop, file, confirm=1)
    assert (laptop.status, database()) == (400, before)
    return laptop.text


def test_the_download_is_a_named_file_with_no_key_and_no_club():
    ann = Member()
    club = ann.found()
    key = show_link(finish(ann, 5))[4:-1]
    reply = ann.client.get("/export/")
    assert reply["Content-Disposition"] == 'attachment; filename="golf-solitaire-2026-12-21.json"'
    assert (reply.json()["format"], reply.json()["version"]) == ("golf-solitaire", 1)
    assert not any(text in reply.text for text in (key, club[7:-1], "Smiths", "Ann"))


def test_a_file_brings_everything_and_a_second_time_changes_nothing(player, quick):
    quick.choose(left_handed="on").open(ROUND_42).play("s").press("restart", confirm=1)
    quick.finish_round()
    file = download(quick.open(DEAL_5).play("s7"))
    assert download(upload(player, file)) == download(upload(player, file)) == file
    assert player.open("/").counts == (34, 15)
    assert player.open(ROUND_42).table == quick.open(ROUND_42).table


def test_holes_from_a_file_are_marked_but_not_those_that_were_played_here(player, quick):
    add(add(finish(player, 5), finish(quick, 7)), player)
    marks = OutcomeRow.objects.of(row_of(player)).values_list("deal", "imported")
    assert dict(marks) == {5: False, 7: True}


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).encode(),
        lambda text: f"\r\n{text}\r\n".encode(),
    ],
    ids=["as it was", "byte order mark", "UTF-16", "tidied", "empty lines"],
)
def test_the_released_file_opens_whole(player, saved):
    upload(player, saved(SAMPLE.decode()))
    assert json.loads(download(player)) == json.loads(SAMPLE)
    assert (player.stat("played"), player.stat("won")) == (16, 3)
    assert (records(player).golf.rounds, history_of(row_of(player)).progress.tried) == (1, 1)
    assert player.open(DEAL_5).counts == (34, 15)


@pytest.mark.parametrize("length", [0, 1, 12, 30, 1000, len(SAMPLE.strip()) - 1])
def test_a_file_that_was_cut_short_says_so(laptop, length):
    assert "cut short" in refusal(laptop, SAMPLE[:length])


@pytest.mark.parametrize(
    "file",
    [b"\x89PNG\r\n\x1a\n\0\0", b"finished,game\n", b"[1]", b"null", b'{"format":"x"}', b"[" * 9999],
    ids=["picture", "spreadsheet", "list", "null", "another format", "deep"],
)
def test_a_foreign_file_says_so(laptop, file):
    assert "not a file of games" in refusal(laptop, file)


def test_a_newer_file_says_so_whatever_it_has(laptop):
    assert "newer release" in refusal(
        laptop, b'{"outcomes":7,"format":"golf-solitaire","version":2}'
    )


def test_sending_nothing_says_what_to_do(player):
    assert "Choose a file" in player.open("/devices/").post("/transfer/", code=" ", merge=1).text


def test_a_finish_is_the_players_word(player):
    upload(player, changed("outcomes 0", single(6, score=-16)))
    assert records(player).golf.best_deals.lowest() == -16


def test_any_challenge_that_a_bookmark_can_bring_goes_on_in_a_file(player):
    file = changed("matches -1 challenge", [[[79, "", False, False, False, False]], False])
    assert json.loads(download(upload(player, file))) == json.loads(file)


def test_games_that_were_given_up_take_no_queries_of_their_own(django_assert_max_num_queries):
    file = changed("matches", lambda own: [own[0] | {"number": n} for n in range(1001, 1201)])
    with django_assert_max_num_queries(100):
        player = upload(Player(), file)
    assert len(history_of(row_of(player)).matches) == 200


DAMAGE = [
    ("version", 0),
    ("version", "1"),
    ("outcomes", None),
    ("settings language", "xx"),
    ("settings large", "yes"),
    ("settings unknown", True),
    ("settings rules", "game=tripeaks"),
    ("achievements", [18]),
    ("achievements", [-1]),
    ("outcomes 0", single(5, rules="rule=other")),
    ("outcomes 0", single(5, deal=6)),
    ("outcomes 0", single(5, hole=0)),
    ("outcomes 0", single(5, hole=2)),
    ("outcomes 0", single(5, kind="round")),
    ("outcomes 0", single(0, deal=5, hole=0)),
    ("outcomes 0", single(20260230, kind="daily")),
    ("outcomes 0", single(19991231, kind="daily")),
    ("outcomes 0", single(20261201, kind="daily", rules="rule=wrap")),
    ("outcomes 0", single(5, score=36)),
    ("outcomes 0", single(5, score=-17)),
    ("outcomes 0", single(5, moves="s\0")),
    ("outcomes 0", single(5, at="0001-01-01T00:00:00+14:00")),
    ("outcomes 0", single(5, at="2026-01-01T00:00:00")),
    ("outcomes 0", single(2**32)),
    ("cards 0 holes", lambda holes: holes[:8]),
    ("cards 0 holes 0", 9999),
    ("cards 0 holes 0", -1),
    ("cards 0 total", lambda total: total + 1),
    ("matches -1 moves", "s1"),
    ("matches -1 undone", "t"),
    ("matches -1 kind", "replay"),
    ("matches -1 earlier", [[5]]),
    ("matches -1 news", [[99]]),
    ("matches -1 challenge", [[]]),
    ("matches -1 challenge", [[[10**30]]]),
    ("matches -1 challenge", [[[5, "\0"]]]),
    ("answers", [{"question": "a\0"}]),
    ("carried 0 origins", ["\0"]),
    ("carried 0 origins", ["origin"] * 10_000),
    ("carried 0 tallies", {"rule=other": {}}),
    ("carried 0 tallies", {"rule=standard": {"scores": {"99": 1}}}),
    ("carried 0 tallies", {"rule=standard": {"given_up": 10**30}}),
    ("carried 0 daily_streaks", [["0001-01-01", 5]]),
    ("carried 0 daily_streaks", [["2026-01-01", 20_000]] * 2),
]


@pytest.mark.parametrize(("path", "value"), DAMAGE, ids=[path for path, _value in DAMAGE])
def test_what_no_game_could_have_left_is_refused(laptop, path, value):
    assert "damaged" in refusal(laptop, changed(path, value))


@pytest.mark.parametrize(
    "outcome", [single(20261223, kind="daily"), single(5, at="9999-12-31T23:59:59-12:00")]
)
def test_games_from_the_future_are_refused(laptop, outcome):
    assert "has not come yet" in refusal(laptop, changed("outcomes 0", outcome))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("outcomes", lambda _: [single(n + 1) for n in range(50_001)], "limit is 50000 holes"),
        ("outcomes", lambda own: own + [single(5)] * 501, "too large"),
        ("cards", lambda own: own * 501, "too large"),
        ("matches", lambda own: own[-1:] * 5001, "too large"),
        ("carried", lambda _: [{"name": f"{n:x}"} for n in range(101)], "too large"),
        ("achievements", lambda _: [0] * 2_500_000, "too large"),
    ],
    ids=["holes", "one deal", "one round", "started games", "old saves", "tiny values"],
)
def test_a_file_that_has_too_much_is_refused(laptop, path, value, cause):
    assert cause in refusal(laptop, changed(path, value))


@pytest.mark.parametrize("excess", [1, MEGABYTE])
def test_a_file_over_16_megabytes_is_refused(laptop, excess):
    assert "limit is 16 MB" in refusal(laptop, SAMPLE.ljust(16 * MEGABYTE + excess))


def test_a_file_of_16_megabytes_needs_no_temporary_folder(player, settings):
    settings.FILE_UPLOAD_TEMP_DIR = "/nowhere"
    assert upload(player, SAMPLE.ljust(16 * MEGABYTE)).open(DEAL_5).counts == (34, 15)


def test_no_other_address_takes_a_large_body(laptop):
    laptop.post("/devices/", file=SimpleUploadedFile("games.json", bytes(MEGABYTE)))
    assert (laptop.status, "limit is 32 KB" in laptop.text) == (400, True)


def test_fifty_thousand_graded_holes_of_rounds_fit_in_a_file():
    at, grade = datetime(2026, 1, 1, 1, 1, 1, 123456, UTC), Grade(123, 45, 30, (1, 0, 2, 0, 0, 1))
    history, longest = History(), "1" * 51
    for number in range(9_000_000, 9_005_556):
        holes = [
            Outcome(
                "round",
                number,
                "rule=standard",
                hole,
                deal,
                10,
                False,
                True,
                False,
                10,
                False,
                longest,
                at,
                True,
                grade,
            )
            for hole, deal in enumerate(round_deals(number), 1)
        ]
        history.outcomes += holes
        finishes = tuple(hole.finish for hole in holes)
        history.cards.append(Card(number, "rule=standard", 90, True, at, finishes))
    assert len(write_file(history)) < MOST_MEGABYTES * MEGABYTE


@pytest.mark.parametrize("moves", ["", "s", "t" * 127])
def test_finishes_whose_moves_are_no_game_break_no_page(player, moves):
    file = json.loads(SAMPLE)
    for outcome in file["outcomes"]:
        outcome["moves"] = moves
    upload(player, json.dumps(file).encode())
    pages = [
        "/",
        "/stats/",
        "/games/",
        "/calendar/",
        "/practice/",
        "/learn/",
        "/history/",
        ROUND_42,
    ]
    pages += ["/daily/", "/?seed=90&rule=standard", "/?seed=7&rule=standard"]
    assert {page: player.open(page).status for page in pages} == dict.fromkeys(pages, 200)
    assert add(Player(), player).stat("played") == player.stat("played") > 0
