"""Every page and dialog, for tests that must hold on all of them, in any language."""

from playwright.sync_api import expect

from game.engine.coach.practice import practice_positions
from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.play.links import carrying, deal_carrying, round_address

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


def _started_games(player):
    player.open(Game(1)).play("s")
    player.visit("/games/")
    yield "the started games"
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
        "an answer with its picture": f"{review}&try=show",
    }
    yield from _visits(player, pages)
    _press(player, ".ranks button")
    expect(player.page.locator(".pair .still")).to_have_count(2)
    yield "a card turned on both tables"


def _practice(player):
    for number, puzzle in enumerate(practice_positions()[:5], 1):
        _press(player.visit(f"/practice/{number}/"), f"#try-{puzzle.rival[:1] or 's'}")
        expect(player.page.locator(".marks .wrong")).to_have_count(number)
    yield "a wrong answer"
    expect(player.visit("/practice/set/").page).to_have_url("/practice/set/")
    yield "the end of a set"


def _club(player):
    club = player.start_club("Familie Schmidt", "Großmutter")
    yield "a new club"
    pages = {"its settings": f"{club}settings/", "the question about its end": f"{club}delete/"}
    yield from _visits(player, pages)


def _no_connection(player):
    """The offline page stands in for another, as the service worker would have it."""
    offline = player.context.request.get("/offline/")
    player.tolerate("status of 503")
    player.intercept("**/unreachable/", lambda route: route.fulfill(response=offline, status=503))
    expect(player.visit("/unreachable/").page.locator("#no-connection")).to_be_visible()
    yield "a page that needs a connection"


def _pages(player):
    pages = {
        "the records": "/stats/",
        "the history": "/history/",
        "a challenge from the history": "/history/?send=0",
        "the rules": "/rules/",
        "relaxed play": "/relaxed/",
        "the clubs": "/clubs/",
        "the offline page": "/offline/",
        "a bad deal number": "/?seed=five",
        "a day that has not begun": "/daily/2999-01-01/",
        "a missing page": "/nowhere/",
    }
    yield from _visits(player, pages)


def _devices(player):
    yield from _visits(player, {"the question about erasing": "/reset/", "devices": "/devices/"})
    _submit(player, "[name=keep]")
    yield "a private link"
    link = player.page.locator("[data-private-link]").get_attribute("data-private-link")
    _submit(player, "[name=replace]")
    yield "the question about replacing it"
    yield from _visits(player, {"a private link, opened": link, "transfer": "/transfer/"})
    player.page.locator("#code").fill("Not a code")
    _submit(player)
    yield "a refused code"


def _settings(player):
    folded = player.visit("/rules/").page.locator("main details")
    folded.evaluate_all("all => all.forEach((one) => { one.open = true })")
    yield "the fine print"
    player.visit("/settings/")
    aids = "[name=left_handed], [name=four_colours], [name=counting_aid], [value=blue], [value=oak]"
    labels = "all => all.map((one) => one.labels[0].textContent.trim())"
    player.choose_settings(on=player.page.locator(aids).evaluate_all(labels))
    yield "the settings"
    player.open(EASY)
    yield "a table with every aid"
    _submit(player.visit("/relaxed/"))
    yield "a relaxed table"
    yield from _visits(player, {"the calendar in large print": "/calendar/"})
    player.open(EASY)
    player.intercept("**/*", lambda route: (player.context.clear_cookies(), route.fallback()))
    player.page.keyboard.press("s")
    player.sign.locator(".why").click()
    expect(player.dialog).to_be_visible()
    yield "the message about cookies"


LEGS = (
    _single_deals,
    _relatives,
    _round,
    _daily,
    _started_games,
    _coach,
    _practice,
    _pages,
    _no_connection,
    _devices,
    _club,
    _settings,
)
