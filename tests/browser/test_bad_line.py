"""Two windows and a second device play over a line on which anything may go wrong."""

import re
from random import Random

from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals

from .support import FAILURES, SAVED

SEED = 1
STEPS = 36
ROUND = "/round/42/?rule=standard"
CONTESTED = "/?seed=4&rule=standard"
# Both windows play the round, and both browsers the contested deal.
GAMES = [
    [ROUND, "/?seed=1&rule=standard", CONTESTED],
    [ROUND, "/?seed=2&rule=standard"],
    ["/?seed=3&rule=standard", CONTESTED],
]

# No reply can come between these presses. Each luck chooses among what the table allows.
PRESS = """(lucks) => {
  const facts = () => ({ ...document.querySelector("#table").dataset });
  const seen = [facts()];
  for (const luck of lucks) {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const moves = all("[data-fits], #move-stock:not(.gone)").filter(() => facts().left > 0);
    const undo = luck < 0.1 || !moves.length ? all("#move-undo:not([aria-disabled])") : [];
    const isHoleOver = facts().hole && !moves.length;
    const choices = undo.length ? undo : moves;
    const value = isHoleOver ? "next" : choices[Math.floor(luck * choices.length)].value;
    const button = Object.assign(document.createElement("button"), { name: "move", value });
    document.querySelector("#play").append(button);
    button.click();
    button.remove();
    seen.push(facts());
  }
  dispatchEvent(new Event("online"));
  return seen;
}"""


def bad_line(seed):
    chance, earlier = Random(seed), []

    def behave(exchange):
        if "HX-Request" not in exchange.headers:
            return exchange.forward()
        earlier.append(exchange)
        match chance.choice(
            ["lost", "reply lost", "twice", "late copy", "refused", "token", "", ""]
        ):
            case "lost":
                return None
            case "reply lost":
                return exchange.fetch()
            case "refused":
                return exchange.answer(chance.choice([500, 503]), b"Sorry")
            case "twice":
                exchange.fetch()
            case "late copy":
                chance.choice(earlier).fetch()
            case "token":
                exchange.body = re.sub(rb"csrfmiddlewaretoken=\w+", b"", exchange.body)
        return exchange.forward()

    return behave


def game_of(facts):
    return Game(int(facts["deal"]), moves=facts["moves"]).checked()


def test_every_finish_counts_once_and_every_game_has_its_moves(new_player, proxy):
    chance = Random(SEED)
    laptop = new_player(site=proxy.site).visit("/?seed=5")
    laptop.play("s")
    phone = new_player(site=proxy.site, storage_state={"cookies": laptop.context.cookies()})
    for player in (laptop, phone):
        player.tolerate(*FAILURES, "403")
    browsers, windows = [laptop, laptop, phone], {}
    games, finishes = {ROUND: Game(round_deals(42)[0])}, set()

    with proxy.behaving(bad_line(SEED)):
        for _ in range(STEPS):
            seat = chance.randrange(3)
            if seat in windows and chance.random() < 0.2:
                windows.pop(seat)[0].close()
            if seat not in windows:
                windows[seat] = browsers[seat].context.new_page(), chance.choice(GAMES[seat])
                windows[seat][0].goto(windows[seat][1])
            page, address = windows[seat]
            if known := address != CONTESTED and games.get(address):
                table = f'#table[data-deal="{known.number}"][data-moves="{known.moves}"]'
                expect(page.locator(table)).to_have_count(1)
            lucks = [chance.random() for _ in range(chance.randint(1, 16))]
            before, *pressed = map(game_of, page.evaluate(PRESS, lucks))
            assert not known or before == known
            games[address] = pressed[-1]
            finishes |= {(game.number, game.moves) for game in pressed if game.position.over}

    for page, _ in windows.values():
        page.close()
    for player in (laptop, phone):
        player.visit("/rules/").until(SAVED)
    assert len(finishes) >= 3
    assert sorted(laptop.finishes()) == sorted(finishes)
    games.pop(CONTESTED, None)
    for address, game in games.items():
        page = phone.context.request.get(address).text()
        assert f'data-deal="{game.number}"' in page
        assert f'data-moves="{game.moves}"' in page
