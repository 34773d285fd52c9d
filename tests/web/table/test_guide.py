import pytest

from game.engine.history import Game
from game.engine.rules import Rules
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, best_line


def test_a_first_hole_is_guided_a_line_at_a_time_and_is_not_assisted(quick):
    lines = [quick.open(DEAL_90).notice, *(quick.play(move).notice for move in best_line(90))]
    lessons = ["one higher or lower", "a run", "Tap the stock", "goes on a King", "your score"]
    firsts = [next(i for i, line in enumerate(lines) if lesson in line) for lesson in lessons]
    assert firsts == sorted(firsts)
    assert all("How to play" in line for line in lines[:-1])
    assert "Assisted" not in quick.dialog
    assert quick.open(DEAL_5).notice == ""


@pytest.mark.parametrize("query", ["seed=141", "seed=5&rule=wrap", "seed=5&start=empty"])
def test_the_first_line_says_what_wins(quick, query):
    assert quick.open(f"/?{query}").notice.startswith("Leave 5 cards or fewer to win.")


def test_an_empty_start_has_no_face_up_pile_to_speak_of(quick):
    assert "face-up" not in quick.open("/?seed=5&start=empty").notice


def test_with_jokers_a_refusal_does_not_say_that_nothing_goes_on_a_king(quick):
    openings = (Game(number, Rules(jokers=2)) for number in range(1, 99))
    game = next(
        g for g in openings if str(g.position.waste[-1])[0] == "K" and "1" not in g.position.plays
    )
    assert "only a joker" in quick.open(f"/?seed={game.number}&jokers=2").press("1").notice


def test_the_guide_stays_until_a_hole_is_finished(quick):
    quick.open(ROUND_42).press("stock").open("/daily/").press("stock")
    assert "Skip the guide" in quick.open(ROUND_42).notice


@pytest.mark.parametrize(
    ("game", "start"), [("tripeaks", "Clear the peaks"), ("blackhole", "Play every")]
)
def test_each_relative_has_a_guide_of_its_own(quick, game, start):
    quick.open(DEAL_5).finish()
    assert quick.open(f"/?seed=1&game={game}").notice.startswith(start)
    quick.finish()
    assert quick.open(f"/?seed=2&game={game}").notice == ""


def test_the_guide_can_be_skipped_for_good_and_asked_for_again(player):
    assert player.open(DEAL_5).press(guide="off").notice == ""
    assert player.open(DEAL_90).notice == ""
    assert "to win" in player.open(player.open("/rules/").link("/guide/")).notice
    assert "Skip the guide" in player.press("stock").notice
    assert player.press(guide="off").notice == ""


def test_a_holes_first_hint_says_that_it_now_counts_as_assisted(quick):
    assert quick.open(DEAL_5).press("hint").notice.endswith("now counts as assisted.")
    assert "assisted" not in quick.press("hint").notice


def test_the_headers_tabs_stay_in_the_game_being_played(quick):
    quick.open("/?seed=1&game=blackhole")
    for tab in ("/round/?game=blackhole", "/deal/?game=blackhole"):
        assert f'href="{tab}"' in quick.html
    assert quick.open(quick.link("?game=golf")).counts == (35, 16)
