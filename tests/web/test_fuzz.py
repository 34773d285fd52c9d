"""Every parser gives a value or its documented error, and no request gives a 500."""

import json
import zlib
from base64 import b64decode, b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.encoding.base32 import seal
from game.encoding.bits import Unreadable
from game.encoding.link_moves import pack_moves, unpack_moves
from game.encoding.parsing import BadInput, parse_number, parse_rules, rules_query
from game.encoding.routes import game_along, route_of
from game.engine.deals import LAST_NUMBER
from game.engine.rules import RELATIVES, Rules
from game.save.catalogue import from_version_1
from game.save.model import Save
from game.save.parts import FromNewerRelease
from game.save.transfer import export_code, import_code
from tests.engine.support import any_rules, games, numbers
from tests.support.fullest import fullest_save

from .player import DEAL_5, ROUND_42, Player
from .save.test_version_1 import FROZEN, FULLEST

SAMPLES = [FULLEST, [2, fullest_save()], [2, import_code(FROZEN["transfer code"]).texts()]]
every_game = any_rules | st.sampled_from(list(RELATIVES.values()))
many = settings(max_examples=300)

texts = st.text(max_size=50) | st.text("0123456789 ,.#-'²٣\u200b", max_size=15)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=8,
)


@st.composite
def spoilt_saves(draw):
    """A real save of either version with a few bits flipped in one part, or one part swapped."""
    stored = json.loads(json.dumps(draw(st.sampled_from(SAMPLES))))
    if stored[0] == 1:
        places = [(stored, 1), (stored, 5), *((stored[4], slot) for slot in range(4))]
    else:
        places = [(stored[1], name) for name in stored[1]]
    holder, index = draw(st.sampled_from(places))
    if draw(st.integers(0, 4)) == 0:
        holder[index] = draw(values)
        return stored
    head = stored[0] - 1
    data = bytearray(b64decode(holder[index][head:] + "==", altchars="-_"))
    for bit in draw(st.lists(st.integers(0, len(data) * 8 - 1), min_size=1, max_size=3)):
        data[bit // 8] ^= 1 << bit % 8
    holder[index] = holder[index][:head] + b64encode(data).decode()
    return stored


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


@given(games(every_game, finished=True))
def test_a_route_leads_back_to_its_game(game):
    assert game_along(route_of(game), game.number, game.rules) == game


@settings(max_examples=100)
@given(values | spoilt_saves())
def test_version_1_saves(stored):
    parts = outcome(from_version_1, stored, errors=(Unreadable, FromNewerRelease))
    golf = parts and Save.of(parts).standing.golf
    assert parts is None or golf.won(5) <= golf.played


@given(texts | texts.map("GOLF-{}".format) | st.binary().map(lambda b: "GOLF" + seal(b, "GOLF")))
def test_text_that_is_no_transfer_code(text):
    assert outcome(import_code, text) is None


@settings(max_examples=60)
@given(spoilt_saves())
def test_any_transfer_code_that_imports_can_be_played(stored):
    code = "GOLF" + seal(zlib.compress(json.dumps(stored).encode()), "GOLF")
    if save := outcome(import_code, code):
        assert import_code(export_code(save)).texts() == save.texts()
        player = Player(htmx=True).give(save.texts())
        assert {player.open(page).status for page in ("/games/", "/calendar/", "/")} == {200}
        assert player.open("/round/").status == 200
        assert player.press("stock").press("new", confirm=1).status == 200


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
