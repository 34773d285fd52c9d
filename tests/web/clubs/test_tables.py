"""The rules of a club's days, weeks and months. The clock starts as 20 December closes."""

from datetime import date

import pytest

from game.clubs import averages, days
from game.clubs.periods import Period
from game.clubs.roster import Roster

from .support import TODAY, club_of, join, member, scored


def december(day):
    return date(2026, 12, day)


def month(club, day=TODAY):
    table = averages.ranking(Roster.of(club), Period.month_of(day))
    return [(n, row.member.nickname, row.score / 10, row.net / 10) for n, row in table.rows]


def names(rows):
    return [row.member.nickname for row in rows]


def test_a_grandchild_can_beat_an_expert_and_assisted_results_come_last():
    club = club_of("Helped", "Expert", "Twin", "Child", handicaps=True)
    scored("Helped", TODAY, -3, assisted=True)
    scored("Expert", TODAY, 4, allowance=5)
    scored("Twin", TODAY, 5, allowance=15)
    scored("Child", TODAY, 9, allowance=60)
    scores = days.ranking(Roster.of(club), TODAY).rows
    table = [(rank, row.member.nickname, row.net) for rank, row in scores]
    assert table == [(1, "Child", 30), (2, "Expert", 35), (2, "Twin", 35), (4, "Helped", -30)]


def test_each_day_names_all_its_leaders():
    club = club_of("Ann", "Bob", "Cy", today=december(1))
    for day in range(16, 20):
        scored("Bob", december(day), day)
    scored("Cy", december(19), 19)
    scored("Ann", december(19), 1, assisted=True)
    scored("Cy", december(18), 19)
    scored("Ann", TODAY, 3)
    leaders = days.tops(Roster.of(club), Period(december(18), TODAY), member("Ann"))
    assert [(one.period.first.day, names(one.leaders), one.decided) for one in leaders] == [
        (21, ["Ann"], False),
        (19, ["Bob", "Cy"], True),
        (18, ["Bob"], True),
    ]
    own = [one.place_of(member("Ann")) for one in leaders]
    assert [place and place[1].score for place in own] == [30, 10, None]


@pytest.mark.parametrize(
    ("others", "bob", "now", "decided"),
    [
        (["Bob"], None, "2026-12-28T11:59", False),
        (["Bob"], None, "2026-12-28T12:00", True),
        (["Bob"], {}, "2026-12-27T12:00", False),
        (["Bob"], {"provisional": True}, "2026-12-27T12:00", False),
        (["Bob"], {"provisional": True}, "2026-12-28T12:00", False),
        ([], None, "2026-12-27T12:00", False),
    ],
)
def test_a_day_and_its_week_are_won_once_closed_and_settled(clock, others, bob, now, decided):
    sunday = december(27)
    roster = Roster.of(club_of("Ann", *others, handicaps=True))
    scored("Ann", sunday, 4)
    if bob is not None:
        scored("Bob", sunday, 6, **bob)
    clock(now)
    week = averages.ranking(roster, Period.week_of(sunday))
    assert (week.period, names(week.leaders)) == ((TODAY, sunday), ["Ann"])
    assert days.ranking(roster, sunday).decided == week.decided == decided
    assert days.tops(roster, Period(sunday, sunday))[0].decided == decided


def test_a_missed_day_hurts_a_little_but_only_once_it_has_closed(clock):
    club = club_of("Ann", "Bob", "Absent", today=december(1))
    for day in range(1, 21):
        scored("Ann", december(day), 7)
        if day != 20:
            scored("Bob", december(day), 7)
    assert month(club) == [(1, "Ann", 7, 7), (2, "Bob", 7.4, 7.4)]
    clock("2026-12-21T11:59")
    assert month(club) == [(1, "Ann", 7, 7), (2, "Bob", 7, 7)]


def test_a_latecomer_is_charged_nothing_and_can_lead_after_five_days(clock):
    club = club_of("Ann", today=december(1))
    join(club, "New", december(20))
    for day in range(1, 25):
        scored("Ann", december(day), 7)
    scored("New", december(20), 0)
    assert month(club) == [(1, "Ann", 7, 7), (2, "New", 0, 0)]
    for day in range(21, 25):
        scored("New", december(day), 5)
    clock("2026-12-24T12:00")
    assert month(club) == [(1, "New", 4, 4), (2, "Ann", 7, 7)]


def test_a_bad_day_is_no_worse_than_a_missed_one_and_an_assisted_one_no_better():
    club = club_of("Helped", "Ann", "Child", handicaps=True)
    scored("Helped", TODAY, 0, allowance=30, assisted=True)
    scored("Ann", TODAY, 25)
    scored("Child", TODAY, 12, allowance=45)
    assert month(club) == [(1, "Child", 12, 7.5), (2, "Ann", 15, 15), (3, "Helped", 15, 15)]


def test_a_month_ends_with_its_last_day(clock):
    club = club_of("Ann", today=december(30))
    scored("Ann", december(30), 5)
    scored("Ann", date(2027, 1, 1), 2)
    clock("2027-03-01T12:00")
    assert month(club) == [(1, "Ann", 10, 10)]
    scored("Ann", december(31), 3)
    assert month(club) == [(1, "Ann", 4, 4)]
