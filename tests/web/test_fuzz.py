"""Every parser gives a value or its documented error, and no request gives a 500."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.encoding.base32 import seal
from game.encoding.link_moves import pack_moves, unpack_moves
from game.encoding.parsing import BadInput, parse_number, parse_rules, rules_query
from game.engine.deals import LAST_NUMBER
from game.engine.history import Game
from game.engine.rules import RELATIVES, Rules
from game.players.history import SavedMatch
from game.players.models import MatchRow
from game.upgrade.codes import read_code
from tests.engine.support import any_rules, games, numbers

from .player import DEAL_5, ROUND_42, Player
from .table.tabs import Tab

every_game = any_rules | st.sampled_from(list(RELATIVES.values()))
many = settings(max_examples=300)

texts = st.text(max_size=50) | st.text("0123456789 ,.#-'²٣\u200b", max_size=15)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=8,
)


def outcome(parser, *arguments, errors=BadInput):
    """The parser's value, or None for its documented error. Any other error fails the test."""
    try:
        return parser(*arguments)
    except errors:
        return None


@many
@given(texts)
def test_deal_numbers(text):
    number = outcome(parse_number, text)
    assert number is None or 1 <= number <= LAST_NUMBER


@given(numbers, st.sampled_from(["{}", "#{}", " {:,} ", "{:012}"]))
def test_a_number_parses_back_however_it_is_written(number, style):
    assert parse_number(style.format(number)) == number


CHOICES = {
    "rule": ["standard", "queen", "wrap"],
    "start": ["card", "empty"],
    "jokers": ["0", "1", "2"],
    "decks": ["1", "2"],
}


@given(st.fixed_dictionaries({n: st.sampled_from(c) for n, c in CHOICES.items()}), st.data())
def test_rules_are_read_as_named_or_refused_for_the_field_that_is_wrong(fields, data):
    rules = parse_rules({name: f" {value.upper()} " for name, value in fields.items()}, Rules())
    start = "empty" if rules.empty_start else "card"
    assert [rules.king, start, str(rules.jokers), str(rules.layout.decks)] == [
        fields[n] for n in CHOICES
    ]
    name, wrong = data.draw(st.sampled_from(list(CHOICES))), "x" + data.draw(texts)
    with pytest.raises(BadInput, match=f"Use {CHOICES[name][0]}"):
        parse_rules(fields | {name: wrong}, Rules())


@given(every_game)
def test_rules_parse_back(rules):
    assert (
        parse_rules(dict(pair.split("=") for pair in rules_query(rules).split("&")), Rules())
        == rules
    )


@many
@given(
    texts
    | st.binary(min_size=1, max_size=12).map(lambda data: seal(data, "5&rule=standard"))
    | st.binary(max_size=4).map(lambda data: seal(b"\x11" + data, "5&rule=standard"))
    | st.binary(max_size=4).map(lambda data: seal(b"\x12" + data, "5&rule=standard"))
)
def test_moves_in_links(code):
    found = outcome(unpack_moves, code, [5], Rules(), False)
    assert found is None or found == [found[0].checked()]


@given(games(every_game))
def test_moves_in_links_parse_back(game):
    assert unpack_moves(pack_moves([game]), [game.number], game.rules, False) == [game]


@given(texts | texts.map("GOLF-{}".format) | st.binary().map(lambda b: "GOLF" + seal(b, "GOLF")))
def test_text_that_is_no_transfer_code(text):
    assert outcome(read_code, text) is None


@settings(max_examples=150)
@given(
    st.sampled_from(["/", "/round/42/", "/daily/", "/best/", "/review/", "/round/42/best/"])
    | st.builds("/{}/{}/".format, st.sampled_from(["round", "daily", "calendar"]), texts),
    st.dictionaries(
        st.sampled_from(["seed", "rule", "resume", "beat", "line"]), texts | st.just("5")
    ),
)
def test_no_address_gives_a_500(path, query):
    assert Player().client.get(path, query, follow=True).status_code in (200, 400, 404)


PRESSES = [{"move": move} for move in [*"1234567", *["stock"] * 5, "undo", "redo", "next"]]
PRESSES += [{"move": "restart", "confirm": 1}, {"move": "new"}, {"rule": "x"}, {"highlights": ""}]
PRESSES += [{"moves": "stock 1 undo x"}, {"moves": ""}, {"move": "keep"}, {"give_up": "x"}]
PRESSES += [{"show": name} for name in ("card", "share", "bookmark", "rule", "keys", "room", "x")]


@settings(max_examples=20)
@given(st.sampled_from([DEAL_5, ROUND_42]), st.lists(st.sampled_from(PRESSES), min_size=30))
def test_any_series_of_presses_gets_a_table(address, presses):
    player = Player(htmx=True).open(address)
    for fields in presses:
        assert player.press(**fields).status == 200
        assert 0 <= player.counts[0] <= 35


def check_stored_games(player):
    """Each raises if its moves are not legal."""
    for row in MatchRow.objects.of(player.row):
        match = SavedMatch.in_row(row).match
        match.hole.game.checked()
        earlier = zip(match.earlier, match.key.deals, strict=False)
        assert all(finish.game(deal, match.rules) for finish, deal in earlier)
    for outcome in player.history.outcomes:
        position = Game(outcome.deal, outcome.key.rules, outcome.moves).position
        assert (position.score, position.over) == (outcome.score, not outcome.given_up)
        assert outcome.deal == outcome.key.deals[outcome.hole - 1]


@given(texts | values.map(json.dumps) | st.lists(st.lists(values, max_size=8)).map(json.dumps))
def test_text_that_is_no_presses_changes_nothing(text):
    player = Player(htmx=True).open(DEAL_5)
    assert player.press(presses=text).status in (200, 400)
    assert player.latest is None


NAMES = [*"123456789ahst0", "12", "ss", "", " ", "\0", "\ud800", "٣", "stock", "redo", "hint"]
NAMES += ["undo", "restart", "next", "give up", "deal"] * 3
SPOILT_FIELDS = [
    ["b", "c", "", "A", "a" * 17, 1],
    [1, 2**31, 0, -1, 2**63, 1.5, "1"],
    [1, 2, 9, 0, 10],
    ["", "s", "1", "s" * 17, "s" * 127, "s" * 128, "\0", "é", None],
    NAMES,
    [0, 86400, 2**31, 2**31 + 1, -1],
    [True, False, 1],
]
TABLES = [DEAL_5, ROUND_42, "/daily/2026-12-21/", f"{DEAL_5}&replay=1", f"{ROUND_42}&again=1"]
TABLES += ["/round/42/?game=tripeaks", "/round/195534/?game=blackhole", f"{DEAL_5}&decks=2"]


@pytest.mark.parametrize("address", TABLES)
def test_no_presses_give_a_500_or_an_illegal_game(address):
    """Most batches are real play with one field spoilt, so that they reach deep into a game."""
    chance, player, replies = Random(address), Player(htmx=True), set()
    finished = 0
    for turn in range(40):
        tab = Tab(player.open(address), f"t{turn}")
        if tab.game.position.over:
            tab.press("next" if tab.hole < len(tab.deals) else "restart")
        tab.finish()
        presses = tab.waiting[: chance.choice([2, 10, 200, 200])]
        if presses and turn % 4:
            field = chance.choice([*range(len(SPOILT_FIELDS)), 4, 4, 4])
            chance.choice(presses)[field] = chance.choice(SPOILT_FIELDS[field])
        player.press(presses=json.dumps(presses))
        replies.add((player.status, " data-stale" in player.html))
        finished += " data-score" in player.html
        check_stored_games(player)
    assert replies == {(200, False), (200, True), (400, False)}
    assert finished
    assert bool(player.history.outcomes) == ("replay" not in address)
