"""A press counts as of when it was made, and never as earlier than the page's last contact."""

from datetime import date

import pytest
from django.core import signing
from django.utils import timezone

from game.clubs.models import ClubResult
from game.players.records import handicap_holes
from tests.web.clubs.members import club_of_two
from tests.web.player import DEAL_5, DEAL_90, best_line

from .tabs import Tab

MONDAY, DAILY, LINE = date(2026, 12, 21), "/daily/2026-12-21/", best_line(20261221)
HOURS, DAYS = 60 * 60, 24 * 60 * 60


def first_finish(player):
    return player.records.dailies.firsts[MONDAY]


def minute_of(outcome):
    return f"{outcome.at:%Y-%m-%dT%H:%M}"


@pytest.mark.parametrize(
    ("contact_on", "first", "rest", "late"),
    [
        ("21", 5 * DAYS, 5 * DAYS, False),
        ("21", 5 * DAYS, 4 * DAYS, False),
        ("21", 5 * DAYS, 2 * DAYS, True),
        ("21", 3 * DAYS, 3 * DAYS, True),
        ("21", 3 * DAYS, 5 * DAYS, True),
        ("23", 5 * DAYS, 5 * DAYS, True),
    ],
    ids=["on the day", "a day more", "finished late", "begun late", "backwards", "contact late"],
)
def test_a_daily_is_judged_by_when_its_moves_were_made(quick, clock, contact_on, first, rest, late):
    clock(f"2026-12-{contact_on}T12:00")
    tab = Tab(quick.open(DAILY))
    clock("2026-12-26T13:00")
    tab.press(LINE[0], waited=first).press(*LINE[1:], waited=rest).send()
    assert first_finish(quick).late == late


@pytest.mark.parametrize(
    ("waited", "at"),
    [(0, "2026-12-21T18:00"), (2 * HOURS, "2026-12-21T16:00"), (2**31, "2026-12-21T12:00")],
)
def test_a_finish_has_the_time_of_its_last_press(quick, clock, waited, at):
    tab = Tab(quick.open(DEAL_5)).finish(waited)
    clock("2026-12-21T18:00")
    assert list(map(minute_of, tab.send().history.outcomes)) == [at]


def release_3_word(deal):
    return signing.Signer(salt=f"dealt {deal}").sign(int(timezone.now().timestamp()))


@pytest.mark.parametrize(
    ("word", "late"),
    [
        (lambda: release_3_word(20261221), False),
        (lambda: release_3_word(5), True),
        (lambda: "1797854400000.0123456789ab:unsigned", True),
        (lambda: "", True),
    ],
    ids=["release 3", "release 3, another deal", "unsigned", "none"],
)
def test_a_wait_counts_only_with_the_servers_word(quick, clock, word, late):
    tab, contact = Tab(quick.open(DAILY)).press(*LINE, waited=5 * DAYS), word()
    clock("2026-12-26T13:00")
    assert first_finish(tab.send(contact=contact)).late == late


def test_a_daily_that_was_played_on_time_and_sent_two_days_later_reaches_its_club(clock):
    _club, member, _other = club_of_two()
    tab = Tab(member.open(DAILY)).press(*LINE, waited=2 * DAYS)
    clock("2026-12-23T13:00")
    dailies = tab.send().records.dailies
    assert (first_finish(member).late, dailies.longest) == (False, 1)
    assert list(ClubResult.objects.values_list("day", "score")) == [
        (MONDAY, tab.game.position.score)
    ]


def test_the_earliest_finish_is_the_first_whichever_arrives_first(quick, clock):
    tab = Tab(quick.open(DAILY)).press(*LINE, waited=3 * DAYS)
    clock("2026-12-24T12:30")
    quick.play("s" * 8).finish()
    assert first_finish(quick).late
    clock("2026-12-24T13:00")
    tab.send()
    first, best = first_finish(quick), tab.game.position.score
    assert (first.score, first.assisted, first.late) == (best, False, False)
    assert [hole.score for hole in handicap_holes(quick.row)] == [best]
    assert f"Your first finish, {best}, is the one that counts.".replace("-", "−") in quick.dialog


def test_cards_that_were_seen_in_a_game_that_ended_later_assist_a_finish(quick, clock):
    quick.open("/?seed=90&rule=wrap").press("stock")
    tab = Tab(quick.open(DEAL_90)).press(*best_line(90), waited=5 * HOURS)
    clock("2026-12-21T17:00")
    quick.open("/?seed=90&rule=wrap").finish()
    clock("2026-12-21T18:00")
    first = tab.send().history.outcomes[0]
    assert (first.rules, first.score, first.assisted) == ("rule=standard", -6, True)


def test_a_loss_that_arrives_late_breaks_the_streak_where_it_was_played(quick, clock):
    quick.open(DEAL_90).batch(best_line(90))
    tab = Tab(quick.open("/?seed=457&rule=standard")).finish(waited=5 * HOURS)
    clock("2026-12-21T17:00")
    for deal in (1, 5):
        quick.open(f"/?seed={deal}").batch(best_line(deal))
    assert quick.records.golf.streak == (3, 3)
    clock("2026-12-21T18:00")
    assert tab.send().records.golf.streak == (2, 2)
