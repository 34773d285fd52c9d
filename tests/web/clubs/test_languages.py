from django.conf import global_settings
from django.utils import translation

from game.presenters.clubs.naming import listed

from .members import club_of_two


def test_each_member_reads_the_same_rows_in_their_own_language():
    club, ann, bob = club_of_two()
    score = ann.play_daily()
    for language, waiting, mark in (
        ("en", "still to play", "."),
        ("de", "noch nicht gespielt", ","),
    ):
        bob.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        assert bob.scores(club) == {"Ann": score, "Bob": None}
        assert f"Bob {waiting}" in bob.text
        assert f"<b>{score}{mark}0</b>" in bob.html
        assert bob.nets(club) == [("Ann", f"{score}.0")]


def test_names_can_be_listed_in_every_language_that_a_host_may_add():
    lists = {}
    for language, _ in global_settings.LANGUAGES:
        with translation.override(language):
            lists[language] = listed(["Ann", "Bob"], str)
    assert (lists["pt-br"], lists["zh-hans"]) == ("Ann e Bob", "Ann和Bob")
    assert all("Ann" in text and "Bob" in text for text in lists.values())
