from tests.web.player import DEAL_5, DEAL_90, best_line


def test_a_first_hole_is_guided_a_line_at_a_time_and_is_not_assisted(quick):
    lines = [quick.open(DEAL_90).notice, *(quick.play(move).notice for move in best_line(90))]
    lessons = ["one rank above or below", "a run", "Tap the stock", "goes on a King", "is par"]
    firsts = [next(i for i, line in enumerate(lines) if lesson in line) for lesson in lessons]
    assert firsts == sorted(firsts)
    assert lines[-2] == ""
    assert "Assisted" not in quick.dialog
    assert quick.open(DEAL_5).notice == ""


def test_the_guide_does_not_come_back_in_a_second_game(quick):
    assert quick.open(DEAL_5).press("stock").open(DEAL_90).notice == ""


def test_the_guide_can_be_skipped_for_good_and_asked_for_again(player):
    assert player.open(DEAL_5).press(guide="off").notice == ""
    assert player.open(DEAL_90).notice == ""
    assert "Clear the columns" in player.open(player.open("/rules/").link("/guide/")).notice
    assert "Skip the guide" in player.press("stock").notice
    assert player.press(guide="off").notice == ""
