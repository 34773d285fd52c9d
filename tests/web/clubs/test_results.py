from datetime import date, timedelta

import pytest
from django.db import IntegrityError

from game.clubs import days, membership, months, results
from game.clubs.models import Member, Result

from .support import TODAY, applicant, club_of, finish, played

pytestmark = pytest.mark.django_db


def december(day):
    return date(2026, 12, day)


def scored(nickname, day, score, allowance=0, assisted=False):
    member = Member.objects.get(nickname=nickname)
    Result.objects.create(
        member=member,
        club=member.club,
        day=day,
        score=score,
        allowance=allowance,
        assisted=assisted,
    )
    months.add_up(member, day)


def nickname(member):
    return Member.objects.get(pk=member).nickname


def month(club, today, day=None):
    table = months.table(club, membership.names_in(club), day or today, today)
    return [(place, nickname(row.member), row.gross / 10, row.net / 10) for place, row in table]


def test_the_score_comes_from_the_moves_and_the_first_finish_stands():
    club_of("Ann")
    first, better = finish("Ann", plays=3), finish("Ann")
    assert Result.objects.get().score == first > better


def test_the_database_itself_refuses_a_second_row_for_a_day():
    club_of("Ann")
    finish("Ann")
    with pytest.raises(IntegrityError):
        scored("Ann", TODAY, 0)


@pytest.mark.parametrize("moves", ["", "sss", "1" * 35, "x", played(december(20)).moves])
def test_moves_that_do_not_finish_the_days_deal_are_not_entered(moves):
    club_of("Ann")
    results.enter(results.Entry("Ann", TODAY, moves, False))
    assert not Result.objects.exists()


def test_a_new_club_gets_the_finish_that_the_others_hold():
    club_of("Ann")
    first = finish("Ann", plays=3)
    club_of("Bob", "Ann")
    finish("Ann")
    assert [result.score for result in Result.objects.all()] == [first, first]


def test_a_day_before_joining_is_not_entered():
    club_of("Ann")
    finish("Ann", december(20))
    assert not Result.objects.exists()


@pytest.mark.parametrize(("handicap", "tenths"), [(None, 0), (18, 20), (40.1, 45), (9999, 100)])
def test_the_net_score_is_less_a_ninth_of_the_handicap(handicap, tenths):
    club = club_of("Ann")
    score = finish("Ann", handicap=handicap)
    assert [row.net for _, row in days.table(club, TODAY)] == [score * 10 - tenths]


def test_a_grandchild_can_beat_an_expert_and_assisted_results_come_last():
    club = club_of("Helped", "Expert", "Twin", "Child")
    scored("Helped", TODAY, -3, assisted=True)
    scored("Expert", TODAY, 4, allowance=5)
    scored("Twin", TODAY, 5, allowance=15)
    scored("Child", TODAY, 9, allowance=60)
    table = [(place, nickname(row.member)) for place, row in days.table(club, TODAY)]
    assert table == [(1, "Child"), (2, "Expert"), (2, "Twin"), (4, "Helped")]
    assert days.standings("Twin", TODAY) == [(club, 2, 4, 4)]


def test_a_finish_on_its_way_has_a_standing_but_never_displaces_the_one_entered():
    club = club_of("Ann", "Bob", "Cy")
    scored("Ann", TODAY, 5)
    unsent = days.Score(0, 9, 0, False)
    assert days.standings("Bob", TODAY, unsent) == [(club, 2, 2, 3)]
    assert days.standings("Ann", TODAY, unsent) == [(club, 1, 1, 3)]


def test_earlier_days_name_all_their_winners():
    club = club_of("Ann", "Bob", "Cy", today=december(1))
    for day in range(1, 20):
        scored("Bob", december(day), day)
    scored("Cy", december(19), 19)
    scored("Ann", december(19), 1, assisted=True)
    scored("Cy", december(18), 19)
    scored("Ann", TODAY, 3)
    winners = days.winners_before(club, TODAY)
    assert [day.day for day in winners] == [19, 18, 17, 16, 15, 14, 13]
    assert [list(map(nickname, winners[december(n)])) for n in (19, 18)] == [["Bob", "Cy"], ["Bob"]]
    assert days.own_scores(Member.objects.get(nickname="Ann").pk, winners) == {december(19): 1}


def test_a_missed_day_hurts_a_little_and_today_is_not_missed_yet():
    club = club_of("Ann", "Bob", "Absent", today=december(1))
    for day in range(1, 21):
        scored("Ann", december(day), 7)
        if day != 9:
            scored("Bob", december(day), 7)
    assert month(club, TODAY) == [(1, "Ann", 7, 7), (2, "Bob", 7.4, 7.4)]


def test_a_newcomer_catches_up_in_five_days_but_not_in_one():
    club = club_of("Ann", today=december(1))
    membership.join(club, applicant("New", december(20)))
    for day in range(1, 25):
        scored("Ann", december(day), 7)
    scored("New", december(20), 0)
    assert month(club, december(20)) == [(1, "Ann", 7, 7), (2, "New", 12, 12)]
    for day in range(21, 25):
        scored("New", december(day), 5)
    assert month(club, december(24)) == [(1, "New", 4, 4), (2, "Ann", 7, 7)]


def test_a_bad_day_is_no_worse_than_a_missed_one_and_an_assisted_one_no_better():
    club = club_of("Helped", "Ann", "Child")
    scored("Helped", TODAY, 0, allowance=30, assisted=True)
    scored("Ann", TODAY, 25)
    scored("Child", TODAY, 12, allowance=45)
    assert month(club, TODAY) == [(1, "Child", 12, 7.5), (2, "Ann", 15, 15), (3, "Helped", 15, 15)]


def test_a_month_ends_with_its_last_day_and_takes_in_members_east_of_the_reader():
    club = club_of("Ann", today=december(30))
    scored("Ann", december(30), 5)
    scored("Ann", december(31) + timedelta(1), 2)
    assert month(club, date(2027, 3, 1), december(30)) == [(1, "Ann", 10, 10)]
    scored("Ann", december(31), 3)
    assert month(club, december(30)) == [(1, "Ann", 4, 4)]
