import re
from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.clubs import membership, models
from game.players.models import Player
from tests.support.client import tags
from tests.web.player import words

from .members import Member, club_of_two
from .support import TODAY, join, member, player, scored


def test_an_invitation_names_the_game_and_its_sender_and_no_other_member():
    club, ann, bob = club_of_two()
    ann.play_daily()
    guest = Member().open(club)
    assert "The Smiths Ann invites you to play Golf Solitaire. It is a quick card" in guest.text
    assert tags(guest.html, 'class="game-picture"')
    for address in ("", f"?day={TODAY}", f"?from={member('Bob').pk}", "settings/", "remove/2/"):
        assert "Bob" not in guest.open(club + address).text
    from_bob = bob.open(f"{club}settings/").link("?from=")
    assert "Bob invites you" in guest.open(from_bob).text
    assert not re.search("Ann|Bob", guest.html.partition("<body")[0])
    assert guest.post(from_bob, nickname="Cy").address == club
    assert tags(guest.html, "button primary")[0]["href"] == f"/daily/{TODAY}/"


def test_an_invitation_is_kept_from_referers_crawlers_and_caches():
    club = Member().found()
    headers = Member().open(club).response.headers
    assert headers["Referrer-Policy"] == "strict-origin"
    assert "noindex" in headers["X-Robots-Tag"]
    assert headers["Cache-Control"] == "no-store"


def test_an_invitation_opens_as_people_paste_it_and_says_when_it_is_cut_short():
    club, guest = Member().found(), Member()
    for pasted in (club[:-1], f"{club}.", f"{club[:-1]})", f"/clubs/{club[7:].upper()}?fbclid=x"):
        assert "Join the club" in guest.open(pasted).text
    assert guest.open(club[:-3]).status == 404
    assert "cut short" in guest.text


def test_the_page_shows_who_has_played_and_who_is_still_to_play():
    club, ann, bob = club_of_two()
    score = ann.play_daily()
    assert bob.scores(club) == {"Ann": score, "Bob": None}
    assert f"Ann leads today with {score}. Still to play: Bob." in bob.text
    assert "Bob still to play" in bob.text


def test_no_move_shows_until_your_own_daily_is_finished():
    club, ann, bob = club_of_two()
    ann.play_daily()
    bob.scores(club)
    beside = f"{club}beside/{TODAY}/{models.Member.objects.get(nickname='Ann').pk}/"
    assert "beside/" not in bob.html
    assert bob.client.get(beside).status_code == 403
    bob.play_daily(plays=3)
    assert bob.open(club).link("beside/") == beside
    assert "The daily of 21 December" in bob.open(beside).text
    assert (bob.address, bob.link("?day=")) == (beside, f"{club}?day={TODAY}")
    assert '<bdi translate="no">Ann</bdi>' in bob.html
    assert not [address for address in re.findall(r'href="([^"]*)"', bob.html) if "Ann" in address]


def test_earlier_days_and_months_can_be_opened(clock):
    club, ann, bob = club_of_two()
    score = ann.play_daily()
    clock("2027-01-02T12:00")
    assert bob.scores(club) == {"Ann": None, "Bob": None}
    assert "The week from 21 December Ann won with" in bob.text
    assert "December 2026 Ann won with" in bob.text
    assert "21 December Ann won" in bob.open(bob.link("2026-12-31#period")).text
    assert f"1 Ann {score} Bob missed" in bob.open(f"{club}?day={TODAY}").text
    for day in ("2027-01-05", "1999-12-31", "2026-02-30", "soon"):
        assert bob.open(f"{club}?day={day}").status == 404


def test_a_refused_form_keeps_what_was_typed_and_names_the_cause():
    club, guest = Member().found(), Member()
    assert guest.join(club, " ANN").status == 400
    assert "has that nickname" in guest.text
    assert tags(guest.html, ' aria-invalid="true"')[0]["value"] == " ANN"
    guest.post("/clubs/", name="x" * 61, nickname="Bob")
    assert "up to 60 characters" in guest.text
    assert tags(guest.html, 'id="nickname"')[0]["value"] == "Bob"


def test_the_rate_follows_the_proxys_word_only_behind_a_proxy(monkeypatch, settings):
    monkeypatch.setattr(membership, "FOUNDINGS", membership.FOUNDINGS._replace(an_hour=1))

    def found_from(forwarded):
        founder = Member()
        founder.client.defaults["HTTP_X_FORWARDED_FOR"] = forwarded
        founder.found()
        return founder.status, "Retry-After" in founder.response

    assert [found_from("192.0.2.1"), found_from("192.0.2.2")] == [(200, False), (429, True)]
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    assert [found_from("192.0.2.2")[0], found_from("192.0.2.3, 192.0.2.2")[0]] == [200, 429]


def test_names_stay_text_everywhere(clock):
    name, ann, bob = '<i>"x"</i> %(name)s {0}', Member(), Member()
    club = ann.found(name, name)
    bob.join(club, f"{name}2").play_daily()
    shown = [bob.html, Member().open(club).html]
    assert set(ann.scores(club)) == {name, f"{name}2"}
    clock("2026-12-22T12:00")
    removal = ann.open(f"{club}settings/").link("remove/")
    for address in (
        club,
        removal.replace("remove", "readmit"),
        "/clubs/",
        f"{club}settings/",
        f"{club}leave/",
        removal,
    ):
        shown.append(ann.open(address).html)
    for html in shown:
        assert "&lt;i&gt;&quot;x&quot;&lt;/i&gt; %(name)s {0}" in html
        assert '<i>"x"' not in html
        assert '<bdi translate="no">&lt;i&gt;' in html
        assert "<bdi>" not in html


def test_the_founder_runs_the_club_from_its_settings():
    club, ann, bob = club_of_two()
    settings = f"{club}settings/"
    assert bob.post(settings, name="Bob’s").status == bob.post(f"{club}delete/").status == 403
    assert list(bob.post(settings, nickname="Robert").scores(club)) == ["Ann", "Robert"]
    assert "The Joneses" in ann.post(settings, name="The Joneses").text
    removal = ann.open(settings).link("remove/")
    assert "Remove Robert?" in ann.open(removal).text
    assert list(ann.scores(club)) == ["Ann", "Robert"]
    assert list(ann.post(removal).scores(club)) == ["Ann"]
    new = ann.post(f"{club}replace/").address.removesuffix("settings/")
    assert (bob.open(club).status, bob.open(new).status, ann.open(club).address) == (404, 200, new)
    assert "has been deleted" in ann.post(f"{new}delete/").text
    assert bob.open(new).status == 404


def test_a_player_whose_answer_was_lost_is_still_a_member():
    club, bob = Member().found(), Member()
    before = deepcopy(bob.open(club).client.cookies)
    bob.post(club, nickname="Bob").client.cookies = before
    assert list(bob.post(club, nickname="Bob").scores(club)) == ["Ann", "Bob"]


def test_a_visitor_who_only_reads_or_is_refused_leaves_no_row():
    club = Member().found()
    assert Member().open("/clubs/").join(club, "ann").status == 400
    assert Player.objects.count() == 1


def test_a_member_is_offered_the_private_link_on_the_clubs_page():
    club, ann, bob = club_of_two()
    assert tags(ann.open(club).html, " data-offer=")[0]["data-offer"] == "club"
    assert "data-offer" not in Member().open(club).html
    bob.private_link()
    assert "data-offer" not in bob.open(club).html


@pytest.mark.parametrize(("answer", "left"), [("stay", ["Ann", "Bob"]), ("leave", ["Ann"])])
def test_reset_asks_about_clubs(answer, left):
    club, ann, bob = club_of_two()
    assert "your clubs" not in Member().open("/reset/").text
    assert "And your clubs?" in bob.open("/reset/").text
    bob.post("/reset/", confirm="1", clubs=answer)
    assert list(ann.scores(club)) == left
    assert bool(bob.scores(club)) == (answer == "stay")


@pytest.mark.parametrize("handicaps", ["on", "off"])
def test_two_hundred_members_take_as_many_queries_as_two(handicaps):
    ann = Member()
    club = ann.found()
    ann.post(f"{club}settings/", handicaps=handicaps)
    ann.play_daily()

    def queries(numbers):
        for name in map(str, numbers):
            models.Club.objects.get().member_set.create(
                player=player(name), nickname=name, joined_on=TODAY - timedelta(9)
            )
            for back in range(3):
                scored(name, TODAY - timedelta(back), int(name) % 20)
        with CaptureQueriesContext(connection) as made:
            shown = ann.scores(club)
        return len(shown), len(made)

    (two, few), (full, many) = queries([2]), queries(range(3, 201))
    assert (two, full, many) == (2, 200, few)


def test_an_invitations_preview_says_what_it_is_and_names_no_member():
    club, _, _ = club_of_two()
    head = Member().open(club).html.partition("<body")[0]
    preview = {tag["property"]: tag["content"] for tag in tags(head, 'property="og:')}
    assert preview["og:title"] == "You are invited to The Smiths"
    assert "Golf Solitaire club" in preview["og:description"]
    assert not re.search("Ann|Bob", head)


def test_the_top_of_the_page_says_who_won_who_leads_and_who_is_still_to_play(clock):
    club, ann, _ = club_of_two()
    for nickname in ("Cy", "Di", "Ed", "Flo"):
        join(models.Club.objects.get(), nickname)
    assert "The Smiths Nobody has played today yet." in ann.open(club).text
    scored("Bob", TODAY, 4)
    assert "Still to play: Ann, Cy, Di, and 2 others." in ann.open(club).text
    clock("2026-12-22T12:00")
    scored("Ann", TODAY + timedelta(1), -2)
    scored("Cy", TODAY + timedelta(1), -2)
    news = "Ann and Cy share the lead today. Still to play: Bob, Di, Ed, and Flo."
    assert f"The Smiths {news} Bob won yesterday with 4." in ann.open(club).text


def test_weeks_and_months_have_winners_and_wins_are_counted(clock):
    club, ann, _ = club_of_two()
    for day, (ann_score, bob_score) in enumerate([(3, 4)] * 2 + [(9, 1)] * 5 + [(0, 15)]):
        scored("Ann", TODAY + timedelta(day), ann_score)
        scored("Bob", TODAY + timedelta(day), bob_score)
    clock("2026-12-29T12:00")
    assert "Average 1 Bob 3.5 Played 8, won 5. 2 Ann 6.4 Played 8, won 3." in ann.open(club).text
    assert "The week from 28 December Ann leads with 0.0." in ann.text
    assert "from 21 December Bob won with 1.9. December 2026 Bob leads with 3.5." in ann.text
    assert "27 December Bob won with 1. You scored 9." in ann.text
    ann.open(ann.link("2026-12-27&amp;week"))
    assert "Average 1 Bob 1.9 Played 7, won 5. 2 Ann 7.3 Played 7, won 2." in ann.text
    assert "data-standing" not in ann.html


def test_a_new_club_ranks_by_plain_scores_until_its_founder_turns_handicaps_on():
    club, ann, bob = club_of_two()
    scored("Ann", TODAY, 8)
    scored("Bob", TODAY, 11, allowance=48)
    assert ann.nets(club) == [("Ann", "8.0"), ("Bob", "11.0")]
    assert "handicap" not in ann.text.lower()
    assert bob.post(f"{club}settings/", handicaps="on").status == 403
    assert "Handicaps are on." in ann.post(f"{club}settings/", handicaps="on").text
    assert "Member Score → after handicap 1 Bob 11 → 6.2 2 Ann 8 → 8.0" in ann.text
    assert ann.nets(club) == [("Bob", "6.2"), ("Ann", "8.0")]


@pytest.mark.parametrize("anns", [8, 6], ids=["alone", "tied"])
def test_with_handicaps_every_line_that_names_a_winner_gives_both_figures(clock, anns):
    clock("2026-12-27T12:00")
    club, ann, _ = club_of_two(handicaps=True)
    scored("Ann", TODAY.replace(day=27), anns)
    scored("Bob", TODAY.replace(day=27), 11, allowance=50)
    clock("2026-12-28T12:00")
    options = re.findall(r'<a class="option".*?</a>', ann.open(club).html, re.DOTALL)
    assert len(options) == 4  # Yesterday, its week, its month, and its place among the days.
    for line in map(words, options):
        assert re.search(r"Bob [a-z ]*with 11(\.0)? \(6\.0 after handicap\)", line)


def test_an_average_says_which_days_were_missed_and_why_a_latecomer_is_last(clock):
    club, ann, _ = club_of_two()
    scored("Ann", TODAY, 3)
    clock("2026-12-24T12:00")
    Member().join(club, "Cy")
    scored("Cy", TODAY.replace(day=24), 1)
    assert "1 Ann 11.0 Played 1, won 1. 2 missed days count as 15." in ann.open(club).text
    latecomer = "New members are listed last until they have 5 days."
    assert f"2 Cy 1.0 Played 1, won 0. {latecomer}" in ann.text


def test_saving_the_private_link_is_a_step_of_founding():
    ann = Member()
    club = ann.found()
    assert ann.text.index("Save my private link") < ann.text.index("Invite people")
    assert "/me/" not in ann.open(f"{club}link/").html
    link = ann.post(ann.link("link/")).link("/me/")
    assert ann.response["Cache-Control"] == "no-store"
    assert "private link" not in ann.open(club).text
    assert Member().use_link(link).scores(club) == {"Ann": None}


def test_the_table_is_shared_with_a_link_that_admits_nobody_new():
    club, ann, bob = club_of_two(handicaps=True)
    Member().join(club, "Cy")
    scored("Ann", TODAY, -1)
    scored("Bob", TODAY, 6, allowance=25)
    *lines, link = ann.open(club).html.partition("</textarea>")[0].rpartition(">")[2].split("\n")
    assert lines == [
        "The Smiths · 21 December",
        "1. Ann: −1",
        "2. Bob: 6 (3.5 after handicap)",
        "Still to play: Cy.",
    ]
    assert (bob.open(link).address, bob.response.request["QUERY_STRING"]) == (club, f"day={TODAY}")
    stranger = Member().open("/clubs/")
    assert stranger.open(link).status == stranger.post(link, nickname="Di").status == 404
    assert "only for the club’s members" in stranger.text


def test_the_invitation_leaves_the_page_once_others_have_joined():
    ann = Member()
    club = ann.found()
    assert "Anyone with this link can join" in ann.text
    Member().join(club, "Bob")
    assert "Anyone with this link can join" not in ann.open(club).text
    assert f"http://testserver{club}" in ann.open(ann.link("#invite")).html
