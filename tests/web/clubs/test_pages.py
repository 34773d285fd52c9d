from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.clubs import membership, models, rates
from game.encoding.link_moves import pack_moves
from game.save.formats.clubs import CLUBS
from game.save.transfer import export_code
from tests.support.client import tags

from .members import Member, club_of_two
from .support import TODAY, applicant, finish, played

pytestmark = pytest.mark.usefixtures("pages")


def test_an_invitation_shows_only_the_clubs_name_and_size():
    club, ann, _ = club_of_two()
    ann.play_daily()
    stranger = Member().open(club)
    assert "The Smiths 2 members" in stranger.text
    for address in (f"{club}?day={TODAY}", f"{club}settings/", f"{club}remove/2/"):
        assert not {"Ann", "Bob"} & set(stranger.open(address).text.replace("?", " ").split())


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
    assert "Bobstill to play" in bob.text


def test_no_move_shows_until_your_own_daily_is_finished():
    club, ann, bob = club_of_two()
    ann.play_daily()
    bob.scores(club)
    beside = f"{club}beside/{TODAY}/{models.Member.objects.get(nickname='Ann').pk}/"
    assert "beside/" not in bob.html
    assert bob.client.get(beside).status_code == 403
    bob.play_daily(plays=3)
    assert bob.open(club).link("beside/") == beside
    review = bob.client.get(beside)["Location"]
    assert f"line={pack_moves([played(plays=3)])}&beat={pack_moves([played()])}" in review


def test_earlier_days_and_months_can_be_opened(clock):
    club, ann, bob = club_of_two()
    score = ann.play_daily()
    clock("2027-01-02T12:00")
    assert bob.scores(club) == {"Ann": None, "Bob": None}
    assert "21 December Ann" in bob.text
    assert "December 2026" in bob.open(bob.link("#month")).text
    assert f"1Ann{score}{score}.0Bobmissed" in bob.open(f"{club}?day={TODAY}").text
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
    monkeypatch.setattr(rates, "FOUNDINGS_AN_HOUR", 1)

    def found_from(forwarded):
        player = Member()
        player.client.defaults["HTTP_X_FORWARDED_FOR"] = forwarded
        player.found()
        return player.status, "Retry-After" in player.response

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
    for address in (club, "/clubs/", f"{club}settings/", f"{club}leave/", removal):
        shown.append(ann.open(address).html)
    for html in shown:
        assert "&lt;i&gt;&quot;x&quot;&lt;/i&gt; %(name)s {0}" in html
        assert '<i>"x"' not in html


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
    new = ann.post(f"{club}replace/").address
    assert (bob.open(club).status, bob.open(new).status, ann.open(club).address) == (404, 200, new)
    assert "has been deleted" in ann.post(f"{new}delete/").text
    assert bob.open(new).status == 404


def test_a_player_whose_answer_was_lost_is_still_a_member():
    club, bob = Member().found(), Member()
    before = bob.open(club).cookie
    bob.post(club, nickname="Bob").client.cookies.load(before)
    assert list(bob.post(club, nickname="Bob").scores(club)) == ["Ann", "Bob"]


def test_nothing_is_founded_while_the_secret_could_not_be_saved():
    ann = Member()
    ann.client.cookies["golf.clubs"] = "damaged"
    ann.found()
    assert (ann.status, models.Club.objects.count()) == (409, 0)


def test_the_database_has_only_a_hash_of_the_secret():
    ann = Member()
    ann.found()
    secret, stored = ann.save.peek(CLUBS).secret, str(models.Member.objects.values().get())
    assert secret > 2**64
    assert not [form for form in (f"{secret:x}", str(secret)) if form in stored]
    assert len(ann.save.texts()["clubs"]) <= 40


def test_membership_moves_with_the_transfer_code():
    club, ann, bob = club_of_two()
    assert "club membership moves with the code" in ann.open("/transfer/").text
    assert list(ann.in_another_browser().scores(club)) == ["Ann", "Bob"]
    assert "replace this browser’s clubs" in bob.post("/transfer/", code=export_code(ann.save)).text
    assert bob.take(export_code(Member().save)).scores(club)


@pytest.mark.parametrize(("answer", "left"), [("stay", ["Ann", "Bob"]), ("leave", ["Ann"])])
def test_reset_asks_about_clubs(answer, left):
    club, ann, bob = club_of_two()
    assert "your clubs" not in Member().open("/reset/").text
    assert "And your clubs?" in bob.open("/reset/").text
    bob.post("/reset/", confirm="1", clubs=answer)
    assert list(ann.scores(club)) == left
    assert bool(bob.scores(club)) == (answer == "stay")


def test_a_larger_club_takes_no_more_queries():
    ann = Member()
    club = ann.found()

    def queries(members):
        for nickname in members:
            membership.join(models.Club.objects.get(), applicant(nickname, TODAY - timedelta(9)))
            for back in range(len(members)):
                finish(nickname, TODAY - timedelta(back))
        with CaptureQueriesContext(connection) as made:
            ann.open(club)
        return len(made)

    assert queries("ab") == queries("cdefgh") <= 12
