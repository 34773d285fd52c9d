"""The celebration, and the result that follows it."""

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import Rules
from game.play.links import carrying, round_address
from game.presenters.words import signed

from .blemishes import boxes
from .support import CLEARED, DEAD_END, MOTION, NO_SCRIPT, after, best_line, finished, phone

WON = next(
    game
    for game in (after(Game(number), best_line(Game(number))) for number in range(1, 100))
    if 0 < game.position.left <= 5
)
# A busy machine must not let it end before the test has looked.
HOLD = """new MutationObserver(() => document.querySelector(".celebration")
  ?.getAnimations({ subtree: true }).forEach((one) => one.pause()))
  .observe(document.body, { childList: true })"""
ANIMATED = """(stage) => [...new Set(stage.getAnimations({ subtree: true })
  .flatMap((one) => one.effect.getKeyframes().flatMap(Object.keys)))].sort()"""
TIMING = ["composite", "computedOffset", "easing", "offset"]


def end(player, game):
    player.page.evaluate(HOLD)
    player.play(game.moves[-1])
    return player.page.locator(".celebration")


@pytest.mark.parametrize(
    ("game", "cards", "length"), [(WON, 11, 1900), (CLEARED, 44, 4000)], ids=["win", "clear"]
)
@pytest.mark.parametrize("result", [".result:not(.ahead)", ".ahead"], ids=["online", "offline"])
def test_the_cards_celebrate_before_the_result_opens(new_player, result, game, cards, length):
    player = new_player(**MOTION).open(game.undo())
    if result == ".ahead":
        player.go_offline()
    stage, dialog = end(player, game), player.page.locator(result)
    expect(dialog).to_be_attached()
    expect(dialog).to_be_hidden()
    expect(stage.locator(".card")).to_have_count(min(cards, len(game.position.waste)))
    assert stage.evaluate("stage => stage.getAnimations()[0].effect.getTiming().duration") == length
    assert stage.evaluate(ANIMATED) == sorted(
        [*TIMING, "opacity", "transform", *["rotate"] * (game is CLEARED)]
    )
    player.finish_motion()
    expect(stage).to_have_count(0)
    expect(player.page.locator("dialog:modal .primary")).to_be_focused()


@pytest.mark.parametrize("key", ["Enter", "Space", "Escape", "x"])
def test_a_key_skips_the_celebration_and_does_not_answer_the_result(new_player, key):
    player = new_player(**MOTION).open(CLEARED.undo())
    stage = end(player, CLEARED)
    player.sees(CLEARED)
    player.keys(key)
    expect(stage).to_have_count(0)
    expect(player.page.locator("dialog.result:modal")).to_be_visible()
    player.sees(CLEARED)


def test_a_tap_skips_the_celebration_and_presses_nothing_beneath_it(new_player):
    player = new_player(**MOTION, **phone()).open(CLEARED.undo())
    undo = player.button("undo").bounding_box()
    stage = end(player, CLEARED)
    player.sees(CLEARED)
    # A tap that comes at once is taken for a quick player's last.
    while stage.count():
        player.page.touchscreen.tap(undo["x"] + 20, undo["y"] + 20)
    expect(player.page.locator("dialog.result:modal")).to_be_visible()
    player.sees(CLEARED)


def test_a_hole_that_is_lost_or_only_looked_at_again_is_not_celebrated(new_player):
    player = new_player(**MOTION).open(DEAD_END.undo())
    expect(end(player, DEAD_END)).to_have_count(0)
    expect(player.dialog.locator(".flag")).to_be_visible()
    expect(player.dialog.locator(".emblem .card:visible")).to_have_count(0)
    expect(player.open(CLEARED).dialog).to_be_visible()


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["reduced motion", "no script"])
def test_without_motion_a_win_has_a_still_hand_of_cards(new_player, options):
    player = new_player(**options, **phone(320, 568)).open(CLEARED.undo())
    player.click(CLEARED.moves[-1])
    expect(player.dialog.locator(".emblem .card:visible")).to_have_count(5)
    expect(player.page.locator(".celebration")).to_have_count(0)


def test_a_round_that_is_won_is_celebrated_though_its_last_hole_is_lost(new_player):
    *earlier, last = map(Game, round_deals(42))
    holes = [after(game, best_line(game)) for game in earlier]
    last = finished(after(last, best_line(last)[:10]))
    assert last.position.score > 5
    assert sum(hole.position.score for hole in [*holes, last]) <= 45
    player = new_player(**MOTION)
    player.visit(carrying(round_address(42, Rules()), "resume", [*holes, last.undo()]))
    expect(end(player, last)).to_be_attached()


def test_a_round_ends_on_its_nine_scores_and_their_total(new_player):
    player = new_player(**phone(320, 568))
    holes = [finished(Game(deal)) for deal in round_deals(42)]
    player.visit(carrying(round_address(42, Rules()), "resume", [*holes[:-1], holes[-1].undo()]))
    player.play(holes[-1].moves[-1])
    scores = [hole.position.score for hole in holes]
    expect(player.dialog.locator(".signed")).to_have_text("Golf Solitaire · Round 42")
    expect(player.dialog.locator(".nine b")).to_have_text([*map(signed, [*scores, sum(scores)])])
    (nine,), (buttons,) = boxes(player, ".nine"), boxes(player, ".choices")
    assert nine["y"] + nine["height"] < buttons["y"]


def test_a_results_buttons_stay_put_when_the_servers_words_arrive(new_player):
    player = new_player(**phone(390, 844)).open(DEAD_END.undo())
    buttons = "dialog .primary, dialog .links button"
    with player.requests_held():
        player.page.keyboard.press(DEAD_END.moves[-1])
        expect(player.page.locator(".ahead:modal")).to_be_visible()
        before = boxes(player, buttons)
    expect(player.dialog.locator("[data-skill]")).to_be_attached()
    assert boxes(player, buttons) == [pytest.approx(box, abs=0.5) for box in before]
