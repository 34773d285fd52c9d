"""The top of the records."""

import pytest

from game.records.facts import Grade

from .support import PEAKS, ago, give, hole, part

TOO_EARLY = "It is too early to tell whether you are getting better."


def with_costs(player, costs):
    """The costs are in tenths, oldest first."""
    give(player, *(hole(len(costs) - n, cost=cost) for n, cost in enumerate(costs)))
    return progress(player)


def progress(player, query=""):
    return player.open(f"/stats/{query}").response.context["progress"]


def sentence(words, holes):
    return f"You lose {words} a game than in your first {holes} games of Golf."


@pytest.mark.parametrize(
    ("costs", "said"),
    [
        ([40, 60] * 5 + [20, 40] * 5, sentence("2 cards fewer", 10)),
        ([10] * 10 + [99] + [20] * 10, sentence("1 card more", 10)),
        ([50] * 100 + [0] * 30 + [20] * 100, sentence("3 cards fewer", 100)),
        ([90] * 9 + [0] * 10, TOO_EARLY),
        ([0, 100] * 5 + [0, 60] * 5, TOO_EARLY),
        ([900] + [20] * 19, TOO_EARLY),
        ([20] * 20, TOO_EARLY),
    ],
    ids=["better", "worse", "a hundred", "too few", "noise", "one disaster", "level"],
)
def test_the_sentence_claims_only_what_is_beyond_the_noise(player, costs, said):
    with_costs(player, costs)
    assert part(player, '<p class="lead" id="trend">', "p") == said


def test_only_unaided_golf_without_house_rules_is_in_the_picture(player):
    others = [{"assisted": True}, {"rules": PEAKS}, {"rules": "rule=wrap&jokers=1"}]
    give(
        player,
        hole(9, cost=30, moves="s"),
        *(hole(n + 1, cost=0, **o) for n, o in enumerate(others)),
    )
    assert progress(player).chart.skills == [70]


def test_five_holes_are_five_dots_across_the_picture(player):
    chart = with_costs(player, [100, 50, 0, 25, 200]).chart
    assert chart.dots.path == "0.0,80.0 59.0,40.0 118.0,0.0 177.0,20.0 236.0,80.0"
    assert chart.line.path == "0.0,80.0 59.0,60.0 118.0,40.0 177.0,35.0 236.0,44.0"
    assert [tick.label for tick in chart.handicaps] == ["90", "45", "0"]


def test_many_holes_are_thirty_dots(player):
    chart = with_costs(player, [60] * 300 + [10] * 300).chart
    assert (chart.holes_a_dot, chart.skills) == (20, [40] * 15 + [90] * 15)


def test_each_time_has_its_own_holes(player):
    days = {1: None, 2: 366, 3: 364, 4: 31, 5: 29}
    give(player, *(hole(n, cost=n, at=d and ago(days=d)) for n, d in days.items()))
    skills = [progress(player, f"?over={over}").chart.skills for over in ("month", "year", "all")]
    assert skills == [[95], [97, 96, 95], [99, 98, 97, 96, 95]]


@pytest.mark.parametrize(
    ("days", "period"),
    [([0], "month"), ([1] * 5 + [40], "month"), ([0] + [40] * 5, "year"), ([400] * 5, "all")],
)
def test_a_player_who_has_been_away_still_sees_a_picture(player, days, period):
    give(player, *(hole(n + 1, cost=10, at=ago(days=d)) for n, d in enumerate(days)))
    assert player.open("/stats/").response.context["period"] == period
    assert 'aria-describedby="about-skill"' in player.html


def test_each_lessons_idea_has_its_cost_at_first_and_now(player):
    now, before = (1, 0, 0, 0, 0, 1), (3, 1, 0, 0, 0, 0)
    grades = {n: Grade(50, 40, None, now if n <= 10 else before) for n in range(1, 21)}
    give(player, *(hole(n, grade=grade, moves="s") for n, grade in grades.items()))
    assert [(row.before, row.now) for row in progress(player).lessons] == [
        ("30", "10"),
        ("10", "0"),
        *[("0", "0")] * 3,
        ("0", "10"),
    ]
