import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.clubs import names
from game.clubs.refusals import Refused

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
    ],
)
def test_case_spacing_and_unicode_form_make_no_new_nickname(one, other):
    assert names.folded(names.nickname(one)) == names.folded(names.nickname(other))


@pytest.mark.parametrize(("one", "other"), [("Zoë", "Zoe"), ("👍", "👍🏽"), (ENGLAND, SCOTLAND)])
def test_nicknames_that_look_different_are_different(one, other):
    assert names.folded(one) != names.folded(other)


@pytest.mark.parametrize(
    "name", ["祖母", "می\u200cخواهم", "दादी", "שרה", FAMILY, SCOTLAND, "🩷", "<b>O'Neil</b>", "7"]
)
def test_any_script_and_emoji_are_kept_as_typed(name):
    assert names.nickname(name) == names.club_name(name) == name


def test_controls_are_dropped():
    assert names.nickname("\u202eAnn\x00\r\nLee\x1b\ud800") == "Ann Lee"


@pytest.mark.parametrize("typed", ["", " \n", "\u200b", "\u200d\ufe0f", "\u3164", "\u2800"])
def test_a_name_must_show(typed):
    with pytest.raises(Refused, match="Type a nickname"):
        names.nickname(typed)
    with pytest.raises(Refused, match="Type a name"):
        names.club_name(typed)


@pytest.mark.parametrize(("read", "most"), [(names.nickname, 40), (names.club_name, 60)])
def test_a_long_name_is_refused_with_the_limit(read, most):
    assert read(" " + "e\u0301" * most) == "é" * most
    with pytest.raises(Refused, match=f"up to {most} characters"):
        read("x" * (most + 1))


@given(st.text(max_size=10))
def test_a_name_that_was_taken_can_be_sent_again_unchanged(typed):
    name = names.nickname(f"a{typed}")
    assert names.nickname(name) == name
