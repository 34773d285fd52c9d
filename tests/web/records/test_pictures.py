"""Badges, the calendar's marks and trophy, and the choice of a look."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from game.play.settings import Settings, settings_with
from game.records.achievements import ACHIEVEMENTS
from tests.web.player import DEAL_90, best_line


def test_every_achievement_has_a_badge_of_its_own():
    drawings = dict(
        re.findall(r'id="badge-(\d+)">(.*)', Path(finders.find("game/badges.svg")).read_text())
    )
    assert list(drawings) == [str(index) for index in range(len(ACHIEVEMENTS))]
    assert len(set(drawings.values())) == len(ACHIEVEMENTS)


def test_a_result_shows_the_badges_that_the_records_then_mark_as_earned(quick):
    shown = re.findall(r"#badge-(\d+)", quick.open(DEAL_90).batch(best_line(90)).html)
    goals = quick.open("/stats/").view.achievements
    assert shown == [str(goal.badge) for goal in goals if goal.earned] == ["0", "1", "2", "3", "4"]


def test_a_day_is_marked_as_cleared_won_or_played(quick):
    for day in (1, 3, 5):
        quick.open(f"/daily/2026-12-0{day}/").batch(best_line(20261200 + day))
    days = [day for week in quick.open("/calendar/").view.weeks for day in week if day]
    marks = [(day.score, day.mark) for day in days if day.mark]
    assert marks == [("6", "played"), ("−6", "cleared"), ("2", "won")]


def test_a_month_has_its_trophy_once_every_day_is_finished(quick):
    for day in range(1, 28):
        quick.open(f"/daily/2026-02-{day:02}/").finish()
    assert "to win its trophy. 27 of 28" in quick.open("/calendar/2026-02/").text
    quick.open("/daily/2026-02-28/").finish()
    assert "You played every day of this month!" in quick.open("/calendar/2026-02/").text
    assert "to win its trophy. 0 of 31" in quick.open("/calendar/2026-03/").text


def test_a_look_is_on_every_page_and_known_to_the_script(player):
    player.choose(table="night", back="tartan")
    for address in ("/stats/", DEAL_90):
        assert '<body class="table-night back-tartan"' in player.open(address).html
    assert player.state["settings"]["looks"] == "table-night back-tartan"


@pytest.mark.parametrize("unknown", ["marble", '"><b>', "", 3, None, ["oak"]])
def test_a_look_that_this_release_lacks_is_the_usual_one(unknown):
    assert settings_with({"table": unknown, "back": unknown, "large": True}) == Settings(large=True)
