from datetime import date

import pytest
from django.core.management import call_command
from django.db import connection

from game.clubs import averages, comebacks, days, membership
from game.clubs.merging import move_memberships
from game.clubs.periods import Period
from game.clubs.refusals import NicknameTaken
from game.players.models import Player, PlayerKey
from game.upgrade.models import ClubSecret

from .members import Member
from .released_rows import ROWS
from .support import finish, join, player

pytestmark = pytest.mark.django_db(transaction=True)

KEY = "abcdefghabcdefghijklmnopqrstuvwxyz"


def upgrade_from(migration):
    """Returns the player that each old hash has become."""
    call_command("migrate", "clubs", "zero", verbosity=0)
    call_command("migrate", "clubs", migration, verbosity=0)
    with connection.cursor() as cursor:
        for statement in ROWS[migration].split(";"):
            cursor.execute(statement)
    call_command("migrate", verbosity=0)
    return {secret.digest: secret.player for secret in ClubSecret.objects.filter(claimed=False)}


@pytest.mark.parametrize("migration", ROWS)
def test_a_club_opens_whole_after_the_upgrade(migration):
    players = upgrade_from(migration)
    assert not PlayerKey.objects.exists()
    assert [one.nickname for one in membership.memberships(players["one"])] == ["Anna", "Annie"]
    roster, twin = membership.find(KEY, players["two"])
    assert (twin.nickname, roster.in_charge.nickname) == ("\u0410nna", "Anna")
    day = days.ranking(roster, date(2026, 12, 20))
    assert [(row.net, row.assisted) for _, row in day.rows] == [(175, False), (-10, True)]
    month = averages.ranking(roster, Period.month_of(day.period.first))
    assert [(row.score, row.net) for _, row in month.rows] == [(95, 70), (150, 150)]
    with pytest.raises(NicknameTaken):
        join(roster.club, "anna")
    move_memberships(players["two"], player("back"))
    score = finish("back")
    _, row = days.ranking(roster, date(2026, 12, 21)).place_of(twin)
    assert (row.score, row.net) == (score * 10, score * 10 - 25)
    assert "yesterday with 20 (17.5 after handicap)." in Member().join(f"/clubs/{KEY}/", "New").text


def test_merged_secrets_removals_and_one_time_links_are_kept():
    players = upgrade_from("0003")
    assert players["merged"] == players["merged too"] == players["two"]
    assert (len(players), Player.objects.count()) == (5, 3)
    told = {old: [one.name for one in membership.removed_from(players[old])] for old in players}
    assert (told["one"], told["two"], told["removed"]) == ([], ["Idle"], ["The Smiths"])
    assert comebacks.find("secret", Player()).member.player == players["two"]


def test_the_migrations_match_the_models():
    call_command("makemigrations", "clubs", check=True, dry_run=True, verbosity=0)
