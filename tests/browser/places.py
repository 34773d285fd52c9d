"""Every page and dialog, for tests that must hold on all of them, in any language."""

from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.play.links import carrying, deal_carrying, round_address
from game.play.shelf import ROOM

from .support import CLEARED, DEAD_END, EASY, after, finished

NINE_COLUMNS = Game(4294967295, Rules(KingRule.WRAP, True, 2, DOUBLE_GOLF))
PEAKS = Game(5, TRIPEAKS)
FANS = Game(5, BLACK_HOLE)


def tour(player):
    """Go to each in turn, and yield its name while it is on screen."""
    player.tolerate("status of 40[034]", "Error Code 403")
    for leg in LEGS:
        yield from leg(player)


def _press(player, selector):
    player.press(player.page.locator(selector).first)


def _submit(player, selector="main form .primary:not([type=button])"):
    player.submit(player.page.locator(selector).first)


def _visits(player, addresses):
    for name, address in addresses.items():
        player.visit(address)
        yield name


def _single_deals(player):
    player.open(EASY)
    yield "a first table"
    for name, control in (("the menu", "#menu summary"), ("More", "#show-more")):
        player.page.click(control)
        yield name
        player.keys("Escape")
    player.keys("1", "2", "h")
    yield "a table with a run and a hint"
    player.keys("?")
    yield "the keys"
    for control in ("#move-new", "#move-restart", "#show-rule"):
        player.keys("Escape")
        _press(player, control)
        yield f"the question for {control}"
    player.visit(deal_carrying(after(EASY, "sss"), "resume"))
    yield "a link with other moves"
    player.open(NINE_COLUMNS)
    yield "nine columns"
    player.open(CLEARED.undo()).play(CLEARED.moves[-1])
    expect(player.dialog.locator("[data-best]")).to_be_visible()
    yield "a cleared table's result"
    player.keys("Escape")
    yield "a cleared table"


def _relatives(player):
    for game in (PEAKS, FANS):
        _press(player.open(game), "#move-hint")
        yield f"{game.rules.layout.name} with a hint"


def _round(player):
    holes = [finished(Game(deal)) for deal in round_deals(42)]
    address = carrying(round_address(42, Rules()), "resume", [*holes[:-1], holes[-1].undo()])
    player.visit(carrying(address, "beat", holes))
    yield "a challenge"
    for name, control in (("the bookmark", "#show-bookmark"), ("the scorecard", "#show-card")):
        _press(player, control)
        yield name
        player.keys("Escape")
    player.play(holes[-1].moves[-1])
    expect(player.page.locator("#best-total")).not_to_be_empty()
    yield "a round's summary"
    player.dialog.locator("summary").click()
    yield "a round's summary with its scorecard"
    player.visit("/round/7/").play(finished(Game(round_deals(7)[0])).moves)
    expect(player.dialog.locator("[data-best]")).to_be_visible()
    yield "a hole's result"


def _daily(player):
    player.visit("/daily/")
    player.play(finished(Game(int(player.table.get_attribute("data-deal")))).moves)
    expect(player.dialog.locator("[data-best]")).to_be_visible()
    yield "a daily's result"
    player.visit("/daily/2024-02-29/").play(finished(Game(20240229)).moves)
    yield "a late daily's result"
    player.visit("/calendar/2024-02/")
    yield "the calendar"


def _shelf(player):
    for number in range(1, ROOM + 2):
        player.open(Game(number)).play("s")
        if player.dialog.count():
            break
    yield "a full shelf"
    player.visit("/games/")
    yield "the shelf"
    _submit(player, "[name=give_up]")
    yield "the question about giving up"
    _submit(player, "[name=confirm]")


def _coach(player):
    holes = [finished(Game(deal)) for deal in round_deals(42)]
    review = deal_carrying(DEAD_END, "line", "review")
    friends = finished(Game(DEAD_END.number, moves="s7"))
    pages = {
        "the review": review,
        "an answer, played out": f"{review}&try=show&out=1",
        "a friend's hole": f"{carrying(review, 'beat', [friends])}&view=friend",
        "Black Hole's review": deal_carrying(finished(FANS), "line", "review"),
        "a round's review": carrying(round_address(42, Rules(), "round-review"), "line", holes),
        "practice": "/practice/1/",
        "the lessons": "/learn/",
        "a lesson": "/learn/2/",
    }
    yield from _visits(player, pages)


def _pages(player):
    pages = {
        "the records": "/stats/",
        "the rules": "/rules/",
        "relaxed play": "/relaxed/",
        "the clubs": "/clubs/",
        "the offline page": "/offline/",
        "a bad deal number": "/?seed=five",
        "a day that has not begun": "/daily/2999-01-01/",
        "a missing page": "/nowhere/",
    }
    yield from _visits(player, pages)


def _save(player):
    yield from _visits(
        player, {"the reset question": "/reset/", "devices": "/devices/", "transfer": "/transfer/"}
    )
    code = player.page.locator("#copy-code").input_value()
    for name, text in (("a refused code", code[:-9]), ("the import question", code)):
        player.page.locator("#code").fill(text)
        _submit(player)
        yield name


def _devices(player):
    player.visit("/devices/")
    yield "keeping a save"
    _submit(player, "[name=keep]")
    yield "a kept save"
    _submit(player, "[name=stop]")
    yield "the question about stopping"
    _submit(player, "[name=confirm]")


def _settings(player):
    player.visit("/settings/")
    for section in player.page.locator("main summary").all():
        section.click()
    for name in ("left_handed", "four_colours", "counting_aid"):
        player.page.locator(f"[name={name}]").check()
    player.page.locator("[value=blue]").check()
    yield "the settings, unfolded"
    _submit(player)
    yield "the settings"
    player.open(EASY)
    yield "a table with every aid"
    _submit(player.visit("/relaxed/"))
    yield "a relaxed table"
    saved = [cookie for cookie in player.context.cookies() if cookie["name"].startswith("golf.")]
    player.context.add_cookies([cookie | {"value": "damaged"} for cookie in saved])
    yield from _visits(player, {"an unreadable save": "/games/", "replacing it": "/discard/"})
    player.context.clear_cookies()
    player.open(EASY).context.clear_cookies()
    player.play("s")
    expect(player.dialog).to_be_visible()
    yield "the message about cookies"


LEGS = (
    _single_deals,
    _relatives,
    _round,
    _daily,
    _shelf,
    _coach,
    _pages,
    _save,
    _devices,
    _settings,
)
