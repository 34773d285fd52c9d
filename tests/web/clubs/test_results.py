from datetime import date

import pytest
from django.db import IntegrityError

from game.clubs import averages, days, results, running
from game.clubs.models import Club, ClubResult
from game.clubs.periods import Period
from game.clubs.roster import Roster
from game.players.history import erase
from game.players.merging import add_outcomes

from .support import TODAY, club_of, finish, join, outcome, played, player, scored


def december(day):
    return date(2026, 12, day)


def test_the_first_finish_stands():
    club_of("Ann")
    first, better = finish("Ann", plays=3), finish("Ann")
    assert ClubResult.objects.get().score == first > better


def test_the_database_itself_refuses_a_second_row_for_a_day():
    club_of("Ann")
    finish("Ann")
    with pytest.raises(IntegrityError):
        scored("Ann", TODAY, 0)


@pytest.mark.parametrize("moves", ["", "sss", "1" * 35, played(december(20)).moves])
def test_moves_that_do_not_finish_the_days_deal_are_not_entered(moves):
    club_of("Ann")
    finish("Ann", moves=moves)
    assert not ClubResult.objects.exists()


def test_a_new_club_gets_the_finish_that_the_others_have():
    club_of("Ann")
    first = finish("Ann", plays=3)
    erase(player("Ann"))
    finish("Ann")
    club_of("Bob", "Ann")
    assert [result.score for result in ClubResult.objects.all()] == [first, first]


def test_a_day_before_joining_is_not_entered():
    club_of("Ann")
    finish("Ann", december(20))
    assert not ClubResult.objects.exists()


@pytest.mark.parametrize("mark", ["late", "imported"])
def test_a_first_finish_that_is_late_or_from_a_file_enters_no_club_and_nor_does_the_next(mark):
    club_of("Ann")
    finish("Ann", plays=3, **{mark: True})
    finish("Ann")
    club_of("Bob", "Ann")
    assert not ClubResult.objects.exists()


def test_with_clubs_off_nothing_is_entered(settings):
    club_of("Ann")
    settings.CLUBS = False
    finish("Ann")
    assert not ClubResult.objects.exists()


def test_founding_and_joining_bring_in_the_finishes_of_open_days_from_ones_first(clock):
    clock("2026-12-21T11:00")
    for day in (19, 20, 21, 22):
        finish("Ann", december(day))
    club_of("Ann", today=december(20), name="Founded")
    join(club_of("Bob", name="Joined"), "Ann")
    entered = ClubResult.objects.order_by("pk").values_list("club__name", "day__day")
    assert list(entered) == [("Founded", day) for day in (20, 21, 22)] + [
        ("Joined", day) for day in (21, 22)
    ]


@pytest.mark.parametrize(("now", "entered"), [("2026-12-29T11:59", 1), ("2026-12-29T12:00", 0)])
def test_a_daily_that_was_played_on_time_may_arrive_up_to_a_week_later(clock, now, entered):
    club_of("Ann")
    add_outcomes(player("Ann"), [outcome(played())])
    clock(now)
    results.enter(player("Ann"), TODAY)
    assert ClubResult.objects.count() == entered


def leaders(club, day):
    """Of the day, in both of the ways that it is read, and then of its week and its month."""
    roster = Roster.of(Club.objects.get(pk=club.pk))
    found = [days.ranking(roster, day), *days.tops(roster, Period(day, day))]
    found += [averages.ranking(roster, span(day)) for span in (Period.week_of, Period.month_of)]
    return [
        " ".join([*(row.member.nickname for row in one.leaders), "won" if one.decided else "leads"])
        for one in found
    ]


def test_a_late_arrival_changes_no_winner_but_may_still_win_a_month_that_is_open(clock):
    sunday = december(27)
    club = club_of("Ann", "Bob", "Cy", "Di", today=sunday, handicaps=True)
    score = played(sunday).position.score
    scored("Ann", sunday, score + 1, allowance=0)
    scored("Cy", sunday, score + 2, allowance=10)
    clock("2026-12-29T11:00")
    before = leaders(club, sunday)
    assert before[:3] == ["Ann Cy won"] * 3
    finish("Bob", sunday)
    assert leaders(club, sunday) == [*before[:3], "Bob leads"]
    week = averages.ranking(Roster.of(club), Period.week_of(sunday))
    assert (week.rows[0][1].member.nickname, week.rows[0][1].score) == ("Bob", score * 10)
    finish("Di", sunday)
    assert leaders(club, sunday) == [*before[:3], "Bob Di leads"]


def test_a_late_arrival_changes_no_month_that_has_closed(clock):
    club = club_of("Ann", "Bob", today=december(27))
    clock("2027-01-01T12:00")
    for nickname in ("Ann", "Bob"):
        scored(nickname, december(31), 3)
    scored("Ann", december(27), played(december(27)).position.score + 1)
    assert leaders(club, december(27)) == ["Ann won"] * 4
    finish("Bob", december(27))
    assert leaders(club, december(27)) == ["Ann won"] * 4


def test_a_day_that_nobody_had_won_goes_to_the_first_result_that_arrives(clock):
    club = club_of("Ann", "Bob")
    clock("2026-12-23T12:00")
    assert finish("Ann", plays=3) > finish("Bob")
    assert leaders(club, TODAY)[:2] == ["Ann won"] * 2


@pytest.mark.parametrize(("on", "before", "after"), [(True, "Ann", "Bob"), (False, "Bob", "Ann")])
def test_switching_handicaps_changes_only_what_is_still_open(on, before, after):
    november = date(2026, 11, 30)
    club = club_of("Ann", "Bob", today=november, handicaps=not on)
    for day in (november, TODAY):
        scored("Ann", day, 4)
        scored("Bob", day, 6, allowance=50)
    running.switch_handicaps(club, player("Ann"), on)
    assert leaders(club, november) == [f"{before} won"] * 4
    assert leaders(club, TODAY) == [f"{after} leads"] * 4
