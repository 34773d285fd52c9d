"""The coach's line, the handicap and the reviews."""

import re
from statistics import mean

import pytest

from game.engine.coach.figures import ERROR, Assessment, Figures, Step, assess
from game.engine.coach.lessons import Lesson
from game.engine.hint import advise, cost_of, follow
from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from game.play import links
from game.play.kinds import DAILY, ROUND, SINGLE
from game.play.matches import Key
from game.players.records import handicap_holes
from game.presenters.coach.figures import account, luck_in_a_word
from game.presenters.coach.review_links import hole_links, review_address
from game.presenters.coach.ways import played_out
from game.presenters.words import signed
from game.records.facts import Grade, Outcome
from game.records.grades import costliest_lesson, handicap
from tests.support.client import tags
from tests.support.simple_players import leftmost, play
from tests.web.player import ROUND_42, Player, best_line, words

CARELESS = play(Game(90, moves="ssssss"), leftmost)
UNCLEARABLE = 11

pytestmark = pytest.mark.usefixtures("searches")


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
    assert "Skill" not in quick.dialog
    assert not searches.started
    line = quick.link("/coach/")
    said = quick.open(line).text
    assert said == "The stock was kind to you. The coach has a tip for you in the review."
    assert [bool(hole.grade) for hole in quick.history.outcomes] == [True]
    quick.open(review_address(CARELESS))
    assert tags(quick.html, "data-skill")[0]["data-skill"] == str(
        max(100 - round(figures(quick)[1] * 10), 0)
    )
    assert searches.started.count("assess") == 1
    searches.forget()
    assert quick.open(line).text == said
    assert "Skill " in quick.open("/stats/").text
    assert not searches.started


def test_a_busy_coach_asks_again_by_itself(quick, searches):
    line = finish(quick, CARELESS).link("/coach/")
    searches.busy = True
    assert tags(quick.open(line).html, "hx-trigger")[0]["hx-get"] == line
    searches.busy = False
    assert "hx-get" not in quick.open(line).html


def test_the_reviews_story_is_in_whole_cards_that_add_up_to_the_score():
    hole = Figures(34, 34, -18)
    told = account([hole])
    assert [bar.shown for bar in told.bars] == ["3", "+3", "−1"]
    assert told.story.startswith("Perfect play scores 3 here, averaged over every order")
    assert told.story.endswith("Mistakes added 3. Good luck took 1 off.")


def test_luck_in_a_word_agrees_with_the_story():
    hole = Figures(50, 12, 8)
    assert (luck_in_a_word(hole), account([hole]).story[-17:]) == ("bad", "Bad luck added 1.")


def test_a_review_leads_with_the_player_and_the_coach(player):
    lead, _, details = player.open(review_address(CARELESS)).html.partition("<details")
    assert [line.key for line in player.view.lines] == ["own", "hint"]
    for detail in ("Perfect play", "Knowing the stock", "luck took", "data-worth"):
        assert detail not in lead
    assert ("Perfect play" in details, "Knowing the stock" in details) == (True, True)


def test_a_review_says_which_attempt_it_is_and_you_only_to_its_player(player):
    later = Game(90, moves=best_line(90))
    finish(player, CARELESS).press("restart", confirm="1").batch(later.moves)
    assert player.open(review_address(later)).view.attempt == "A later finish of yours"
    view = player.open(review_address(CARELESS)).view
    assert (view.attempt, view.lines[0].label) == ("Your first finish", "You")
    assert view.task == "You turned the stock. Can you find something better?"
    friend = Player().open(review_address(CARELESS))
    assert (friend.view.attempt, friend.view.lines[0].label) == (
        "Not in your records",
        "The player",
    )
    assert not re.search(r"\bYour?\b", words(friend.html.partition("<main")[2]))


def test_a_move_that_is_better_but_not_the_best_is_accepted(player):
    def costs(step):
        seen = Game(90, moves=CARELESS.moves[:step]).position.sight
        return {move: cost_of(seen, move) for move in seen.legal_moves}

    step, move = next(
        (step, move)
        for step in assess(CARELESS).mistakes
        for move, cost in costs(step).items()
        if ERROR < cost < costs(step)[CARELESS.moves[step]]
    )
    asked = player.open(f"{review_address(CARELESS)}&step={step}&try={move}").view.question
    assert (asked.right, asked.verdict) == (True, "Yes, that is better, though not the best.")


def test_another_players_hole_is_not_stored(player):
    assert player.open(review_address(CARELESS)).status == 200
    assert player.row.pk is None


def test_a_hole_finished_another_way_is_graded_afresh(quick):
    quick.open(finish(quick, CARELESS).link("/coach/"))
    quick.open("/?seed=90&rule=standard").press("restart", confirm="1").batch(best_line(90))
    quick.open(quick.link("/coach/"))
    assert len({hole.grade for hole in quick.history.outcomes} - {None}) == 2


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
    assert "Next for you: Look for the long run" in player.text
    costs = [min(figures(player.open(review_address(game)))[1], 10) for game in games]
    assert shown == pytest.approx(9 * mean(costs), abs=0.051)
    assert handicap(handicap_holes(player.row)) == shown


def test_with_a_script_the_records_open_at_once_and_fill_themselves_in(quick, searches):
    for number in range(1, 6):
        finish(quick, hasty(number))
    quick.client.cookies["golf_zone"] = "UTC"
    assert "5 more holes to look at" in quick.open("/stats/").text
    assert not searches.started
    pages = [quick.client.get("/stats/", headers=quick.headers).text for _ in range(3)]
    assert ["data-handicap" in page for page in pages] == [False, False, True]
    assert ["to look at" in page for page in pages] == [True, True, False]


def graded(*grades):
    numbered = enumerate(grades, 1)
    return [Outcome("single", n, "rule=standard", 1, n, 9, grade=grade) for n, grade in numbered]


def test_a_hole_counts_at_most_ten_in_the_handicap():
    assert handicap(graded(*(Grade(0, cost, None) for cost in (250, 0, 0, 0, 0)))) == 18


def test_the_costliest_lesson_is_summed_over_the_holes():
    once, often = Grade(0, 0, 1, (0, 0, 0, 5, 0, 0)), Grade(0, 0, 1, (0, 3, 0, 0, 0, 0))
    assert costliest_lesson(graded(once, often, often)) == (Lesson.LEVEL_COLUMNS, 6)
    assert costliest_lesson(graded(Grade(0, 50, None))) is None


def test_a_review_opens_on_the_costliest_mistake_and_teaches_each_in_turn(player):
    view = player.open(review_address(CARELESS)).view
    assert [mistake.current for mistake in view.mistakes][:2] == [True, False]
    assert "Tap a better one" in player.text
    assert ("mistake" in view.question.table, "better" in view.question.table) == (True, False)
    here = view.mistakes[0].address
    step = int(here.rpartition("=")[2])
    assert "the move that was made" in player.open(f"{here}&try={CARELESS.moves[step]}").text
    assert not player.view.question.answer
    seen = Game(90, moves=CARELESS.moves[:step]).position.sight
    misfit = next(move for move in seen.reachable if move not in seen.legal_moves)
    assert "does not fit on the" in player.open(f"{here}&try={misfit}").text
    assert "Yes, that is the best play." in player.open(f"{here}&try={advise(seen).move}").text
    asked = player.view.question
    assert 'class="step"' in asked.table
    assert asked.lesson == view.mistakes[0].lesson
    assert f'href="/learn/{asked.lesson.number}/"' in player.html
    assert asked.answer in player.open(f"{here}&try=show").text
    assert player.open(address_of(player, "answer")).view.mistakes[1].current
    assert player.open(f"{here}&try=9").status == 400


def test_both_ways_are_played_out_to_two_scores_and_only_when_asked(player, searches):
    here = player.open(review_address(CARELESS)).view.mistakes[0].address
    player.open(f"{here}&try=show")
    assert "play_out" not in searches.started
    start = player.open(f"{here}&try=show&out=0").view.question.pair
    assert [way.caption for way in start.ways] == ["35 left"] * 2
    end = player.open(f"{here}&try=show&out={start.steps[-1].step}").view.question.pair
    before = Game(90, moves=CARELESS.moves[: int(here.rpartition("=")[2])])
    scores = [signed(follow(game).position.score) for game in (before, before.after("s"))]
    assert [way.caption for way in end.ways] == [f"Score {score}" for score in scores]
    assert searches.started.count("play_out") == 1
    assert player.open(f"{here}&try=show&out=x").status == 400


def test_a_stock_that_favours_the_mistake_is_owned_up_to():
    low, high = Game(90, moves=best_line(90)), CARELESS
    told = [played_out(Game(90), ends, 0, False).outcome for ends in ((low, high), (high, low))]
    assert f"the better way wins: −6 against {high.position.score}." in told[0]
    assert f"happen to favour the mistake: −6 against {high.position.score}." in told[1]


def test_small_slips_that_add_up_are_counted_and_the_largest_is_shown(player, monkeypatch):
    costs = {2: 0.3, 4: 0.6, 5: 0.2, 7: 0.05}
    steps = tuple(Step(m, m, 5.0, costs.get(n, 0.0), 0.0) for n, m in enumerate(CARELESS.moves))
    monkeypatch.setattr("game.players.grading.assess", lambda game: Assessment(game, steps))
    player.open(review_address(CARELESS))
    assert "No big mistake, but 3 small ones added up." in player.text
    assert player.view.largest_slip.words.startswith("Move 5:")
    assert player.view.largest_slip.current


@pytest.mark.parametrize(
    ("key", "hole", "title", "back"),
    [
        (Key(ROUND, 42, Rules()), 3, "Round 42 · Hole 4", "/round/42/?rule=standard"),
        (Key(DAILY, 20261221, Rules()), 0, "The daily of 21 December", "/daily/2026-12-21/"),
        (Key(SINGLE, 20261221, Rules()), 0, "Deal 20261221", "/?seed=20261221&rule=standard"),
    ],
)
def test_a_review_says_where_its_hole_is_from_and_leads_back(player, key, hole, title, back):
    player.open(review_address(hasty(key.deals[hole]), key=key))
    assert player.open(address_of(player, "step-next")).view.heading[:2] == (title, back)


@pytest.mark.parametrize("claim", ["round=42", "daily=1"])
def test_a_hole_that_is_not_from_where_its_link_says_is_a_deal(player, claim):
    assert player.open(f"{review_address(CARELESS)}&{claim}").view.heading.title == "Deal 90"


def test_a_friends_hole_opens_beside_the_players_where_they_part(player):
    friend = play(Game(90, moves="sss"), leftmost)
    view = player.open(f"{review_address(CARELESS, friend=friend)}&view=friend").view
    assert "where the two games go different ways" in view.parting
    assert view.moment.caption.split(" of ")[0] == view.beside.caption.split(" of ")[0]
    assert view.moment.table != view.beside.table
    assert len(view.chart.friend.points) == len(friend.moves) + 1
    assert view.friend_account.cost != view.account.cost
    assert len(tags(player.html, "data-skill")) == 1


def test_a_review_says_when_there_was_no_mistake(player):
    assert "No clear mistake" in player.open(review_address(follow(Game(457)))).text


def test_the_chart_marks_a_mistake_at_its_move_and_luck_at_the_turns(player):
    chart = player.open(review_address(CARELESS)).view.chart
    assert float(chart.mistakes[0].start.x) < float(chart.cursor) < float(chart.mistakes[0].end.x)
    assert 0 < len(chart.luck) <= CARELESS.moves.count("s")


def test_another_line_opens_where_the_two_still_agree(player):
    friend = play(Game(90, moves="sss"), leftmost)
    parted = next(n for n in range(99) if friend.moves[n] != CARELESS.moves[n])
    review = review_address(CARELESS, friend=friend)
    player.open(f"{review}&step=20")
    assert address_of(player, "line-friend").endswith(f"view=friend&step={parted}")
    for step, kept in ((2, 2), (20, parted)):
        player.open(f"{review}&view=friend&step={step}")
        assert address_of(player, "line-own").endswith(f"view=own&step={kept}")


def test_a_review_can_show_a_cleared_table_as_zero(player):
    player.open(review_address(Game(90, moves=best_line(90)), as_zero=True))
    assert "The player 0" in player.text
    assert "a score of 0" in player.open(address_of(player, "step-last")).text


def test_a_head_or_a_bad_step_or_line_starts_no_search(player, searches):
    review, best, line = hole_links(Key(SINGLE, 90, CARELESS.rules), CARELESS)
    for address in (review, best, line, "/practice/1/"):
        assert player.client.head(address).status_code == 200
    for bad in ("step=99", "step=-1", "step=", "view=x", "view=friend", "view=hint&step=52"):
        assert player.open(f"{review}&{bad}").status == 400
    assert not searches.started


def test_tripeaks_has_a_review_with_figures(player):
    game = play(Game(5, TRIPEAKS), leftmost)
    assert figures(player.open(review_address(game)))[1] > 0
    assert "Knowing every card" in player.text
    assert not re.search(r"\b(par|stroke|hole|Lesson)s?\b", player.text.partition("Skill")[2])
    assert player.open(f"{review_address(game)}&try=show").view.question.answer


def test_a_black_hole_review_marks_the_move_that_lost_it(player):
    player.open(review_address(play(Game(1003, BLACK_HOLE), leftmost)))
    assert "That lost the deal." in player.view.moment.caption
    assert "data-luck" not in player.html
    here = player.view.mistakes[0].address
    end = player.open(f"{here}&try=show&out=1").view.question.pair.steps[-1].step
    better, _ = player.open(f"{here}&try=show&out={end}").view.question.pair.ways
    assert better.caption == "Score 0"


def test_a_lost_black_hole_hint_offers_to_undo_to_the_last_chance(player):
    finish(player, play(Game(1003, BLACK_HOLE), leftmost).undo()).press("hint")
    assert "The table cannot be cleared from here." in player.notice
    player.press(moves=tags(player.html, 'id="last-chance"')[0]["value"])
    assert "can still be cleared" in player.press("hint").notice


def test_a_black_hole_deal_says_if_it_cannot_be_cleared_or_is_not_known(player, monkeypatch):
    game = play(Game(UNCLEARABLE, BLACK_HOLE), leftmost)
    best = links.deal_carrying(game, "line", "best")
    assert "Nobody could have won this deal." in player.open(best).text
    monkeypatch.setattr("game.engine.solver.best", lambda position: None)
    assert "not known" in player.open(best).text


def test_a_round_sums_its_holes_and_has_a_review(quick):
    quick.open(ROUND_42)
    for number in round_deals(42):
        quick.press("next").batch(hasty(number).moves)
    summed, review = quick.link("/round/42/coach/"), quick.link("/round/42/review/")
    view = quick.open(review).view
    assert sum(figures(quick)) == pytest.approx(int(view.score))
    assert view.account.skill == round(mean(hole.skill for hole in view.holes))
    assert tags(quick.open(summed).html, "data-skill")[0]["data-skill"] == str(view.account.skill)
    assert view.details.startswith("Your first finish")
    assert Player().open(review).view.details.startswith("Not in your records")
    costs = [float(decision.mistake.words.split()[-2]) for decision in view.worst]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) == 3
    hole = quick.open(view.worst[0].mistake.address).view
    assert hole.mistakes[0].current
    assert hole.heading.title == f"Hole {view.worst[0].hole} of your round"
