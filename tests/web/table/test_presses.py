"""The script's presses: each is made once, and no finish is lost."""

import pytest

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.play import links
from game.play.presses import TABS_REMEMBERED
from tests.support.client import tags
from tests.support.simple_players import leftmost, play
from tests.web.devices.support import join, show_link
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line

from .tabs import Tab

MOVED_ON = "This game has moved on somewhere else"
LEFTMOST_90 = play(Game(90), leftmost)
SCORES_42 = [play(Game(deal), leftmost).position.score for deal in round_deals(42)]


def is_stale(player):
    return " data-stale" in player.html


def outcomes(player):
    """Each one's hole, score and mark, earliest first."""
    return [(one.hole, one.score, one.assisted) for one in player.history.outcomes]


def test_presses_are_made_in_order_and_once_however_often_they_are_sent(quick):
    tab = Tab(quick.open(DEAL_5)).press("s", "7", "undo")
    for _ in range(3):
        assert (tab.send().game, is_stale(quick)) == (Game(5, moves="s", undone="7"), False)
    assert tab.press("7", "s").send().game == Game(5, moves="s7s")


def test_a_press_is_not_made_again_when_its_table_comes_back(quick):
    tab = Tab(quick.open(DEAL_5)).press("s", "7")
    tab.send().press("undo")
    assert tab.send().game.moves == "s"


def test_a_request_that_is_overtaken_changes_nothing(quick):
    tab = Tab(quick.open(DEAL_5)).press("s", "7", "undo")
    before = tab.send().history
    assert (tab.send(tab.waiting[:2]).game.moves, quick.history) == ("s", before)


def test_a_press_that_is_twice_in_one_request_is_made_once(quick):
    tab = Tab(quick.open(DEAL_5)).press("s", "7", "undo")
    assert tab.send([*tab.waiting, tab.waiting[1]]).game.moves == "s"


def test_any_tab_may_send_anothers_presses(quick):
    first, second = Tab(quick.open(DEAL_5), "a"), Tab(quick.open(DEAL_5), "b")
    second.game = first.press("s", "7").game
    both = first.waiting + second.press("undo", "s").waiting
    for tab, presses in ((second, both), (first, first.waiting), (first, both)):
        assert (tab.send(presses).game.moves, is_stale(quick)) == ("ss", False)


def test_only_the_latest_tabs_are_remembered(quick):
    names = [f"t{99 - number}" for number in range(TABS_REMEMBERED + 2)]
    quick.open(DEAL_5).press("stock")
    for name in names:
        Tab(quick, name).press("7", "undo").send()
    assert list(quick.latest.made) == names[2:]


def test_a_finish_says_once_what_was_saved_and_earned(quick):
    tab = Tab(quick.open(DEAL_90)).press(*best_line(90))
    saved = tab.send().state["saved"]
    assert (saved["holes"], "Holed out" in saved["earned"]) == (1, True)
    assert "Holed out" in tab.send().dialog
    assert (quick.state["saved"]["holes"], outcomes(quick)) == (0, [(1, -6, False)])


def test_a_whole_round_goes_in_a_few_requests(quick):
    tab = Tab(quick.open(ROUND_42)).finish_round()
    batches = [tab.waiting[start : start + 150] for start in range(0, len(tab.waiting), 150)]
    assert len(batches) == 3
    for batch in batches * 2:
        assert (tab.send(batch).status, is_stale(quick)) == (200, False)
    assert outcomes(quick) == [(hole, score, False) for hole, score in enumerate(SCORES_42, 1)]
    assert [(card.total, card.assisted) for card in quick.history.cards] == [
        (sum(SCORES_42), False)
    ]
    assert f"You finished the round with {sum(SCORES_42)}" in quick.dialog


def test_a_restart_in_a_round_is_a_mulligan(quick):
    Tab(quick.open(ROUND_42)).press("s", "restart").finish().press("next").send()
    (first,) = quick.latest.earlier
    assert (first.score, first.mulligan, first.assisted) == (SCORES_42[0], True, True)
    assert not quick.latest.hole.assisted


def test_giving_up_counts_once_and_what_was_seen_stays_seen(quick):
    tab = Tab(quick.open(DEAL_90)).press("s", "give up")
    for _ in range(2):
        assert (tab.send().counts, quick.records.golf.given_up) == ((35, 16), 1)
    tab.press(*best_line(90)).send()
    assert (quick.records.golf.played, outcomes(quick)[1:]) == (1, [(1, -6, True)])


def test_a_game_can_be_given_up_and_played_again_in_one_request(quick):
    Tab(quick.open(ROUND_42)).finish().press("next", "s", "give up", "s").send()
    assert (quick.table["data-hole"], quick.counts) == ("1", (35, 15))
    assert (quick.records.golf.played, quick.records.golf.given_up) == (2, 1)


def test_a_game_that_the_page_has_dealt_becomes_the_latest(quick):
    quick.open(DEAL_5).press("stock")
    Tab(quick.open(DEAL_90)).press("deal").send()
    assert (quick.open("/").table["data-deal"], quick.counts) == ("90", (35, 16))
    assert (quick.open(DEAL_5).counts, quick.stat("played")) == ((35, 15), 0)


@pytest.mark.parametrize("name", ["undo", "next", "1", "hint"])
def test_a_press_that_the_table_does_not_allow_changes_nothing(quick, name):
    tab = Tab(quick.open(ROUND_42).press("stock"))
    before = quick.history
    tab.send([["a", 1, 1, "s", name]])
    assert (quick.counts, is_stale(quick), quick.history) == ((35, 15), True, before)


def test_where_the_game_has_gone_another_way_the_table_stands_and_the_finish_counts(quick):
    tab = Tab(quick.open(DEAL_90)).press(*best_line(90))
    quick.play("sss")
    for _ in range(2):
        assert (tab.send().game.moves, is_stale(quick)) == ("sss", True)
        assert quick.notice.startswith(MOVED_ON)
        assert outcomes(quick) == [(1, -6, False)]
    quick.finish()
    assert ("Assisted" in quick.dialog, quick.records.golf.scores) == (True, {-6: 1})


def test_every_hole_of_a_round_that_has_gone_another_way_counts_but_makes_no_card(quick):
    tab = Tab(quick.open(ROUND_42)).finish_round()
    quick.play("s" * 8)
    for _ in range(2):
        tab.send_in_batches()
    assert (quick.table["data-hole"], quick.game.moves, quick.history.cards) == ("1", "s" * 8, [])
    assert outcomes(quick) == [(hole, score, False) for hole, score in enumerate(SCORES_42, 1)]


@pytest.mark.parametrize("help_taken", ["an undo here", "a hint there", "a finish there"])
def test_a_finish_off_the_table_has_the_marks_that_it_would_have_had_on_it(quick, help_taken):
    tab = Tab(quick.open(DEAL_90))
    quick.play("sss")
    if help_taken == "an undo here":
        tab.press("s", "undo")
    elif help_taken == "a hint there":
        quick.press("hint")
    else:
        quick.finish()
    tab.press(*best_line(90)).send()
    assert outcomes(quick)[-1] == (1, -6, True)


def test_the_second_of_two_finishes_off_the_table_is_assisted(quick):
    tab = Tab(quick.open(DEAL_90)).press(*best_line(90), "undo", "s").finish()
    quick.play("sss")
    tab.send()
    assert outcomes(quick) == [(1, -6, False), (1, tab.game.position.score, True)]


def test_a_finish_counts_though_the_game_was_given_up_elsewhere(quick):
    tab = Tab(quick.open(DEAL_90).batch(best_line(90)[:5])).press(*best_line(90)[5:])
    quick.press("new", confirm=1)
    golf = tab.send().records.golf
    assert (golf.played, golf.given_up, golf.scores) == (1, 0, {-6: 1})


@pytest.mark.parametrize("made", [1, 2, 3, 4, 20, 999])
def test_moves_that_an_earlier_release_had_partly_made_go_on_from_there(quick, made):
    names = [*best_line(90)[:2], "undo", *best_line(90)[1:]]
    tab = Tab(quick.open(DEAL_90)).press(*names)
    quick.batch(names[:made])
    assert (tab.send().game.moves, is_stale(quick)) == (best_line(90), False)
    assert outcomes(quick) == [(1, -6, False)]


def erase(player):
    question = player.open("/reset/").html
    hidden = {field["name"]: field["value"] for field in tags(question, 'type="hidden"')}
    return player.post("/reset/", **hidden | {"confirm": 1})


@pytest.mark.parametrize("assisted", [False, True])
def test_presses_from_before_an_erasing_wait_until_they_are_added(quick, assisted):
    line = best_line(90)
    quick.open(DEAL_90).batch(line[:5])
    tab = Tab(quick.press("hint") if assisted else quick).press(*line[5:])
    assert erase(quick).latest is None
    for _ in range(2):
        assert (tab.send().status, quick.latest) == (409, None)
    assert (tab.send(add=1).game.moves, outcomes(quick)) == (line, [(1, -6, assisted)])


def test_a_round_whose_start_was_erased_says_so_and_its_finish_counts(quick):
    Tab(quick.open(ROUND_42)).finish().press("next").send()
    tab = Tab(quick, "b").finish()
    erase(quick)
    assert outcomes(tab.send(add=1)) == [(2, SCORES_42[1], False)]
    assert quick.notice.startswith("The site no longer has the start of this game")


def test_presses_from_after_an_erasing_do_not_wait(quick):
    erase(quick.open(DEAL_5).press("stock"))
    assert Tab(quick.open(DEAL_5)).press("s", "7").send().counts == (34, 15)


def test_presses_from_before_a_cutting_off_wait_until_they_are_added(quick):
    laptop = Player().open(DEAL_5).press("stock")
    tab = Tab(join(show_link(laptop), quick).open(DEAL_90)).press(*best_line(90))
    laptop.open("/devices/").post("/devices/", replace=1, confirm=1)
    tab.send()
    assert (tab.send().status, quick.latest) == (409, None)
    assert outcomes(tab.send(add=1)) == [(1, -6, False)]
    assert outcomes(laptop) == []


def test_presses_do_not_wait_in_the_browser_that_replaced_the_link_or_joined_another(quick):
    tab = Tab(quick.open(DEAL_5).press("stock")).press("7")
    show_link(quick)
    quick.post("/devices/", replace=1, confirm=1)
    assert tab.send().counts == (34, 15)
    join(show_link(Player().open(DEAL_90).press("stock")), quick)
    assert tab.press("s").send().counts == (34, 14)


def test_the_page_has_a_link_stored_as_soon_as_it_is_seen(quick):
    Tab(quick.open(links.deal_carrying(Game(5, moves="s7"), "resume"))).press("deal").send()
    assert (quick.form()[0], quick.open("/").game.moves) == (DEAL_5, "s7")


def test_presses_to_a_links_address_go_on_from_the_players_own_game(quick):
    tab = Tab(quick.open(links.deal_carrying(Game(5, moves="s7"), "resume")))
    for name, moves in (("undo", "s"), ("s", "ss"), ("s", "sss")):
        assert tab.press(name).send(tab.waiting[-1:]).game.moves == moves
        assert (tab.send().game.moves, is_stale(quick)) == (moves, False)
    assert outcomes(tab.finish().send()) == [(1, tab.game.position.score, True)]


def test_presses_never_answer_for_the_player_which_moves_to_keep(quick):
    tab = Tab(quick.open(links.deal_carrying(Game(5, moves="sss"), "resume"))).press("s")
    quick.open(DEAL_5).play("s7")
    assert (tab.send().game.moves, is_stale(quick)) == ("s7", True)


def test_a_challenge_that_was_played_ahead_gets_its_verdict(quick):
    Tab(quick.open(links.deal_carrying(Game(90, moves=best_line(90)), "beat"))).finish().send()
    assert f"Your friend wins this one: {LEFTMOST_90.position.score} against −6." in quick.dialog
    assert outcomes(quick) == [(1, LEFTMOST_90.position.score, False)]


def test_the_tab_that_finished_a_round_can_play_it_again(quick):
    first = Tab(quick.open(ROUND_42)).finish_round()
    first.send_in_batches()
    again = Tab(quick.open(f"{ROUND_42}&again=1"))
    again.pressed = first.pressed
    again.press(*best_line(round_deals(42)[0]), "next", "s")
    for _ in range(2):
        assert (again.send().table["data-hole"], quick.counts) == ("2", (35, 15))
    assert (quick.stat("played"), len(quick.history.outcomes)) == (9, 10)


def test_a_replay_from_part_way_counts_for_nothing(quick):
    line = best_line(90)
    before = quick.open(DEAL_90).batch(LEFTMOST_90.moves).history.outcomes
    tab = Tab(quick.open(links.deal_carrying(Game(90, moves=line[:9]), "resume"))).press(*line[9:])
    for batch in (tab.waiting[:3], tab.waiting[3:], tab.waiting):
        assert not is_stale(tab.send(batch))
    assert "This was practice" in quick.dialog
    assert (quick.form()[0], quick.history.outcomes) == (f"{DEAL_90}&replay=1", before)
    assert quick.open(DEAL_90).game.moves == LEFTMOST_90.moves
