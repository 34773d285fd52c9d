import pytest

from .members import club_of_two

pytestmark = pytest.mark.usefixtures("pages")


def test_each_member_reads_the_same_rows_in_their_own_language():
    club, ann, bob = club_of_two()
    score = ann.play_daily()
    for language, waiting, mark in (("en", "still to play", "."), ("de", "spielt noch", ",")):
        bob.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        assert bob.scores(club) == {"Ann": score, "Bob": None}
        assert f">{waiting}<" in bob.html
        assert f"<td>{score}{mark}0</td>" in bob.html
