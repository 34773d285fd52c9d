"""The coach's line, the handicap, the reviews and practice."""

import re
from statistics import mean

import pytest

from game.engine.coach.figures import Figures
from game.engine.coach.habits import Habit
from game.engine.coach.practice import practice_positions
from game.engine.hint import advise, follow
from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS
from game.play import links
from game.play.kinds import SINGLE
from game.play.matches import Key
from game.presenters.coach.figures import hole_line
from game.presenters.coach.review_links import hole_links, review_address
from game.records.grades import Grade, costliest_habit, handicap, trend
from game.records.practice import Progress, next_exercise, numbered
from game.save.formats.coach import GRADES, PRACTICE
from game.views import finished
from tests.support.client import tags
from tests.support.quick_coach import Searches
from tests.support.simple_players import leftmost, play
from tests.web.player import ROUND_42, best_line

CARELESS = play(Game(90, moves="ssssss"), leftmost)
UNCLEARABLE = 11
LINE = r"This deal was worth \S+\. Your choices cost \S+, and luck (cost|gave back) \S+\."


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    monkeypatch.setattr(finished, "SEARCHES_FOR_A_PLAIN_PAGE", 10)
    return Searches(monkeypatch)


def finish(player, game):
    return player.open(links.deal_address(game.number, game.rules)).batch(game.moves)


def hasty(number):
    return play(Game(number, moves="s" * 12), leftmost)


def figures(player):
    (tag,) = tags(player.html, "data-worth")
    return [float(tag[f"data-{name}"]) for name in Figures._fields]


def address_of(player, element):
    return tags(player.html, f'id="{element}"')[0]["href"]


def test_the_line_comes_after_the_result_and_is_worked_out_once(quick, searches):
    finish(quick, CARELESS)
    assert "worth" not in quick.dialog
    assert not searches.started
    line = quick.link("/coach/")
    said = quick.open(line).text
    assert re.fullmatch(LINE, said)
    assert quick.written == {"grades"}
    assert said in quick.open(review_address(CARELESS)).text
    assert sum(figures(quick)) == pytest.approx(CARELESS.position.score)
    assert searches.started.count("assess") == 1
    searches.forget()
    assert quick.open(line).text == said
    assert "Cost " in quick.open("/stats/").text
    assert not searches.started


def test_a_busy_coach_asks_again_by_itself(quick, searches):
    line = finish(quick, CARELESS).link("/coach/")
    searches.busy = True
    assert tags(quick.open(line).html, "hx-trigger")[0]["hx-get"] == line
    searches.busy = False
    assert "hx-get" not in quick.open(line).html


@pytest.mark.parametrize(
    ("cost", "luck", "ending"),
    [(24, -15, "gave back 1.5."), (2, 60, "on bad cards!"), (2, -10, "Well played!")],
)
def test_a_hole_played_well_is_praised(cost, luck, ending):
    assert hole_line(CARELESS, Figures(51, cost, luck), as_zero=False).endswith(ending)


def test_another_players_hole_is_not_kept(player):
    assert player.open(review_address(CARELESS)).status == 200
    assert not player.written


def test_a_hole_finished_another_way_is_graded_afresh(quick):
    first = quick.open(finish(quick, CARELESS).link("/coach/")).text
    quick.open("/?seed=90&rule=standard").press("restart", confirm="1").batch(best_line(90))
    assert quick.open(quick.link("/coach/")).text != first
    assert len(quick.save.peek(GRADES)) == 1


def test_the_handicap_shows_after_five_holes_without_a_script_or_a_wait(player):
    games = [hasty(number) for number in range(1, 6)]
    for game in games[:4]:
        finish(player, game)
    assert "Play 1 more unaided hole" in player.open("/stats/").text
    player.open("/?seed=6&rule=standard").press("hint").batch(hasty(6).moves)
    finish(player, play(Game(7, TRIPEAKS), leftmost))
    assert "data-handicap" not in player.open("/stats/").html
    finish(player, games[4]).open("/stats/")
    shown = float(tags(player.html, "data-handicap")[0]["data-handicap"])
    assert player.text.count("Cost ") == 7
    assert "You turn the stock too early" in player.text
    costs = [figures(player.open(review_address(game)))[1] for game in games]
    assert shown == pytest.approx(9 * mean(costs), abs=0.051)
    assert handicap(player.save.recent, player.save.peek(GRADES)) == shown


def test_with_a_script_the_records_open_at_once_and_fill_themselves_in(quick, searches):
    for number in range(1, 6):
        finish(quick, hasty(number))
    quick.client.cookies["golf_zone"] = "UTC"
    assert "5 more holes to look at" in quick.open("/stats/").text
    assert not searches.started
    pages = [quick.client.get("/stats/", headers=quick.headers).text for _ in range(3)]
    assert ["data-handicap" in page for page in pages] == [False, False, True]
    assert ["to look at" in page for page in pages] == [True, True, False]


def test_the_trend_follows_five_holes_and_one_slip_is_no_habit():
    grades = [Grade(0, cost, None, (0,) * 5) for cost in (50, 0, 0, 0, 0, 0)]
    assert trend(grades) == [45, 22.5, 15, 11.2, 9, 0]
    once = Grade(0, 70, 1, (0, 0, 0, 7, 0))
    assert costliest_habit([once, *grades]) is None
    assert costliest_habit([once, once, *grades[:4]]) == (Habit.GREEDY_RUN, 21)


def test_a_review_opens_on_the_costliest_mistake_and_teaches_each_in_turn(player):
    view = player.open(review_address(CARELESS)).view
    assert [mistake.current for mistake in view.mistakes][:2] == [True, False]
    assert "Find a better move" in player.text
    assert "better" not in view.table
    here = view.mistakes[0].address
    step = int(here.rpartition("=")[2])
    assert "the move you made" in player.open(f"{here}&try={CARELESS.moves[step]}").text
    assert not player.view.lesson.question.answer
    better = advise(Game(90, moves=CARELESS.moves[:step]).position.sight).move
    assert "Yes, that is the best move." in player.open(f"{here}&try={better}").text
    answer = player.view.lesson.question.answer
    assert answer in player.open(f"{here}&try=show").text
    assert player.open(address_of(player, "lesson-on")).view.mistakes[1].current
    assert player.open(f"{here}&try=9").status == 400


def test_a_review_says_when_there_was_no_mistake(player):
    assert "no clear mistake" in player.open(review_address(follow(Game(457)))).text


def test_the_chart_marks_a_mistake_at_its_move_and_luck_at_the_turns(player):
    chart = player.open(review_address(CARELESS)).view.chart
    assert float(chart.mistakes[0].start.x) < float(chart.cursor) < float(chart.mistakes[0].end.x)
    assert 0 < len(chart.luck) <= CARELESS.moves.count("s")


def test_another_line_opens_where_the_two_still_agree(player):
    friend = play(Game(90, moves="sss"), leftmost)
    parted = next(n for n in range(99) if friend.moves[n] != CARELESS.moves[n])
    review = review_address(CARELESS, friend=friend)
    for step, kept in ((2, 2), (20, parted)):
        player.open(f"{review}&step={step}")
        assert address_of(player, "line-friend").endswith(f"view=friend&step={kept}")


def test_a_review_can_show_a_cleared_table_as_zero(player):
    player.open(review_address(Game(90, moves=best_line(90)), as_zero=True))
    assert "Yours 0" in player.text
    assert "a score of 0" in player.open(address_of(player, "step-last")).text


def test_a_head_or_a_bad_step_or_line_starts_no_search(player, searches):
    review, best, line = hole_links(Key(SINGLE, 90, CARELESS.rules), CARELESS)
    for address in (review, best, line, "/practice/1/?try=show"):
        assert player.client.head(address).status_code == 200
    for bad in ("step=99", "step=-1", "step=", "view=x", "view=friend", "view=hint&step=52"):
        assert player.open(f"{review}&{bad}").status == 400
    assert not searches.started


def test_tripeaks_has_a_review_with_figures(player):
    game = play(Game(5, TRIPEAKS), leftmost)
    assert sum(figures(player.open(review_address(game)))) == pytest.approx(game.position.score)


def test_a_black_hole_review_marks_the_move_that_lost_it(player):
    player.open(review_address(play(Game(1003, BLACK_HOLE), leftmost)))
    assert "That lost the deal." in player.view.caption
    assert "data-luck" not in player.html


def test_a_lost_black_hole_hint_offers_to_undo_to_the_last_chance(player):
    finish(player, play(Game(1003, BLACK_HOLE), leftmost).undo()).press("hint")
    assert "No way to clear the table is left." in player.notice
    player.press(moves=tags(player.html, 'id="last-chance"')[0]["value"])
    assert "can still be cleared" in player.press("hint").notice


def test_a_black_hole_deal_says_if_it_cannot_be_cleared_or_is_not_known(player, monkeypatch):
    game = play(Game(UNCLEARABLE, BLACK_HOLE), leftmost)
    best = links.deal_carrying(game, "line", "best")
    assert "This deal cannot be cleared." in player.open(best).text
    monkeypatch.setattr("game.engine.solver.best", lambda position: None)
    assert "not known" in player.open(best).text


def test_a_round_sums_its_holes_and_has_a_review(quick):
    quick.open(ROUND_42)
    for number in round_deals(42):
        quick.press("next").batch(hasty(number).moves)
    summed, review = quick.link("/round/42/coach/"), quick.link("/round/42/review/")
    view = quick.open(review).view
    assert sum(figures(quick)) == pytest.approx(int(view.score))
    assert figures(quick)[1] == pytest.approx(sum(float(h.figures.cost.ascii) for h in view.holes))
    assert quick.open(summed).text == view.summary
    costs = [float(decision.words.split()[-1][:-1]) for decision in view.worst]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) == 3
    assert quick.open(view.worst[0].address).view.mistakes[0].current


def answer(player, move):
    return player.post(player.view.address, **{"try": move})


def best_answer(number):
    return advise(practice_positions()[number - 1].position.sight).move


def test_practice_counts_first_answers_apart_from_the_records(player, searches):
    assert player.open("/practice/").view.address == "/practice/1/"
    assert not searches.started
    assert "Yes, that is the best move." in answer(player, best_answer(1)).text
    assert answer(player, best_answer(1)).view.progress[:3] == (1, 1, 1)
    answer(player.open("/practice/"), "show")
    assert answer(player, best_answer(2)).view.progress[:3] == (2, 1, 0)
    assert set(player.cookie) == {"golf.practice"}


def answering(*numbers):
    progress = Progress()
    for number in numbers:
        progress = progress.after(numbered(number), True)
    return progress


def test_a_position_counts_once_however_it_was_reached():
    assert answering(13, 22, 40, 21, 27, 13).tried == 5
    assert next_exercise(answering(2, 1), []).number == 3


def test_two_saves_practice_adds_up_once():
    ours, theirs, earlier = answering(1, 2, 3), answering(7, 8), answering(1, 2)
    both = ours.merged(theirs)
    assert (both.tried, both.solved, both.answered) == (5, 5, {1, 2, 3, 7, 8})
    assert both.merged(theirs) == both.merged(ours) == both
    assert ours.merged(earlier) == earlier.merged(ours) == ours


def test_practice_mixes_in_the_players_own_mistakes(player):
    player.open(finish(player, CARELESS).link("/coach/"))
    titles = [answer(player.open("/practice/"), "show").view.title for _ in range(5)]
    assert titles == ["Practice 1", "One of your own mistakes", *(f"Practice {n}" for n in "234")]
    assert player.save.peek(PRACTICE).tried == 5


@pytest.mark.parametrize("number", ["0", "100000", "five", "9" * 500])
def test_a_practice_position_that_does_not_exist_says_which_do(player, number):
    assert player.open(f"/practice/{number}/").status == 404
    assert "numbered 1 to" in player.text


def test_the_coachs_parts_stay_small_and_read_back():
    grades = {2**18 - n: Grade(-160 + n, 511, 50, (7, 0, 1, 2, 3)) for n in range(1, 41)}
    progress = Progress(99_999, 99_998, 5000, frozenset(range(1, 1001)), tuple(range(4086, 4096)))
    for part, value, most in ((GRADES, grades, 400), (PRACTICE, progress, 250)):
        assert part.value_of(part.text_of(value)) == value
        assert len(part.text_of(value)) <= most
