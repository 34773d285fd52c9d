from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.deals import daily_number
from game.records.dailies import Dailies
from game.records.facts import Outcome
from tests.web.player import best_line

MONDAY, TUESDAY = date(2026, 12, 21), date(2026, 12, 22)


def streak(player):
    return player.open("/stats/").view.daily_streak


@pytest.mark.parametrize(
    ("zone", "utc", "deal"),
    [
        ("Pacific/Auckland", "2026-12-25T10:30", "20261225"),
        ("Pacific/Auckland", "2026-12-25T11:30", "20261226"),
        ("America/Los_Angeles", "2026-12-26T07:30", "20261225"),
        ("America/Los_Angeles", "2026-03-08T07:30", "20260307"),
        ("America/Los_Angeles", "2026-03-09T06:30", "20260308"),
        ("America/Los_Angeles", "2026-03-09T07:30", "20260309"),
        ("America/Los_Angeles", "2026-11-01T06:30", "20261031"),
        ("America/Los_Angeles", "2026-11-02T07:30", "20261101"),
        ("America%2FLos_Angeles", "2026-12-26T07:30", "20261225"),
        ("../../etc", "2026-12-26T07:30", "20261226"),
    ],
)
def test_today_is_the_players_calendar_day(player, clock, zone, utc, deal):
    clock(utc)
    player.client.cookies["golf_zone"] = zone
    assert player.open("/daily/?rule=wrap").table["data-deal"] == deal
    assert player.table["data-rule"] == "standard"


def test_without_a_browser_zone_today_is_the_hosts(player, settings):
    settings.TIME_ZONE = "Pacific/Auckland"
    assert player.open("/daily/").table["data-deal"] == "20261222"


def test_the_countdown_allows_for_a_change_of_clocks(quick, clock):
    clock("2026-03-08T08:00")
    quick.client.cookies["golf_zone"] = "America/Los_Angeles"
    quick.open("/daily/").finish()
    assert "22 h 59 min" in quick.dialog


def test_a_day_opens_once_it_has_begun_anywhere(player, clock):
    player.client.cookies["golf_zone"] = "America/New_York"
    clock("2026-12-21T09:59")
    assert player.open("/daily/2026-12-22/").status == 404
    clock("2026-12-21T23:40")
    assert player.open("/daily/2026-12-22/").press("stock").counts == (35, 15)


def test_the_calendar_says_which_days_are_still_open_and_until_when(quick, clock):
    quick.client.cookies["golf_zone"] = "Europe/Berlin"
    clock("2026-12-21T07:30")
    still_open = "20 December still counts for your streak until 13:00 on %d December."
    assert still_open % 21 in quick.open("/calendar/").text
    assert (
        still_open % 22 in quick.open("/daily/2026-12-20/").press("stock").open("/calendar/").text
    )
    quick.open("/daily/2026-12-20/").finish()
    assert "for your streak until" not in quick.open("/calendar/").text


def test_days_running_make_a_streak_until_one_is_missed(quick, clock):
    for day in (21, 22, 23):
        clock(f"2026-12-{day}T12:00")
        quick.open("/daily/").finish()
    assert "3 days in a row" in quick.dialog
    clock("2026-12-24T12:00")
    assert streak(quick) == 3
    clock("2026-12-25T12:00")
    assert (streak(quick), quick.records.dailies.longest) == (0, 3)


def test_an_abandoned_day_breaks_the_streak(quick, clock):
    quick.open("/daily/").finish()
    clock("2026-12-22T12:00")
    quick.open("/daily/").press("stock")
    clock("2026-12-23T12:00")
    quick.open("/daily/").finish()
    assert streak(quick) == 2  # The begun day can still be finished on time.
    clock("2026-12-24T12:00")
    assert quick.open("/daily/2026-12-22/").counts == (35, 15)
    quick.finish()
    assert (streak(quick), quick.records.dailies.firsts[TUESDAY].late) == (1, True)


@pytest.mark.parametrize("moves", ["", "s"])
def test_a_daily_left_open_overnight_belongs_to_its_day(quick, clock, moves):
    quick.open("/daily/2026-12-01/").press("stock").open("/daily/").play(moves)
    clock("2026-12-22T07:00")
    quick.press("stock")
    assert (quick.table["data-deal"], quick.counts) == ("20261221", (35, 15 - len(moves)))
    assert "Play today’s deal" in quick.notice
    score = quick.finish()
    assert quick.records.dailies.firsts.keys() == {MONDAY}
    first = quick.records.dailies.firsts[MONDAY]
    assert (first.score, first.assisted, first.late) == (score, False, False)
    assert quick.open("/daily/2026-12-01/").counts == (35, 15)


def test_a_missed_day_is_marked_late_and_mends_no_streak(quick, clock):
    quick.open("/daily/").finish()
    clock("2026-12-23T12:00")
    score = quick.open(quick.open("/calendar/").link("2026-12-22")).finish()
    quick.open("/daily/").finish()
    assert streak(quick) == 1
    assert f"22 December 2026, score {score} late" in quick.open("/calendar/").text
    assert "/daily/2026-12-24/" not in quick.html


def test_the_first_finish_counts(quick):
    first = quick.open("/daily/").finish()
    quick.press("restart").play(best_line(20261221))
    assert f"Your first finish, {first}, is the one that counts." in quick.dialog
    assert (quick.records.golf.scores, quick.records.dailies.firsts[MONDAY].score) == (
        {first: 1},
        first,
    )


def test_a_day_counts_once_even_after_it_was_given_up(quick):
    quick.open("/daily/2026-12-01/").press("stock")
    quick.post("/games/", give_up="daily 20261201 rule=standard", confirm=1)
    quick.open("/daily/2026-12-02/").finish()
    assert quick.stat("played") == 2
    quick.open("/daily/2026-12-01/").finish()
    quick.open("/daily/2026-12-02/").finish()
    assert quick.stat("played") == 2


def test_todays_daily_never_costs_the_past_one(quick, clock):
    quick.open("/daily/2026-12-01/").press("stock").open("/daily/").press("stock")
    clock("2026-12-22T12:00")
    quick.open("/daily/").press("stock")
    for day in ("01", "21", "22"):
        assert quick.open(f"/daily/2026-12-{day}/").counts == (35, 15)


def test_undo_stops_at_a_stock_turn_in_a_daily(quick):
    assert quick.open("/daily/").press("stock").press("undo").counts == (35, 15)


def test_new_leaves_the_daily_and_the_round_as_they_are(player):
    player.open("/round/42/").play("ss").open("/daily/").press("stock").press("new")
    assert (player.state["match"]["kind"], player.counts) == ("single", (35, 16))
    assert player.open("/round/").counts == (35, 14)
    assert player.open("/daily/").counts == (35, 15)


def test_a_daily_begun_on_time_may_be_finished_the_next_day(quick, clock):
    quick.open("/daily/").press("stock")
    clock("2026-12-23T11:00")
    quick.finish()
    assert not quick.records.dailies.firsts[MONDAY].late


def test_flying_east_over_the_date_line_keeps_the_streak(quick, clock):
    for zone, utc in [
        ("Pacific/Auckland", "2026-12-19T20:00"),
        ("Pacific/Auckland", "2026-12-21T11:30"),
        ("Pacific/Honolulu", "2026-12-21T21:00"),
        ("Pacific/Honolulu", "2026-12-23T21:00"),
    ]:
        clock(utc)
        quick.client.cookies["golf_zone"] = zone
        quick.open("/daily/").finish()
    assert [day.day for day in quick.records.dailies.firsts] == [20, 22, 21, 23]
    assert streak(quick) == 4


def finished(days, late=False):
    numbers = map(daily_number, days)
    return [Outcome("daily", n, "rule=standard", 1, n, 5, late=late) for n in numbers]


@given(st.lists(st.integers(0, 20), max_size=40))
def test_the_streak_follows_from_the_set_of_days_in_any_order(days_ago):
    days = [MONDAY - timedelta(ago) for ago in days_ago]
    dailies = Dailies.of(finished(days), [])

    def length(last):
        return next(n for n in range(99) if last - timedelta(n) not in days)

    assert dailies.longest == max(map(length, days), default=0)
    assert dailies.streak == (length(MONDAY) or length(MONDAY - timedelta(1)))


def test_no_day_is_ever_forgotten():
    days = [MONDAY - timedelta(ago) for ago in range(400)]
    old = [date(2001, 1, 1), date(2002, 1, 1)]
    dailies = Dailies.of(finished(days) + finished(old, late=True), [])
    assert list(dailies.firsts) == days + old
    assert (dailies.finished, dailies.streak, dailies.longest) == (402, 400, 400)


@pytest.mark.parametrize(
    ("begun", "now", "length"),
    [
        (False, "2026-12-23T11:59", 1),
        (False, "2026-12-23T12:00", 0),
        (True, "2026-12-24T11:59", 1),
        (True, "2026-12-24T12:00", 0),
    ],
)
def test_a_day_that_can_still_be_played_on_time_breaks_no_streak(quick, clock, begun, now, length):
    quick.open("/daily/").finish()
    clock("2026-12-22T12:00")
    if begun:
        quick.open("/daily/").press("stock")
    clock(now)
    assert streak(quick) == length


def test_an_open_day_between_two_others_joins_them_once_it_is_played(quick, clock):
    quick.open("/daily/").finish()
    clock("2026-12-23T08:00")
    quick.open("/daily/").finish()
    assert streak(quick) == 2
    quick.open("/daily/2026-12-22/").finish()
    assert (streak(quick), quick.records.dailies.longest) == (3, 3)


def test_a_late_replay_leaves_the_day_on_time(quick, clock):
    first = quick.open("/daily/").finish()
    clock("2026-12-28T12:00")
    quick.press("restart").batch(best_line(20261221))
    dailies = quick.records.dailies
    assert (dailies.firsts[MONDAY].score, dailies.longest, dailies.finished) == (first, 1, 1)


def test_the_next_morning_offers_todays_deal(quick, clock):
    quick.open("/daily/").finish()
    assert "Next deal in" in quick.dialog
    clock("2026-12-22T07:00")
    assert "Play today’s deal" in quick.open("/daily/2026-12-21/").dialog
    assert quick.open("/").table["data-deal"] == "20261222"


def test_a_daily_finished_just_after_midnight_offers_todays_and_no_countdown(quick, clock):
    quick.open("/daily/").press("stock")
    clock("2026-12-22T00:01")
    quick.finish()
    assert ("Play today’s deal" in quick.dialog, "Next deal in" in quick.dialog) == (True, False)


def test_the_calendar_marks_an_unfinished_day_as_started(quick):
    quick.open("/daily/2026-12-03/").press("stock").open("/calendar/")
    started = [day.number for week in quick.view.weeks for day in week if day and day.started]
    assert started == [3]
    assert "started" in quick.text


@pytest.mark.parametrize(
    ("languages", "first"),
    [
        *((tag, "Sun") for tag in ("en-US,en", "en", "fr-CA", "es-MX", "es-US", "*", "x-y")),
        *((tag, "Mon") for tag in ("en-GB,en", "nl,en", "en-IE", "en-AU", "en-NZ", "zh-CN", "es")),
    ],
)
def test_the_calendars_week_starts_as_it_does_where_the_player_is(client, languages, first):
    view = client.get("/calendar/", headers={"Accept-Language": languages}).context["view"]
    assert view.weekdays[0] in {"Sun": ("Sun", "dim", "dom"), "Mon": ("Mon", "lun")}[first]
    assert view.weeks[1][0].number == {"Sun": 6, "Mon": 7}[first]


def test_the_navigation_shows_an_unplayed_daily_and_the_streak(quick):
    assert quick.open("/games/").response.context["frame"].daily == (True, 0)
    quick.open("/daily/").finish()
    assert 'id="daily-state" hx-swap-oob' in quick.html
    assert quick.open("/rules/").response.context["frame"].daily == (False, 1)
