from datetime import date

import pytest
from django.db import IntegrityError

from game.clubs import results
from game.clubs.entries import ClubEntry
from game.clubs.models import ClubResult
from game.clubs.standings import standings

from .support import TODAY, club_of, finish, played, scored

pytestmark = pytest.mark.django_db


def december(day):
    return date(2026, 12, day)


def test_the_score_comes_from_the_moves_and_the_first_finish_stands():
    club_of("Ann")
    first, better = finish("Ann", plays=3), finish("Ann")
    assert ClubResult.objects.get().score == first > better


def test_the_database_itself_refuses_a_second_row_for_a_day():
    club_of("Ann")
    finish("Ann")
    with pytest.raises(IntegrityError):
        scored("Ann", TODAY, 0)


@pytest.mark.parametrize("moves", ["", "sss", "1" * 35, "x", played(december(20)).moves])
def test_moves_that_do_not_finish_the_days_deal_are_not_entered(moves):
    club_of("Ann")
    results.enter(ClubEntry("Ann", TODAY, moves, False, [], {}))
    assert not ClubResult.objects.exists()


def test_a_new_club_gets_the_finish_that_the_others_hold():
    club_of("Ann")
    first = finish("Ann", plays=3)
    club_of("Bob", "Ann")
    finish("Ann")
    assert [result.score for result in ClubResult.objects.all()] == [first, first]


def test_a_day_before_joining_is_not_entered():
    club_of("Ann")
    finish("Ann", december(20))
    assert not ClubResult.objects.exists()


@pytest.mark.parametrize(("handicap", "tenths"), [(None, 0), (18, 20), (40.1, 45), (9999, 100)])
def test_the_allowance_is_a_ninth_of_the_handicap(monkeypatch, handicap, tenths):
    monkeypatch.setattr("game.clubs.entries.handicap", lambda *_: handicap)
    club_of("Ann")
    finish("Ann")
    assert ClubResult.objects.get().allowance == tenths


def test_a_finish_on_its_way_has_a_standing_but_never_displaces_the_one_entered():
    club_of("Ann", "Bob", "Cy")
    scored("Ann", TODAY, -5)

    def standing(player):
        (found,) = standings(player, TODAY, ClubEntry(player, TODAY, played().moves, False, [], {}))
        return found.rank, found.own.score, len(found.table.scores), len(found.table.absent)

    assert standing("Bob") == (2, played().position.score, 2, 1)
    assert standing("Ann") == (1, -5, 1, 2)
