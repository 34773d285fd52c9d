"""Removing members, standing in for the founder, and giving a member their place back."""

import re

import pytest

from game.clubs import comebacks, membership
from game.clubs.models import Comeback
from tests.support.client import tags

from .members import Member, club_of_two
from .support import TODAY, member, scored


def step(club, name, nickname):
    return f"{club}{name}/{member(nickname).pk}/"


def link_for(nickname, club, maker):
    return maker.post(step(club, "readmit", nickname)).link("/clubs/back/")


def test_removing_offers_to_replace_the_invitation_and_tells_both():
    club, ann, bob = club_of_two()
    bookmark = ann.post(f"{club}replace/").link("/clubs/" + club[7:15])
    assert "The invitation has been replaced." in ann.text
    assert bob.open(club).address == bookmark != club
    removal = step(club, "remove", "Bob")
    (offer,) = tags(ann.open(removal).html, 'type="checkbox"')
    assert offer in tags(ann.html, " checked")
    ann.post(removal, **{offer["name"]: offer["value"]})
    assert "has been removed, and the invitation replaced" in ann.text
    assert (bob.open(bookmark).status, Member().open(bookmark).status) == (404, 404)
    assert "You have been removed from this club." in bob.text
    bob.play_daily()
    assert "You have been removed from The Smiths." in bob.dialog
    assert "You have been removed from The Smiths." in bob.open("/clubs/").text
    assert "no longer in the club" in ann.open(removal).text


def test_a_member_removed_with_the_invitation_kept_is_told_and_may_join_again():
    club, ann, bob = club_of_two()
    assert "The member has been removed." in ann.post(step(club, "remove", "Bob")).text
    assert "You have been removed from this club." in bob.open(club).text
    assert "removed" not in bob.join(club, "Bob").open("/clubs/").text


def test_a_member_is_refused_before_being_asked():
    club, _, bob = club_of_two()
    Member().join(club, "Cy")
    steps = [step(club, "remove", "Cy"), step(club, "readmit", "Cy")]
    for address in (*steps, f"{club}replace/", f"{club}delete/"):
        assert bob.open(address).status == bob.post(address).status == 403
        assert "Only Ann can do that." in bob.text
        assert address not in bob.open(f"{club}settings/").html


def test_the_longest_standing_member_who_was_seen_stands_in_until_the_founder_is_back(clock):
    club, ann, bob = club_of_two()
    cy, di = Member().join(club, "Cy"), Member().join(club, "Di")
    replace = f"{club}replace/"
    clock("2026-12-27T12:00")
    assert cy.open(replace).status == 403
    clock("2026-12-28T12:00")
    assert (di.open(replace).status, cy.post(replace).status) == (403, 200)
    assert "The founder, Ann, has not been here for a week." in cy.text
    assert "has been removed" in cy.post(step(club, "remove", "Di")).text
    assert link_for("Ann", club, cy)
    assert cy.post(step(club, "remove", "Ann")).status == cy.post(f"{club}delete/").status == 403
    assert cy.post(f"{club}settings/", name="Cy’s").status == 403
    assert (bob.open(replace).status, cy.open(replace).status) == (200, 403)
    ann.play_daily(TODAY.replace(day=28))
    assert bob.post(replace).status == 403


def test_a_one_time_link_gives_a_member_their_place_back_with_its_history():
    club, ann, lost = club_of_two()
    scored("Bob", TODAY, 3)
    new = Member().join(club, "bob")
    assert "ask Ann, who can give you your place back now." in new.text
    link, spare = link_for("Bob", club, ann), link_for("Bob", club, ann)
    assert link.split("/")[3] not in str(list(Comeback.objects.values()))
    assert "makes you Bob in The Smiths again" in new.open(link).text
    for page in (ann, new):
        assert "other phones and computers then lose the club" in page.text
    assert lost.scores(club) == {"Bob": 3, "Ann": None}
    assert "Welcome back." in new.post(link).text
    assert new.scores(club) == {"Bob": 3, "Ann": None}
    assert new.post(link).address == club
    assert lost.scores(club) == {}
    for used in (link, spare):
        assert lost.open(used).status == lost.post(used).status == 404
        assert "has been used" in lost.text


def test_a_one_time_link_is_kept_from_previews_referers_and_crawlers():
    club, ann, _ = club_of_two()
    guest = Member().open(link_for("Bob", club, ann))
    assert not re.search("Bob|Smiths", guest.html.partition("<body")[0])
    assert guest.response["Referrer-Policy"] == "strict-origin"
    assert "noindex" in guest.response["X-Robots-Tag"]


def test_a_member_who_joined_again_meanwhile_becomes_one_but_the_founder_swallows_nobody(clock):
    club, ann, _ = club_of_two()
    scored("Bob", TODAY, 3)
    clock("2026-12-22T12:00")
    again = Member().join(club, "Bob 2")
    scored("Bob 2", TODAY.replace(day=22), 5)
    link = link_for("Bob", club, ann)
    assert "Send it to them." in ann.open(link).text
    assert ann.post(link).status == 400
    assert "already in the club as Bob 2" in again.open(link).text
    assert again.post(link).nets(club) == [("Bob", "4.0")]
    assert again.scores(club) == {"Bob": 5, "Ann": None}


def test_a_stand_in_swallows_no_member_but_may_be_the_founder_who_joined_again(clock):
    club, _, _ = club_of_two()
    again = Member().join(club, "Ann 2")
    clock("2026-12-28T12:00")
    link = link_for("Bob", club, again.open(club))
    assert "Send it to them." in again.open(link).text
    assert again.post(link).status == 400
    assert list(again.post(link_for("Ann", club, again)).scores(club)) == ["Ann", "Bob"]


def test_a_one_time_link_can_be_pasted():
    club, ann, _ = club_of_two()
    link, new = link_for("Bob", club, ann), Member().open("/devices/")
    assert new.post("/transfer/", code=f"Here: http://testserver{link}.").address == link


def test_a_one_time_link_brings_todays_finish_and_none_of_the_old_players_games():
    club, ann, lost = club_of_two()
    lost.open("/?seed=5").finish()
    new, link = Member(), link_for("Bob", club, ann)
    score = new.play_daily()
    assert new.post(link).scores(club) == {"Bob": score, "Ann": None}
    assert (new.stat("played"), lost.stat("played")) == (1, 1)


def test_a_one_time_link_ends_when_cut_short_after_a_week_or_with_its_maker(clock):
    club, ann, _ = club_of_two()
    old = link_for("Bob", club, ann)
    assert Member().open(old[:-3]).status == 404
    clock("2026-12-28T12:00")
    assert Member().open(old).status == 200
    clock("2026-12-29T12:00")
    assert Member().open(old).status == 404
    fresh = [link_for("Bob", club, ann) for _ in range(comebacks.MOST_FOR_A_MEMBER)]
    assert Comeback.objects.count() == len(fresh)
    ann.post(f"{club}leave/")
    assert Member().open(fresh[-1]).status == 404


def test_a_one_time_link_waits_for_a_player_who_is_in_too_many_clubs(monkeypatch):
    club, ann, _ = club_of_two()
    busy, link = Member(), link_for("Bob", club, ann)
    busy.found("Another", "Bobby")
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    assert "Leave one first." in busy.open(link).post(link).text
    assert Member().open(link).status == 200


def test_a_one_time_link_is_shown_by_a_get_that_only_its_maker_can_repeat():
    club, ann, _ = club_of_two()
    link = link_for("Bob", club, ann)
    ((shown_at, _),) = ann.response.redirect_chain
    assert ann.response["Cache-Control"] == "no-store"
    assert link.split("/")[3] not in shown_at
    assert (ann.open(shown_at).link("/clubs/back/"), Comeback.objects.count()) == (link, 1)
    assert link not in Member().open(shown_at).html
    Member().open(link).post(link)
    assert "Make the link" in ann.open(shown_at).text


def test_a_founder_who_has_lost_their_cookies_is_told_whom_to_ask_and_from_when(clock):
    club, _, bob = club_of_two()
    lost = Member().join(club, "Ann")
    assert "ask Bob, who can give you your place back from 28 December." in lost.text
    clock("2026-12-28T12:00")
    assert "ask Bob, who can give you your place back now." in lost.join(club, "Ann").text
    link = link_for("Ann", club, bob)
    assert "Delete the club" in lost.open(link).post(link).open(f"{club}settings/").text


def test_a_founder_who_was_alone_is_told_how_to_take_their_own_place_back():
    lost = Member().join(Member().found(), "Ann")
    assert "join under another nickname. From 28 December you can take your place" in lost.text


@pytest.mark.parametrize("alone", [True, False])
@pytest.mark.parametrize(("name", "done"), [("leave", "You have left"), ("delete", "been deleted")])
def test_a_second_tap_and_back_report_no_failure(name, done, alone):
    ann = Member()
    club = ann.found()
    if not alone:
        Member().join(club, "Bob")
    for _ in range(2):
        assert done in ann.post(f"{club}{name}/").text
        assert (ann.status, ann.address) == (200, "/clubs/")
    for before in (f"{club}{name}/", f"{club}settings/"):
        assert (ann.open(before).status, ann.address) == (200, "/clubs/")
    assert "You are not in that club." in ann.text


def test_a_second_tap_on_erase_reports_no_failure():
    _, ann, _ = club_of_two()
    ann.play_daily()
    seen = tags(ann.open("/reset/").html, 'name="seen"')[0]["value"]
    for _ in range(2):
        assert "been erased" in ann.post("/reset/", confirm="1", clubs="leave", seen=seen).text


def test_a_stranger_is_not_told_that_they_have_deleted_a_club():
    club = Member().found()
    assert "You are not in that club." in Member().open(club).post(f"{club}delete/").text
    assert member("Ann").club.key in club
