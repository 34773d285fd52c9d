"""Every member sees the same tables at the same moment, wherever they are."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.web.player import words

from .members import Member, club_of_two
from .support import TODAY, scored


def between(text, start, end):
    return text.partition(start)[2].partition(end)[0]


def test_nobody_has_missed_a_day_that_is_still_open_in_new_york(clock):
    berlin = Member().living_in("Europe/Berlin")
    club = berlin.found(nickname="Oma")
    dad, _mum = (Member().living_in("America/New_York").join(club, name) for name in ("Dad", "Mum"))
    scored("Oma", date(2026, 12, 21), 6)
    clock("2026-12-21T23:20")
    assert berlin.nets(club) == dad.nets(club) == [("Oma", "6.0")]
    assert "Oma leads yesterday’s deal with 6, but it is still open." in berlin.text
    assert "Oma leads today with 6. Still to play: Dad and Mum." in dad.text
    for reader in (berlin, dad):
        for day in (21, 22):
            table = between(
                reader.open(f"{club}?day=2026-12-{day}").text, "Member Score", "Average"
            )
            assert "Dad still to play Mum still to play" in table
        assert " won" not in between(reader.text, "The Smiths", "How scores work").replace(
            "won 0", ""
        )
    clock("2026-12-22T12:00")
    assert "Oma won yesterday with 6." in dad.open(club).text
    assert "Dad missed Mum missed" in berlin.open(f"{club}?day=2026-12-21").text


@pytest.mark.parametrize("east_founds", [True, False])
def test_nobody_is_charged_for_a_day_before_their_own_first(clock, east_founds):
    clock("2026-12-30T20:00")
    zones = {"Kiwi": "Pacific/Auckland", "Lou": "America/Los_Angeles"}
    people = {name: Member().living_in(zone) for name, zone in zones.items()}
    founder, friend = people if east_founds else reversed(people)
    club = people[founder].found(nickname=founder)
    people[friend].join(club, friend)
    scored("Kiwi", date(2026, 12, 31), -4)
    assert [one.nets(club) for one in people.values()] == [[("Kiwi", "-4.0")]] * 2
    assert "Lou still to play Kiwi starts on 31 December" in people["Lou"].text
    scored("Lou", date(2026, 12, 30), 5)
    clock("2027-01-01T12:00")
    december = f"{club}?day=2026-12-31"
    assert people["Lou"].nets(december) == [("Kiwi", "-4.0"), ("Lou", "10.0")]
    assert "December 2026 Kiwi won" in people["Kiwi"].open(club).text


@pytest.mark.parametrize(
    "start",
    ["2026-12-30T10:30", "2027-03-13T10:30", "2027-10-30T10:30"],
    ids=["a year ends", "New York's clocks go forward", "Berlin's go back as a month ends"],
)
def test_the_furthest_zones_see_the_same_tables(clock, start):
    zones = ["Pacific/Kiritimati", "Etc/GMT+12", "Europe/Berlin", "America/New_York"]
    members = {zone: Member().living_in(zone) for zone in zones}
    clock(start)
    club = members[zones[0]].found(nickname=zones[0])
    for zone in zones[1:]:
        members[zone].join(club, zone)
    done = set()
    for step in range(6):
        now = datetime.fromisoformat(start) + timedelta(hours=13 * step)
        clock(now.isoformat())
        for zone in (zones[step % 4], zones[step % 2]):
            day = now.replace(tzinfo=UTC).astimezone(ZoneInfo(zone)).date()
            if (zone, day) not in done:
                done.add((zone, day))
                scored(zone, day, len(done))
        seen = []
        for reader in members.values():
            nets = reader.nets(club)
            winners = between(reader.text, "Winners", "Day by day")
            day = words(
                between(reader.open(f"{club}?day={now.date()}").html, "</thead>", "</table>")
            )
            seen.append((nets, winners, day))
        assert all(seen[0])
        assert seen == [seen[0]] * 4


def test_a_day_that_all_have_played_has_no_winner_while_someone_may_yet_join(clock):
    club, ann, _ = club_of_two()
    scored("Ann", TODAY, 4)
    scored("Bob", TODAY, 6)
    assert "Ann leads today with 4." in ann.open(club).text
    assert "Ann won" not in ann.text
    Member().join(club, "Cy")
    scored("Cy", TODAY, 1)
    clock("2026-12-22T12:00")
    assert "Cy won yesterday with 1." in ann.open(club).text


def test_a_month_stays_on_show_until_it_has_closed(clock):
    clock("2026-12-31T09:00")
    club, ann, kiwi = club_of_two()
    scored("Ann", date(2026, 12, 31), 4)
    clock("2026-12-31T20:00")
    scored("Bob", date(2027, 1, 1), 6)
    kiwi.living_in("Pacific/Auckland")
    for reader, address in ((ann, club), (kiwi, club), (kiwi, f"{club}?day=2027-01-01")):
        assert reader.nets(address) == [("Ann", "4.0")]
    clock("2027-01-01T12:00")
    assert ann.nets(club) == [("Bob", "6.0")]


def test_a_club_founded_as_a_month_begins_shows_that_month(clock):
    clock("2027-01-01T05:00")
    club, ann, _ = club_of_two()
    scored("Ann", date(2027, 1, 1), 4)
    assert ann.nets(club) == [("Ann", "4.0")]
