from string import ascii_letters

import pytest
from confusable_homoglyphs.confusables import confusables_data
from hypothesis import given
from hypothesis import strategies as st

from game.clubs import names
from game.views.clubs.forms import FoundingForm

FAMILY = "👨\u200d👩\u200d👧"
ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", "aNN"),
        ("Ann Lee", " Ann \u00a0\tLee "),
        ("Ann Lee", "AnnLee"),
        ("Zoë", "ZOE\u0308"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann", "A\u200bn\u200dn"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("İpek", "ipek"),
        ("Işık", "IŞIK"),
        ("❤", "❤\ufe0f"),
        ("Anna", "\u0410nna"),
        ("Anna", "Anna\U000e0061"),
        ("Anna", "Anna\u180b"),
        ("Anna", "Anna\u17b4"),
        ("Anna", "Anna\ufffc"),
        ("Bob", "\u0412OB"),
        ("Tom", "T\u03bfm"),
        ("Ian", "\u0406an"),
        ("Bill", "BiII"),
        ("Carl", "\u03f9arl"),
        ("Carl", "\u03f2ARL"),
        ("Carl", "\u03f9\uff41rl"),
        ("Zoë", "Zo\u0451"),
    ],
)
def test_case_spacing_and_what_looks_the_same_make_no_new_nickname(one, other):
    assert names.looks(one) & names.looks(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zoë", "Zoe"),
        ("👍", "👍🏽"),
        (ENGLAND, SCOTLAND),
        ("Ian", "Lan"),
        ("Ali", "All"),
        ("Anna", "Анна"),
        ("祖母", "祖父"),
        ("سارة", "سامي"),
    ],
)
def test_nicknames_that_look_different_are_different(one, other):
    assert not names.looks(one) & names.looks(other)


@pytest.mark.parametrize(
    "name", ["祖母", "می\u200cخواهم", "दादी", "שרה", FAMILY, SCOTLAND, "🩷", "<b>O'Neil</b>", "7"]
)
def test_any_script_and_emoji_are_kept_as_typed(name):
    assert names.tidy(name) == name


def test_controls_are_dropped():
    assert names.tidy("\u202eAnn\x00\r\nLee\x1b\ud800") == "Ann Lee"


@pytest.mark.parametrize(
    "typed", ["", " \n", "\u200b", "\u200d\ufe0f", "\u3164", "\u2800", "\ufffc", "\u17b4", "\u0301"]
)
def test_a_name_must_show(typed):
    errors = FoundingForm({"name": typed, "nickname": typed}).errors
    assert errors == {"name": ["Type a name for the club."], "nickname": ["Type a nickname."]}


@pytest.mark.parametrize(("field", "most"), [("nickname", 40), ("name", 60)])
def test_a_long_name_is_refused_with_the_limit(field, most):
    longest = FoundingForm({field: " " + "e\u0301" * most})
    assert field not in longest.errors
    assert longest.cleaned_data[field] == "é" * most
    assert f"up to {most} characters" in FoundingForm({field: "x" * (most + 1)}).errors[field][0]


@given(st.text(max_size=10))
def test_a_name_that_was_taken_can_be_sent_again_unchanged(typed):
    name = names.tidy(f"a{typed}")
    assert names.tidy(name) == name


@pytest.mark.parametrize("letter", ascii_letters)
def test_all_that_unicode_lists_as_looking_like_a_letter_is_taken_for_it(letter):
    twins = [twin["c"].strip("\u200e") for twin in confusables_data.get(letter, [])]
    taken = names.looks(f"x{letter}x")
    assert [twin for twin in twins if not taken & names.looks(f"x{twin}x")] == []
