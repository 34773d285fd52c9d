"""Rows as release 2.0 stored them."""

from datetime import date

import pytest
from django.core.management import call_command
from django.db import connection

from game.clubs import days, membership, periods
from game.clubs.refusals import NicknameTaken

from .support import applicant, finish

pytestmark = pytest.mark.django_db(transaction=True)

STORED = """
INSERT INTO clubs_club (id, handle, invitation, name, active_on, revision)
VALUES (1, 'abcdefgh', 'abcdefghijklmnopqrstuvwxyz', 'The Smiths', '2026-12-20', 7);
INSERT INTO clubs_member (id, club_id, player, nickname, folded, joined_on)
VALUES (1, 1, 'one', 'Anna', 'anna', '2026-12-19'),
       (2, 1, 'two', '\u0410nna', '\u0430nna', '2026-12-19');
INSERT INTO clubs_result (member_id, club_id, day, moves, score, allowance, assisted)
VALUES (1, 1, '2026-12-19', 's1', 4, 25, false), (1, 1, '2026-12-20', 's2', 20, 25, false),
       (2, 1, '2026-12-20', 's3', -1, 0, true);
INSERT INTO clubs_month (member_id, first_day, latest_day, played, unaided, gross, allowance)
VALUES (1, '2026-12-01', '2026-12-20', 2, 2, 19, 50), (2, '2026-12-01', '2026-12-20', 1, 0, 0, 0);
INSERT INTO clubs_tally (source, hour, founded, joined) VALUES ('x', '2026-12-21 12:00:00', 1, 1)
"""


def test_a_club_opens_whole_after_the_upgrade():
    call_command("migrate", "clubs", "zero", verbosity=0)
    call_command("migrate", "clubs", "0001", verbosity=0)
    with connection.cursor() as cursor:
        for statement in STORED.split(";"):
            cursor.execute(statement)
    call_command("migrate", "clubs", verbosity=0)

    roster, twin = membership.find("abcdefghabcdefghijklmnopqrstuvwxyz", "two")
    assert (twin.nickname, roster.in_charge.nickname) == ("\u0410nna", "Anna")
    day = days.table(roster, date(2026, 12, 20))
    assert [(row.net, row.assisted) for _, row in day.scores] == [(175, False), (-10, True)]
    month = periods.table(roster, periods.Period.month_of(day.day))
    assert [(row.score, row.net) for _, row in month.averages] == [(95, 70), (150, 150)]
    with pytest.raises(NicknameTaken):
        membership.join(roster.club, applicant("anna"))
    score = finish("two")
    assert days.table(roster, date(2026, 12, 21)).of(twin)[1].score == score


def test_the_migrations_match_the_models():
    call_command("makemigrations", "clubs", check=True, dry_run=True, verbosity=0)
