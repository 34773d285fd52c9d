"""Transfer codes as people paste them, and codes that no release made."""

import json
import zlib
from base64 import b32encode, urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from random import Random
from textwrap import fill

import pytest
from django.db import transaction

from game.encoding.base32 import check_value, decode, letters_of
from game.encoding.parsing import BadInput
from game.upgrade.codes import LONGEST_CODE, read_code
from tests.upgrade.support import DEFAULT_SITES, RELEASE_3, add_code, sample
from tests.web.player import Player

CODE = sample(RELEASE_3)["transfer code"]


def content_of(code):
    return json.loads(zlib.decompressobj().decompress(decode(letters_of(code)[4:])))


def code_of(content):
    data = zlib.compress(json.dumps(content).encode())
    return "GOLF-" + b32encode(data + check_value(data, "GOLF")).decode()


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.upper(),
        CODE.lower(),
        fill(CODE, 60, initial_indent="> ", subsequent_indent="> "),
        f"Here is my golf code: “{CODE}”.\n\nSent from my phone",
    ],
    ids=["capitals", "small letters", "quoted in a mail", "inside a message"],
)
def test_a_code_opens_however_it_was_pasted(clock, pasted):
    assert read_code(pasted) == read_code(CODE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a transfer code"),
        (CODE[:-9], "cut short or changed"),
        (CODE[:99] + CODE[100:], "cut short or changed"),
        ("a" * (LONGEST_CODE + 1), "the limit is 16000 characters"),
        (code_of("a" * 8000), "more than 8000 bytes"),
        (code_of([4, {}]), "newer release"),
        (code_of([3, {"records": "4AA"}]), "newer release"),
        (code_of([3, {"unheard of": "3AA"}]), "newer release"),
        (code_of([3, {"records": "3AA"}]), "does not hold a save"),
        (code_of([3, {"g.d5.0": "3AA"}]), "does not hold a save"),
        (code_of([3, {"records": 3}]), "does not hold a save"),
        (code_of([1, "", 0, [], [], ""]), "does not hold a save"),
        (code_of({}), "does not hold a save"),
    ],
    ids=range(13),
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_code(text)


def with_a_bit_changed(content, random):
    """The check value is made anew, as by someone who forges their own records."""
    if content[0] == 1:
        holder, place = random.choice(
            [(content, 1), (content, 5), (content[4], 0), (content[4], 1)]
        )
    else:
        holder, place = content[1], random.choice(sorted(content[1]))
    start = int(content[0] > 1)
    data = bytearray(urlsafe_b64decode(holder[place][start:] + "==="))
    data[random.randrange(len(data))] ^= 1 << random.randrange(8)
    holder[place] = holder[place][:start] + urlsafe_b64encode(data).decode().rstrip("=")
    return code_of(content)


@pytest.mark.parametrize("site", DEFAULT_SITES)
def test_a_forged_code_is_refused_or_else_breaks_no_page(upgraded, site):
    random, statuses = Random(site), set()
    for _ in range(12):
        code = with_a_bit_changed(content_of(sample(site)["transfer code"]), random)
        with suppress(BadInput), transaction.atomic():
            read_code(code)
            player = add_code(Player(), code)
            statuses.add(player.status)
            statuses |= {player.open(page).status for page in ("/", "/games/", "/calendar/")}
            transaction.set_rollback(True)
    assert statuses == {200}
